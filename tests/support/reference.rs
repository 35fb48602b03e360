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
    /// The separators before it on its line.
    column: usize,
    label: Option<&'static str>,
    /// Its label stands on an earlier line.
    is_headed: bool,
    /// Whether there were labels since the cell before, and how many gave way to the other label.
    follows_label: bool,
    unused_labels: usize,
    /// The separators before it, and after it if it ends its line.
    before: String,
    after: String,
    /// Those that rows of labels have shown before it, and by the end of its line.
    shown_before: String,
    shown: String,
}

/// Ends with a cell for the end of input, on a line of its own.
fn cells(lines: &[String]) -> Vec<Cell> {
    let (mut cells, mut next, mut shown) = (Vec::<Cell>::new(), Cell::default(), String::new());
    for (number, whole) in lines.iter().enumerate() {
        let (mut line, mut separators, mut labels_in_a_row) = (&whole[..], String::new(), 0);
        loop {
            let rest = line.trim_start_matches([' ', ',', ';', '\t', '=']);
            separators += &separators_in(&line[..line.len() - rest.len()]);
            if rest.is_empty() {
                break;
            } else if let Some((role, after)) = label(rest) {
                next.follows_label = true;
                if role != "input" {
                    labels_in_a_row += 1;
                    shown += if labels_in_a_row > 1 { &separators } else { "" };
                    separators.clear();
                    next.unused_labels += usize::from(differ(next.label, Some(role)));
                    next.label = Some(role);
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
            let digits = unquoted.unwrap_or(word);
            cells.push(Cell {
                digits: is_number(digits).then(|| digits.into()),
                line: number,
                column: separators_in(&whole[..whole.len() - rest.len()]).len(),
                is_headed: next.label.is_some() && labels_in_a_row == 0,
                before: std::mem::take(&mut separators),
                shown_before: shown.clone(),
                ..std::mem::take(&mut next)
            });
            labels_in_a_row = 0;
        }
        if labels_in_a_row > 1 {
            next = Cell { follows_label: true, ..Cell::default() };
        }
        if let Some(last) = cells.last_mut().filter(|last| last.line == number) {
            last.after = separators;
            last.shown = shown.clone();
        }
    }
    cells.push(Cell { line: usize::MAX, ..next });
    cells
}

fn separators_in(text: &str) -> String {
    text.replace(|next| !",;\t".contains(next), "")
}

fn share(some: &str, others: &str) -> bool {
    some.contains(|separator| others.contains(separator))
}

fn differ(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_some_and(|(one, other)| one != other)
}

/// For a title that names three or more columns: its separators, and the columns of the items.
fn header(title: &str) -> Option<(String, Vec<usize>)> {
    let names = title.split([',', ';', '\t']).map(|name| name.trim_start_matches(' ')).enumerate();
    let named: Vec<_> = names.filter(|(_, name)| !name.is_empty()).collect();
    let is_label = |name: &str| label(name).is_some_and(|(role, _)| role != "input");
    let labelled: Vec<_> = named.iter().copied().filter(|(_, name)| is_label(name)).collect();
    let chosen = if labelled.len() > 1 { &labelled } else { &named };
    let columns = chosen.iter().take(2).map(|(column, _)| *column).collect();
    (named.len() > 2).then(|| (separators_in(title), columns))
}

/// `terminated` also picks the spelling `x y` over `xAyB`.
pub fn pairs(input: &[u8], terminated: bool) -> Reading {
    let Text { mut lines, is_typed } = text(input);
    let (mut titles, mut splitting, mut columns) = (0, String::new(), None);
    for line in lines.iter_mut().filter(|line| !line.trim_matches(GAPS).is_empty()) {
        let start = line.trim_start_matches(GAPS);
        if starts_like_a_title(start) && after_labels(start).is_empty() {
            columns = header(line);
            continue;
        } else if titles == 8 || is_labelled_data(start) || !is_title(start) {
            break;
        }
        splitting += &separators_in(start.trim_end_matches(GAPS));
        columns = header(line);
        titles += 1;
        line.clear();
    }
    let cells = cells(&lines);
    let (mut finished, mut padding, mut heading) = (Vec::new(), String::new(), None);
    let padding_of = |cell: &Cell| match cell.label {
        Some(_) => String::new(),
        None => cell.before.clone() + &cell.after,
    };
    let continues_list = |at: usize| at > 0 && cells[at - 1].is_headed && !cells[at].follows_label;
    let mut read = || {
        for at in (0..cells.len() - 1).step_by(2) {
            let (first, second) = (&cells[at], &cells[at + 1]);
            let is_split = first.line != second.line;
            if is_split && share(&padding_of(first), &(splitting.clone() + &first.shown)) {
                return false;
            }
            let (Some(secret), Some(guess)) = (&first.digits, &second.digits) else { return false };
            if !is_split {
                splitting = separators_once(&(splitting.clone() + &second.before));
            }
            if terminated && secret == "0" && guess == "0" {
                return !share(&padding, &(splitting.clone() + &second.shown_before));
            }
            if is_split {
                padding = separators_once(&(padding_of(first) + &padding_of(second) + &padding));
            }
            let next = &cells[at + 2];
            let own_heading = first.label.filter(|_| second.label.is_none());
            let waits = heading.is_none() && !is_split && share(&first.before, &second.before);
            let is_misplaced = |(separators, columns): &(String, Vec<usize>)| {
                let own = first.before.clone() + &second.before;
                !second.before.is_empty()
                    && own.chars().all(|separator| separators.contains(separator))
                    && *columns != [first.column, second.column]
            };
            let is_unlabelled_row = !is_split && first.label.is_none() && second.label.is_none();
            let faults = [
                next.line == second.line,
                secret.len() != guess.len(),
                share(&padding, &(splitting.clone() + &second.shown)),
                is_unlabelled_row && columns.as_ref().is_some_and(is_misplaced),
                first.label.is_some() && first.label == second.label,
                is_split && (continues_list(at) || (first.is_headed && second.label.is_none())),
                is_split && (first.unused_labels % 2 == 1 || second.unused_labels > 0),
                differ(own_heading, heading),
                waits && differ(own_heading, next.label),
            ];
            if faults.contains(&true) {
                return false;
            }
            heading = heading.or(own_heading);
            let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
            let hint =
                if terminated { format!("{bulls} {cows}\n") } else { format!("{bulls}A{cows}B\n") };
            finished.extend(hint.bytes());
        }
        titles == 0 || cells.len() > 1
    };
    let is_valid = read();
    Reading { finished, is_valid, is_typed: is_typed || titles > 0 || columns.is_some() }
}

/// Each of those in `text`, in a fixed order.
fn separators_once(text: &str) -> String {
    ",;\t".replace(|separator| !text.contains(separator), "")
}
