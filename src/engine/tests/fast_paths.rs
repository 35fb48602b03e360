//! The fast paths must take what they are there for. Answers alone would not show it.

use super::differential::{LEETCODE, UVA, vector_isas};
use super::support::inputs;
use super::support::spellings::{SPELLINGS, spelt};
use crate::engine::workspace::Mode;
use crate::fast::bulls::FastPairs;
use crate::fast::mines::squeeze::take_spaced_cells;
use crate::fast::mines::{FastFields, Squeezed};
use crate::solve::mines::FieldFormat;
use crate::solve::mines::shortcuts::FieldShortcuts;
use crate::solve::mines::window::Window;
use crate::solve::reader::Reader;
use crate::solve::stream::Buffers;
use crate::solve::writer::Writer;
use crate::solve::{bulls, mines};
use fastrand::Rng;

/// Counts the bytes that whole fields and rows take.
struct Counted<'a>(FastFields<'a>, usize);

impl FieldShortcuts for Counted<'_> {
    fn fields(&mut self, reader: &mut Reader, writer: &mut Writer, number: u64) -> u64 {
        let unread = reader.unread().len();
        let fields = self.0.fields(reader, writer, number);
        self.1 += unread - reader.unread().len();
        fields
    }

    fn rows(
        &mut self,
        reader: &mut Reader,
        writer: &mut Writer,
        window: &mut Window,
        is_pasted: bool,
        most: u64,
    ) -> u64 {
        let unread = reader.unread().len();
        let rows = self.0.rows(reader, writer, window, is_pasted, most);
        self.1 += unread - reader.unread().len();
        rows
    }
}

#[track_caller]
fn assert_taken_in_bulk(mode: Mode, input: &[u8]) {
    for isa in vector_isas() {
        let in_bulk =
            Buffers::new(1 << 16).run(&mut { input }, &mut std::io::sink(), |stream| match mode {
                Mode::Mines(format) => {
                    let mut squeezed = Squeezed::new();
                    let mut counted = Counted(FastFields::new(isa, format, &mut squeezed), 0);
                    mines::solve(stream, format, &mut counted).map(|()| counted.1)
                }
                Mode::Bulls(format) => {
                    let (mut fast, mut read) = (FastPairs::new(isa, format), 0);
                    bulls::solve(stream, format, isa, &mut |_, step| read += fast.take(step).read)?;
                    Ok(read)
                }
            });
        let share = in_bulk.unwrap() as f64 / input.len() as f64;
        assert!(share > 0.9, "{isa:?} took {share:.2} of {}", input[..160].escape_ascii());
    }
}

#[test]
fn fields_and_rows_in_any_padding() {
    let mut rng = Rng::with_seed(1);
    let tiny: Vec<_> =
        (0..9000).map(|n| inputs::grid(&mut rng, 1 + n % 2, 1 + n % 7, *b"*.")).collect();
    for grids in [tiny, vec![inputs::grid(&mut rng, 40_000, 9, *b"*.")]] {
        for ending in ["\n", "\r\n", "\r", " \n", "\n\n", ";\r\n\t"] {
            assert_taken_in_bulk(UVA, &inputs::fields(&grids, ending));
        }
        let clean = String::from_utf8(inputs::fields(&grids, "\n")).unwrap();
        assert_taken_in_bulk(UVA, clean.replace('.', ". ").replace('*', "*,").as_bytes());
    }
}

#[test]
fn the_cells_of_a_wide_spaced_row() {
    let row = "* . ".repeat(30_000);
    for isa in vector_isas() {
        let taken = Buffers::new(60_000).run(&mut row.as_bytes(), &mut std::io::sink(), |stream| {
            stream.lexer.peek();
            Ok(take_spaced_cells(&mut stream.lexer.reader, isa, FieldFormat::UVA, stream.held))
        });
        assert!(taken.unwrap() > 59_900, "{isa:?}");
    }
}

#[test]
fn pairs_in_any_one_frame() {
    let mut rng = Rng::with_seed(2);
    for longest in [1, 4, 30, 200] {
        let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=longest)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        for frame in inputs::FRAMES {
            assert_taken_in_bulk(LEETCODE, &inputs::framed(&clean, frame));
        }
    }
}

#[test]
fn pairs_that_spaces_align() {
    let mut rng = Rng::with_seed(3);
    let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=30)).collect();
    let clean = String::from_utf8(inputs::pairs(&mut rng, lengths, "\n")).unwrap();
    for ending in ["\n", "\r\n", "\r"] {
        let pairs = clean.lines().map(|line| line.split_once(' ').unwrap());
        let lines =
            pairs.map(|(secret, guess)| [format!("{secret:>30} {guess:>30}"), ending.into()]);
        assert_taken_in_bulk(LEETCODE, lines.flatten().collect::<String>().as_bytes());
    }
}

#[test]
fn pairs_whose_spelling_varies() {
    let mut rng = Rng::with_seed(3);
    for longest in [1, 4, 30, 200] {
        let lengths: Vec<usize> = (0..1000).map(|_| rng.usize(1..=longest)).collect();
        let clean = inputs::pairs(&mut rng, lengths, "\n");
        for spell in SPELLINGS {
            assert_taken_in_bulk(LEETCODE, &spelt(&clean, spell));
        }
        for _ in 0..20 {
            assert_taken_in_bulk(LEETCODE, &inputs::untidy(&mut rng, &clean, false));
        }
    }
}
