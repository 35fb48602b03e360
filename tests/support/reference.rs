//! A naive reading of every accepted spelling: the whole input in memory, split into lines and items.

use super::oracle;

const GAPS: [char; 4] = [' ', ',', ';', '\t'];
const FILLER: [char; 5] = [' ', ',', ';', '\t', '='];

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

/// What follows the labels that start `line`, and whether all of them are the word `input`.
fn after_labels(line: &str) -> (&str, bool) {
    if let Some((role, rest)) = label(line) {
        let (rest, are_all_input) = after_labels(rest);
        return (rest, are_all_input && role == "input");
    }
    line.strip_prefix(|next| FILLER.contains(&next) || "\"'".contains(next))
        .map_or((line, true), after_labels)
}

fn is_labelled_data(line: &str) -> bool {
    let (rest, are_all_input) = after_labels(line);
    let numbers_a_sample = are_all_input
        && line[..line.len() - rest.len()].chars().all(|next| next.is_alphabetic() || next == ' ')
        && rest.trim_end_matches([' ', ',', ';', '\t', ':']).len() == 1;
    rest.starts_with(|first: char| first.is_ascii_digit()) && !numbers_a_sample
}

fn is_title(line: &str) -> bool {
    let words = line.trim_start_matches(|next| GAPS.contains(&next) || "\"'".contains(next));
    words.starts_with(|first: char| first.is_alphabetic() || first == '#')
        && !line.contains(['\0', '\u{fffd}'])
        && digits_outside_words(line) <= 1
}

fn digits_outside_words(line: &str) -> usize {
    let is_digit = |next: char| next.is_ascii_digit();
    let starts = line.match_indices(is_digit).map(|(at, _)| line[..at].trim_end_matches(is_digit));
    starts.filter(|before| !before.ends_with(char::is_alphabetic)).count()
}

pub fn fields(input: &[u8], mine: u8, safe: u8, many: bool) -> Reading {
    let Text { mut lines, mut is_typed } = text(input);
    let is_cell =
        |cell: char| [mine.into(), safe.into()].contains(&cell) || (cell, safe) == ('…', b'.');
    let is_row = |line: &str| line.chars().all(|next| GAPS.contains(&next) || is_cell(next));
    let mut titles = 0;
    for line in &mut lines {
        let has_input_word =
            label(line.trim_start_matches(FILLER)).is_some_and(|label| label.0 == "input");
        if has_input_word && is_labelled_data(line) {
            (*line, is_typed) = (after_labels(line).0.into(), true);
            break;
        }
        let is_comment = line.trim_start_matches(' ').starts_with('#') && !is_row(line);
        if !is_comment && !line.trim_matches(FILLER).is_empty() {
            if titles == 8 || !is_title(line) || is_row(line) {
                break;
            }
            titles += 1;
        }
        is_typed |= !line.trim_matches(GAPS).is_empty();
        line.clear();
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

/// The hints of the numbers in `input`, two at a time, whatever their layout. `terminated` also picks
/// the spelling `x y` over `xAyB`. `None` if a number may be no item: in a title, a comment or CSV.
pub fn pairs(input: &[u8], terminated: bool) -> Option<Vec<u8>> {
    let Text { lines, .. } = text(input);
    if may_skip_text(&lines) || has_early_header(&lines) {
        return None;
    }
    let numbers = lines.iter().flat_map(|line| line.split(|next: char| !next.is_ascii_digit()));
    let items: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
    let mut hints = String::new();
    for pair in items.chunks(2).take_while(|pair| !terminated || *pair != ["0", "0"]) {
        hints += &match pair {
            [secret, guess] if secret.len() == guess.len() => {
                let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
                if terminated { format!("{bulls} {cows}\n") } else { format!("{bulls}A{cows}B\n") }
            }
            _ => "no pair\n".into(),
        };
    }
    Some(hints.into())
}

/// Whether pairs may be in a form that submissions do not read.
pub fn are_pairs_typed(input: &[u8]) -> bool {
    let Text { lines, is_typed } = text(input);
    is_typed || may_skip_text(&lines) || has_early_header(&lines)
}

/// Whether a line that names both columns comes before the first pair. Any number beside or above the
/// names may then be no item.
fn has_early_header(lines: &[String]) -> bool {
    let mut lines = lines.iter().filter(|line| !line.trim_matches(FILLER).is_empty()).peekable();
    if lines.peek().is_some_and(|line| is_bare_header(line)) {
        return false;
    }
    let mut items = 0;
    for line in lines {
        let plain = line.to_lowercase().replace(['"', '\'', ':'], "");
        let words: Vec<&str> = plain.split(FILLER).filter(|word| !word.is_empty()).collect();
        let numbers = words.iter().filter(|word| is_number(word)).count();
        let letters = plain.replace([' ', '\t'], "");
        match words[..] {
            _ if items >= 2 => break,
            ["secret", one, "guess", other]
            | ["guess", one, "secret", other]
            | ["input", "secret", one, "guess", other]
                if is_number(one) && is_number(other) =>
            {
                break;
            }
            _ if letters.contains("secret") && letters.contains("guess") => return true,
            _ if numbers == words.len() => items += numbers,
            _ => {}
        }
    }
    false
}

fn is_bare_header(line: &str) -> bool {
    line.to_lowercase().replace('"', "").split([',', ';', '\t']).eq(["secret", "guess"])
}

/// Whether there is a `#`, or words come first that are neither a pair's labels nor a bare header.
fn may_skip_text(lines: &[String]) -> bool {
    let mut lines_with_text = lines.iter().filter(|line| !line.trim_matches(FILLER).is_empty());
    let first = lines_with_text.find(|line| !is_bare_header(line));
    let has_title =
        first.is_some_and(|line| line.contains(char::is_alphabetic) && !is_labelled_data(line));
    has_title || lines.iter().any(|line| line.contains('#'))
}
