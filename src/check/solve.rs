//! Has the engine write its answer into a comparer, and keeps the input of the first wrong line.

use super::comparer::Comparer;
use crate::engine::{
    Buffers, Error, FastPairs, Isa, Items, Layout, Mode, PairFormat, Step, Workspace, decoded,
    decoding_buffer, parse_pair, solve_bulls,
};
use crate::problem::InputPart;
use std::cell::RefCell;
use std::io::{self, Read, Write};

/// Digits of an item that are kept, to be shown beside a wrong hint.
const KEPT: usize = 100;

pub fn solve(
    mode: Mode,
    input: &mut dyn Read,
    mut comparer: &mut Comparer,
) -> Result<Vec<InputPart>, Error> {
    match mode {
        // A grid shows its own input: the mines are in it.
        Mode::Mines(_) => Workspace::new().solve(mode, input, &mut comparer, |_| Vec::new()),
        Mode::Bulls(format) => solve_pairs(format, input, comparer),
    }
}

/// A hint does not show its pair, and the input can be read only once. So each time that the solver
/// has taken a pair or a batch, its hints are compared, while the reader still holds their text.
fn solve_pairs(
    format: PairFormat,
    input: &mut dyn Read,
    comparer: &mut Comparer,
) -> Result<Vec<InputPart>, Error> {
    let mut workspace = Workspace::new();
    let isa = workspace.isa;
    let comparer = RefCell::new(comparer);
    let mut fast = FastPairs::new(isa, format);
    let mut wrong_pair = Vec::new();
    let mut pairs = 0;
    let mut after_pair = |digits: [&[u8]; 2], step: &mut Step| {
        let batch = fast.take(step);
        step.writer.flush();
        // The number of the parser's pair.
        let parsed = pairs + 1;
        pairs = parsed + batch.pairs as u64;
        let wrong = comparer.borrow().first_wrong_line();
        if let Some(wrong) = wrong.filter(|_| wrong_pair.is_empty()) {
            wrong_pair = if wrong.line <= parsed {
                parts(digits)
            } else {
                let (buffer, unread) = step.reader.with_margins();
                let text = &buffer[unread.start - batch.read..unread.start];
                parse_again(text, step.layout, isa, wrong.line - parsed).unwrap_or_default()
            };
        }
    };
    let mut text = decoded(input, decoding_buffer());
    workspace.buffers.run(&mut text, &mut Shared(&comparer), |stream| {
        solve_bulls(stream, format, isa, &mut after_pair)
    })?;
    Ok(wrong_pair)
}

/// The solver writes to it, while each step asks what it has found.
struct Shared<'a, W>(&'a RefCell<W>);

impl<W: Write> Write for Shared<'_, W> {
    fn write(&mut self, hints: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(hints)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Pair `number`, from 1, of the `text` of a batch. It is empty if the batch has fewer.
fn parse_again(
    mut text: &[u8],
    mut layout: Layout,
    isa: Isa,
    number: u64,
) -> Result<Vec<InputPart>, Error> {
    Buffers::new(text.len()).run(&mut text, &mut io::sink(), |stream| {
        let mut items = Items::new(stream.held, stream.widest, false, isa);
        for _ in 0..number {
            if parse_pair(&mut stream.lexer, &mut items, &mut layout)?.is_none() {
                return Ok(Vec::new());
            }
        }
        Ok(parts(items.digits()))
    })
}

fn parts([secret, guess]: [&[u8]; 2]) -> Vec<InputPart> {
    let part = |name: &'static str, digits: &[u8]| InputPart {
        name,
        start: digits[..digits.len().min(KEPT)].into(),
        length: digits.len(),
    };
    vec![part("secret", secret), part("guess", guess)]
}
