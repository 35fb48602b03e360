//! A naive reading of every accepted spelling: the whole input in memory, split into lines and items.

use super::oracle;

const GAPS: [char; 4] = [' ', ',', ';', '\t'];

#[derive(Debug)]
pub struct Reading {
    /// The answers to all that is complete before any fault.
    pub finished: Vec<u8>,
    pub is_valid: bool,
    /// It may use a form that submissions do not read.
    pub is_typed: bool,
}

struct Text {
    /// In ASCII, as far as their characters have a meaning there.
    lines: Vec<String>,
    is_typed: bool,
}

fn text(input: &[u8]) -> Text {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = input.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect();
        String::from_utf16_lossy(&units) + if input.len() % 2 == 1 { "\u{fffd}" } else { "" }
    };
    let text = match input {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(input).into_owned(),
    };
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text).split('\x1a').next().unwrap();
    let text = text.replace(['\u{a0}', '\u{202f}'], " ");
    let narrow = |wide: char| match wide as u32 {
        code @ 0xff01..=0xff5e => char::from_u32(code - 0xfee0).unwrap(),
        0x2000..=0x200a | 0x3000 => ' ',
        _ => ["、､,", "。｡.", "“”„\"", "‘’‚'"]
            .iter()
            .find(|row| row.contains(wide))
            .map_or(wide, |row| row.chars().last().unwrap()),
    };
    let visible = text.replace(['\u{feff}', '\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}'], "");
    let ascii: String =
        visible.chars().map(|wide| if wide.is_ascii() { wide } else { narrow(wide) }).collect();
    let lines: Vec<String> = ascii.split(['\r', '\n']).map(without_markdown).collect();
    Text { is_typed: !lines.iter().eq(text.split(['\r', '\n'])), lines }
}

fn without_markdown(mut line: &str) -> String {
    let is_fence = |text: &str, mark: char| {
        let name = text.trim_start_matches(mark).trim_matches(GAPS);
        let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|next| next.is_ascii_alphanumeric() || "+#-".contains(next));
        text.chars().take_while(|&next| next == mark).count() >= 3 && (name.is_empty() || is_name)
    };
    let mut plain = String::new();
    while let Some(at) = line.find(['\\', '`', '~']) {
        plain += &line[..at];
        match line.as_bytes()[at..] {
            [b'\\', escaped, ..] if escaped.is_ascii_punctuation() => {
                (plain, line) = (plain + &line[at + 1..at + 2], &line[at + 2..])
            }
            [mark @ (b'`' | b'~'), ..] if is_fence(&line[at..], mark.into()) => return plain + " ",
            _ => (plain, line) = (plain + &line[at..at + 1], &line[at + 1..]),
        }
    }
    plain + line
}

fn is_number(item: &str) -> bool {
    !item.is_empty() && item.bytes().all(|byte| byte.is_ascii_digit())
}

/// The label that `text` starts with, and what follows it and its colon.
fn label(text: &str) -> Option<(&'static str, &str)> {
    let mut forms = ["secret", "guess", "input", "输入"]
        .into_iter()
        .flat_map(|word| ["", "'", "\""].map(|quote| (word, quote)));
    let (word, rest) = forms.find_map(|(word, quote)| {
        let (start, rest) = text.strip_prefix(quote)?.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some((word, rest.strip_prefix(quote)?))
    })?;
    let role = if word == "输入" { "input" } else { word };
    (!rest.starts_with(char::is_alphanumeric))
        .then(|| (role, rest.trim_start_matches(' ').strip_prefix(':').unwrap_or(rest)))
}

fn after_labels(line: &str) -> &str {
    let line = line.trim_start_matches([' ', ',', ';', '\t', '=']);
    label(line).map_or(line, |(_, rest)| after_labels(rest))
}

fn is_labelled_data(line: &str) -> bool {
    let rest = after_labels(line);
    let numbers_a_sample = label(line).is_some_and(|(role, after)| {
        role == "input"
            && after.trim_start_matches(' ') == rest
            && !line[..line.len() - after.len()].ends_with(':')
    }) && rest.trim_end_matches([' ', ',', ';', '\t', ':']).len() == 1;
    rest.strip_prefix(['"', '\'']).unwrap_or(rest).starts_with(|first: char| first.is_ascii_digit())
        && !numbers_a_sample
}

