//! Seeded inputs for the property tests.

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

/// Makes a few random edits, some harmless and some not.
pub fn damage(rng: &mut Rng, text: &mut Vec<u8>) {
    const SCRAPS: &[&str] = &[
        "", " ", " ", "\n", "\n", "\r", "\r\n", "\t", ",", ";", "\u{a0}", "\u{202f}", "…", ".",
        "*", "#", "0", "7", "-", "\"", "'", "=", "secret ", "Guess", "\x1a", "\u{feff}", "é", "\0",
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
