//! Ways in which programs write pairs, with more than the digits changing from line to line.

/// Rewrites a clean line, given without its end and with its number.
pub type Spell = fn(&str, usize) -> String;

pub const SPELLINGS: [Spell; 13] = [
    aligned,
    partly_quoted,
    grouped,
    mixed_ends,
    irregular,
    commented,
    for_excel,
    indexed,
    numbered,
    as_r_writes,
    with_names,
    labelled_and_aligned,
    labelled_and_commented,
];

/// `clean` has a pair on each line.
pub fn spelt(clean: &[u8], spell: Spell) -> Vec<u8> {
    let lines = std::str::from_utf8(clean).unwrap().lines();
    lines.zip(0..).map(|(line, number)| spell(line, number)).collect::<String>().into()
}

pub fn aligned(line: &str, _: usize) -> String {
    let (secret, guess) = items(line);
    format!("{secret:>30},{guess:>30}\n")
}

/// Quotes keep a leading zero.
pub fn partly_quoted(line: &str, _: usize) -> String {
    let cell = |item: &str| if item.starts_with('0') { format!("\"{item}\"") } else { item.into() };
    let (secret, guess) = items(line);
    format!("{},{}\n", cell(secret), cell(guess))
}

pub fn grouped(line: &str, number: usize) -> String {
    line.replace(' ', ",") + if number % 5 == 4 { "\n\n" } else { "\n" }
}

pub fn mixed_ends(line: &str, number: usize) -> String {
    line.replace(' ', "\t") + if number.count_ones() % 2 == 1 { "\r\n" } else { "\n" }
}

pub fn irregular(line: &str, number: usize) -> String {
    line.replace(' ', [",", ", ", " , "][number % 3]) + "\n"
}

pub fn commented(line: &str, number: usize) -> String {
    format!("# case {number}\n{line}\n")
}

pub fn for_excel(line: &str, _: usize) -> String {
    let (secret, guess) = items(line);
    format!("=\"{secret}\",=\"{guess}\"\r\n")
}

/// As pandas writes.
pub fn indexed(line: &str, number: usize) -> String {
    let (secret, guess) = items(line);
    format!("{}{number},{secret},{guess}\n", above(number, ",secret,guess\n"))
}

pub fn numbered(line: &str, number: usize) -> String {
    let (secret, guess) = items(line);
    format!("{}#{number},{secret},{guess}\n", above(number, "id,secret,guess\n"))
}

pub fn as_r_writes(line: &str, number: usize) -> String {
    let (header, (secret, guess)) = (above(number, "\"\",\"secret\",\"guess\"\n"), items(line));
    format!("{header}\"{}\",\"{secret}\",\"{guess}\"\n", number + 1)
}

pub fn with_names(line: &str, number: usize) -> String {
    let name = ["player", "\"team 7, table 2\"", "玩家", "\"the \"\"ace\"\"\""][number % 4];
    let (header, (secret, guess)) = (above(number, "name,guess,secret,seconds\r\n"), items(line));
    format!("{header}{name},{guess},{secret},{}.5\r\n", number % 1000)
}

pub fn labelled_and_aligned(line: &str, _: usize) -> String {
    let (secret, guess) = items(line);
    format!("secret = {secret:>30}, guess = {guess:>30}\n")
}

pub fn labelled_and_commented(line: &str, number: usize) -> String {
    let (secret, guess) = items(line);
    format!("# case {number}\nsecret = {secret}, guess = {guess}\n")
}

fn items(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap()
}

fn above(number: usize, header: &str) -> &str {
    if number == 0 { header } else { "" }
}
