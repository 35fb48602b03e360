//! A naive reading of every accepted spelling: the whole input in memory, split into lines and items.

use super::oracle;

#[derive(Debug)]
pub struct Reading {
    /// The answers to all that is complete before any fault.
    pub finished: Vec<u8>,
    pub is_valid: bool,
}

fn lines(input: &[u8]) -> Vec<String> {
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
    text.replace(['\t', ',', ';', '\u{a0}', '\u{202f}'], " ")
        .split(['\r', '\n'])
        .map(String::from)
        .collect()
}

fn is_number(item: &str) -> bool {
    !item.is_empty() && item.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn fields(input: &[u8], mine: u8, safe: u8, many: bool) -> Reading {
    let lines: Vec<String> = lines(input).iter().map(|line| line.replace('…', "...")).collect();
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
    let is_valid = read().is_some();
    Reading { finished: oracle::fields_answer(&grids, mine, many), is_valid }
}

/// The next item of a line, after any labels: `Some(None)` at its end, `None` for a fault.
fn item<'a>(line: &mut &'a str) -> Option<Option<&'a str>> {
    loop {
        *line = line.trim_start_matches([' ', '=']);
        let is_label = |label: &&str| {
            line.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label))
                && (label.ends_with(':')
                    || !line[label.len()..].starts_with(|next: char| next.is_ascii_alphanumeric()))
        };
        match ["input:", "secret", "guess", "'secret'", "'guess'", "\"secret\"", "\"guess\""]
            .into_iter()
            .find(is_label)
        {
            Some(label) => *line = &line[label.len()..],
            None if line.is_empty() => return Some(None),
            None => break,
        }
    }
    let (word, rest) = line.split_at(line.find([' ', '=']).unwrap_or(line.len()));
    *line = rest;
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| word.strip_prefix(quote)?.strip_suffix(quote));
    Some(unquoted.unwrap_or(word)).filter(|digits| is_number(digits)).map(Some)
}

/// `terminated` also picks the spelling `x y` over `xAyB`.
pub fn pairs(input: &[u8], terminated: bool) -> Reading {
    let lines = lines(input);
    let mut finished = Vec::new();
    let mut read = || {
        let mut lone = None;
        for mut line in lines.iter().map(String::as_str) {
            let Some(first) = item(&mut line)? else { continue };
            let (secret, guess) = match lone.take() {
                Some(secret) => (secret, first),
                None => match item(&mut line)? {
                    Some(guess) => (first, guess),
                    None => {
                        lone = Some(first);
                        continue;
                    }
                },
            };
            if terminated && (secret, guess) == ("0", "0") {
                return Some(());
            }
            (item(&mut line)?.is_none() && secret.len() == guess.len()).then_some(())?;
            let (bulls, cows) = oracle::score(secret.as_bytes(), guess.as_bytes());
            finished.extend(
                if terminated { format!("{bulls} {cows}\n") } else { format!("{bulls}A{cows}B\n") }
                    .bytes(),
            );
        }
        lone.is_none().then_some(())
    };
    let is_valid = read().is_some();
    Reading { finished, is_valid }
}
