//! Seeded inputs for the property tests.

use super::thinning::{is_full, thinned};
use fastrand::Rng;

pub type Grid = Vec<Vec<u8>>;

pub fn grid(rng: &mut Rng, rows: usize, columns: usize, [mine, safe]: [u8; 2]) -> Grid {
    let density = rng.u8(0..=10);
    (0..rows)
        .map(|_| (0..columns).map(|_| if rng.u8(0..10) < density { mine } else { safe }).collect())
        .collect()
}

/// The fields, without a terminator.
pub fn fields(grids: &[Grid], ending: &str) -> Vec<u8> {
    let mut text = Vec::new();
    for grid in grids {
        text.extend(format!("{} {}{ending}", grid.len(), grid[0].len()).bytes());
        grid.iter().for_each(|row| text.extend(row.iter().chain(ending.as_bytes())));
    }
    text
}

/// A line for each length.
pub fn pairs(rng: &mut Rng, lengths: impl IntoIterator<Item = usize>, ending: &str) -> Vec<u8> {
    let mut text = Vec::new();
    for length in lengths {
        let lowest = rng.u8(b'0'..=b'9');
        let digits = if rng.bool() { b'0'..=b'9' } else { lowest..=rng.u8(lowest..=b'9') };
        for end in [" ", ending] {
            text.extend((0..length).map(|_| rng.u8(digits.clone())));
            text.extend(end.bytes());
        }
    }
    text
}

/// What stands before, between and after the items of a pair.
pub const FRAMES: [[&str; 3]; 14] = [
    ["", " ", "\n"],
    ["", "\t", "\r"],
    ["", "，", "\n"],
    ["\"", "\",\"", "\"\r\n"],
    ["\"", "\"\n\"", "\"\n"],
    [",", ",,", ";;\r\n"],
    [" '", "'\r\r", " \r\n \r\n"],
    ["\u{200b}", "\u{a0}", "\n"],
    ["secret,", "\nguess,", "\n"],
    ["secret:\n", "\nguess:\n", "\n\n"],
    ["secret,guess\n", ",", "\n"],
    ["输入：secret = “", "”，guess = “", "”\r\n"],
    ["```text\nInput: secret = \\\"", "\\\", guess = \\\"", "\\\"\n```\n"],
    ["GUESS                                   =", "                      secret      ", ",\n"],
];

/// `clean`, which has a pair on each line, with each in this frame.
pub fn framed(clean: &[u8], [before, between, after]: [&str; 3]) -> Vec<u8> {
    let lines = std::str::from_utf8(clean).unwrap().lines();
    lines
        .flat_map(|line| format!("{before}{}{after}", line.replace(' ', between)).into_bytes())
        .collect()
}

/// Every text of `length` parts, thinned.
pub fn every_text(parts: &'static [&str], length: u32) -> impl Iterator<Item = String> {
    let part = |code: usize, place| parts[code / parts.len().pow(place) % parts.len()];
    let text = move |code| (0..length).map(|place| part(code, place)).collect();
    thinned(0..parts.len().pow(length)).map(text)
}

/// `text` with each of `changes`, thinned, put before and in place of each byte of its second half. Each
/// comes with that byte's offset, and ends in a fault, which shows whether the lines were counted.
pub fn every_change(text: &[u8], changes: &[&str]) -> Vec<(usize, Vec<u8>)> {
    let mut changed = Vec::new();
    for at in text.len() / 2..text.len() {
        for change in thinned(changes) {
            for rest in [&text[at..], &text[at + 1..]] {
                changed.push((at, [&text[..at], change.as_bytes(), rest, b"x"].concat()));
            }
        }
    }
    changed
}

/// Makes a few random edits, some harmless and some not.
pub fn damage(rng: &mut Rng, text: &mut Vec<u8>) {
    const SCRAPS: &[&str] = &[
        "",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        "\r\n",
        "\t",
        ",",
        ";",
        "\u{a0}",
        "\u{202f}",
        "…",
        ".",
        "*",
        "#",
        "0",
        "7",
        "-",
        "\"",
        "'",
        "=",
        "secret ",
        "Guess",
        "\x1a",
        "\u{feff}",
        "é",
        "\0",
        "\u{200b}",
        "，",
        "、",
        "　",
        "＊",
        "。",
        "７",
        "“",
        "’",
        "\\",
        "```",
        "\n~~~text\n",
        ":",
        "guess:",
        "\nsecret,",
        "输入：",
        "Input",
        "\nSecret,Guess\n",
        "No,secret,guess\n",
        "\nguess:\n",
        "# Title 1\n",
        ",\n",
        "\n,",
    ];
    for _ in 0..rng.usize(0..4) {
        let mut at = rng.usize(..=text.len());
        if rng.bool() {
            at += text[at..].iter().position(|&byte| byte == b'\n').unwrap_or(0);
        }
        let end = text.len().min(at + rng.usize(0..4) / 2);
        text.splice(at..end, SCRAPS[rng.usize(..SCRAPS.len())].bytes());
    }
}

/// `clean`, which has LF line ends, with ASCII padding that leaves its meaning as it is. One seed
/// gives a steady spelling, and another a new one on each line.
pub fn untidy(rng: &mut Rng, clean: &[u8], is_fields: bool) -> Vec<u8> {
    let (mut text, mut style, changes) = (String::new(), rng.u64(..), [0, 20, 100][rng.usize(..3)]);
    let (mut pasted, may_paste, is_column) = (false, rng.bool(), rng.u8(..3) == 0);
    for line in std::str::from_utf8(clean).unwrap().lines() {
        if rng.u8(..100) < changes {
            style = rng.u64(..);
        }
        let mut chosen = Rng::with_seed(style);
        let mut pick = |choices: &[&'static str]| choices[chosen.usize(..choices.len())];
        let (margin, gap) = (["", "", " ", "   "], [" ", " ", ",", ";", "\t", ", ", "    "]);
        let (before, after, end) =
            (pick(&margin), pick(&margin), pick(&["\n", "\n", "\r\n", "\r", "\n\n", "\r\n \r\n"]));
        let (gap, other_gap, is_other) = (pick(&gap), pick(&gap), pick(&["", "yes"]) == "yes");
        let quotes = [pick(&["", "", "\"", "'"]), pick(&["", "\""])];
        text += &match line.split_once(' ') {
            Some((rows, columns)) if is_fields => {
                pasted = may_paste && is_other;
                format!(
                    "{before}{rows}{gap}{columns}{after}{}",
                    if pasted { other_gap } else { end }
                )
            }
            Some((secret, guess)) => {
                let between = if is_column { end } else { gap };
                format!(
                    "{before}{0}{secret}{0}{between}{1}{guess}{1}{after}{end}",
                    quotes[0], quotes[1]
                )
            }
            None if pasted => format!("{line}{}", if is_other { gap } else { end }),
            None if is_other => {
                line.chars().map(|cell| format!("{cell}{gap}")).collect::<String>() + end
            }
            None => format!("{before}{line}{after}{end}"),
        };
    }
    text.into()
}

/// The byte values to try at a place. Without `FULL`, eight places in a row share them out.
pub fn byte_values(place: usize) -> impl Iterator<Item = u8> {
    let sharing = if is_full() { 1 } else { 8 };
    (0..=255).skip(place % sharing).step_by(sharing)
}