fn starts_like_a_title(line: &str) -> bool {
    line.strip_prefix(['"', '\''])
        .unwrap_or(line)
        .starts_with(|first: char| first.is_alphabetic() || first == '#')
}

fn is_title(line: &str) -> bool {
    starts_like_a_title(line)
        && !line.contains(['\0', '\u{fffd}'])
        && !line.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_digit))
}

pub fn fields(input: &[u8], mine: u8, safe: u8, many: bool) -> Reading {
    let Text { mut lines, mut is_typed } = text(input);
    let is_row = |line: &str| {
        line.chars()
            .all(|cell| GAPS.contains(&cell) || [mine.into(), safe.into(), '…'].contains(&cell))
    };
    let mut titles = 0;
    for line in lines.iter_mut().filter(|line| !line.trim_matches(GAPS).is_empty()) {
        let start = line.trim_start_matches(GAPS);
        if label(start).is_some_and(|label| label.0 == "input") && is_labelled_data(start) {
            (*line, is_typed) = (after_labels(start).into(), true);
            break;
        } else if titles == 8 || !is_title(start) || is_row(start) {
            break;
        }
        (*line, titles, is_typed) = (String::new(), titles + 1, true);
    }
    let lines: Vec<String> =
        lines.iter().map(|line| line.replace('…', "...").replace(GAPS, " ")).collect();
    let lacks_data = titles > 0 && lines.iter().all(|line| line.trim_matches(' ').is_empty());
    // Lines as their items, both in reverse, so that `pop` takes the next.
    let items = lines
        .iter()
        .rev()
        .map(|line| line.split(' ').rev().filter(|item| !item.is_empty()).collect());
    let mut lines: Vec<Vec<&str>> = items.filter(|items: &Vec<_>| !items.is_empty()).collect();
    let mut line = Vec::new();
    let mut grids = Vec::new();
    let mut read = || loop {
        if line.is_empty() {
            let Some(next) = lines.pop() else { return Some(()) };
            line = next;
        }
        let rows = line.pop().filter(|item| is_number(item))?.parse::<u64>().ok()?;
        let second = line.pop()?;
        let after_zeros = second.trim_start_matches('0');
        if rows == 0
            && after_zeros != second
            && !after_zeros.starts_with(|next: char| next.is_ascii_digit())
        {
            return Some(());
        }
        let columns = second.parse::<usize>().ok().filter(|_| is_number(second))?;
        (rows > 0 && (1..=1 << 24).contains(&columns) && (many || grids.is_empty()))
            .then_some(())?;
        let (pasted, mut grid) = (!line.is_empty(), Vec::new());
        for _ in 0..rows {
            let starts_line = line.is_empty();
            if starts_line {
                line = lines.pop()?;
            }
            let row: String = if !starts_line || (pasted && line.last()?.len() == columns) {
                line.pop()?.into()
            } else {
                line.drain(..).rev().collect()
            };
            (row.len() == columns && row.bytes().all(|cell| cell == mine || cell == safe))
                .then_some(())?;
            grid.push(row.into_bytes());
        }
        grids.push(grid);
    };
    let is_valid = read().is_some() && !lacks_data;
    Reading { finished: oracle::fields_answer(&grids, mine, many), is_valid, is_typed }
}

/// An item, or text that is none.
#[derive(Default)]
struct Cell {
    digits: Option<String>,
    line: usize,
    label: Option<&'static str>,
    is_headed: bool,
    /// The separators before it, and after it if it ends its line.
    before: String,
    after: String,
    /// Those that header rows have shown by the end of its line.
    headers: String,
}

