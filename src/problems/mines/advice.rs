//! The command that may suit a malformed input better.

use super::judges::JUDGES;
use crate::api::error::Cause;
use crate::api::mode::Mode;
use crate::engine::mines::Fault;

pub fn advice(cause: &Cause) -> Option<String> {
    let pairs = || "this looks like secret and guess pairs: try `hintstream bulls`".to_string();
    let same_digits = |a: u64, b: u64| a >= 1000 && a.checked_ilog10() == b.checked_ilog10();
    match *cause {
        Cause::Field(Fault::NotACell { format, row, .. }, found) => match found.bytes() {
            line if row == 0 && is_pair(line) => Some(pairs()),
            [symbol, ..] if ![format.mine, format.safe].contains(symbol) => judge_using(*symbol)
                .map(|name| format!("`{}` is a cell with `--judge {name}`", char::from(*symbol))),
            _ => None,
        },
        Cause::Field(Fault::NotANumber, found) => {
            let line = found.bytes().to_ascii_lowercase();
            let is_quoted = matches!(line[..], [b'"' | b'\'', b'0'..=b'9', ..]);
            let has_digits = line.iter().any(u8::is_ascii_digit);
            (is_quoted || (has_digits && line.windows(6).any(|word| word == b"secret"))).then(pairs)
        }
        Cause::Field(Fault::CutOff { row: 0, header }, _) => {
            same_digits(header.rows, header.columns as u64).then(pairs)
        }
        Cause::Field(Fault::TooManyColumns { rows, limit }, _) => (rows > limit as u64).then(pairs),
        Cause::Field(Fault::TooManyRows, _) => {
            Some("for long secret and guess pairs, use `hintstream bulls`".into())
        }
        _ => None,
    }
}

fn is_pair(line: &[u8]) -> bool {
    let lengths: Vec<usize> = line.split(|byte| !byte.is_ascii_digit()).map(<[u8]>::len).collect();
    matches!(lengths[..], [secret, guess] if secret == guess && secret > 0) && line != b"0 0"
}

fn judge_using(symbol: u8) -> Option<&'static str> {
    let uses = |mode: Mode| matches!(mode, Mode::Mines(format) if [format.mine, format.safe].contains(&symbol));
    JUDGES.iter().find(|judge| uses(judge.problem.mode())).map(|judge| judge.name)
}