/// Ends with a cell for the end of input, on a line of its own.
fn cells(lines: &[String]) -> Vec<Cell> {
    let (mut cells, mut headers, mut pending) = (Vec::<Cell>::new(), String::new(), None);
    for (number, mut line) in lines.iter().map(String::as_str).enumerate() {
        let mut separators = String::new();
        loop {
            let rest = line.trim_start_matches([' ', ',', ';', '\t', '=']);
            separators += &line[..line.len() - rest.len()].replace([' ', '='], "");
            if rest.is_empty() {
                break;
            } else if let Some((role, after)) = label(rest) {
                if role != "input" {
                    let is_header = pending.is_some_and(|(_, line)| line == number);
                    headers += if is_header { &separators } else { "" };
                    (pending, separators) = ((!is_header).then_some((role, number)), String::new());
                }
                line = after;
                continue;
            }
            let word;
            (word, line) =
                rest.split_at(rest.find([' ', ',', ';', '\t', '=']).unwrap_or(rest.len()));
            let unquoted = ['"', '\'']
                .into_iter()
                .find_map(|quote| word.strip_prefix(quote)?.strip_suffix(quote));
            let digits =
                Some(unquoted.unwrap_or(word)).filter(|digits| is_number(digits)).map(String::from);
            let is_headed = pending.is_some_and(|(_, line)| line < number);
            let (label, before) =
                (pending.take().map(|(role, _)| role), std::mem::take(&mut separators));
            cells.push(Cell { digits, line: number, label, is_headed, before, ..Cell::default() });
        }
        if let Some(last) = cells.last_mut().filter(|last| last.line == number) {
            (last.after, last.headers) = (separators, headers.clone());
        }
    }
    cells.push(Cell { line: usize::MAX, label: pending.map(|(role, _)| role), ..Cell::default() });
    cells
}

/// `terminated` also picks the spelling `x y` over `xAyB`.
pub fn pairs(input: &[u8], terminated: bool) -> Reading {
    let Text { mut lines, is_typed } = text(input);
    let (mut titles, mut table) = (0, String::new());
    for line in lines.iter_mut().filter(|line| !line.trim_matches(GAPS).is_empty()) {
        let start = line.trim_start_matches(GAPS);
        if starts_like_a_title(start) && after_labels(start).is_empty() {
            continue;
        } else if titles == 8 || is_labelled_data(start) || !is_title(start) {
            break;
        }
        table += &start.trim_end_matches(GAPS).replace(|next| !",;\t".contains(next), "");
        (*line, titles) = (String::new(), titles + 1);
    }
    let (cells, mut finished, mut heading) = (cells(&lines), Vec::new(), None);
    let shares = |some: &str, others: &str| some.contains(|separator| others.contains(separator));
    let differ = |one: Option<&str>, other: Option<&str>| {
        one.zip(other).is_some_and(|(one, other)| one != other)
    };
    let mut read = || {
        for at in (0..cells.len() - 1).step_by(2) {
            let (first, second) = (&cells[at], &cells[at + 1]);
            let lone = first.line != second.line;
            let is_half_empty = |cell: &Cell| {
                lone && cell.label.is_none()
                    && shares(
                        &(cell.before.clone() + &cell.after),
                        &(table.clone() + &cell.headers),
                    )
            };
            let (secret, guess) =
                (first.digits.as_ref().filter(|_| !is_half_empty(first))?, second.digits.as_ref()?);
            if terminated && secret == "0" && guess == "0" {
                return Some(());
            }
            let (next, own_heading) =
                (&cells[at + 2], first.label.filter(|_| second.label.is_none()));
            let runs_across = differ(own_heading, heading)
                || (!lone
                    && shares(&first.before, &second.before)
                    && differ(own_heading, next.label));
            let is_wrong = next.line == second.line
                || is_half_empty(second)
                || runs_across
                || (lone && first.is_headed && own_heading.is_some())
                || (first.label.is_some() && first.label == second.label);
            (!is_wrong && secret.len() == guess.len()).then_some(())?;
            heading = own_heading.or(heading);
            table.extend(
                second
                    .before
                    .chars()
                    .filter(|&new| !lone && !table.contains(new))
                    .collect::<Vec<char>>(),
            );
            let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
            finished.extend(
                if terminated { format!("{bulls} {cows}\n") } else { format!("{bulls}A{cows}B\n") }
                    .bytes(),
            );
        }
        (titles == 0 || cells.len() > 1).then_some(())
    };
    let is_valid = read().is_some();
    Reading { finished, is_valid, is_typed: is_typed || titles > 0 }
}
