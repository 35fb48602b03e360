//! Line, column and field numbers, started close to where a narrower counter would wrap.

use super::differential::{LEETCODE, UVA};
use super::solve;
use crate::engine::buffers::Buffers;
use crate::engine::mines::label::Label;
use crate::engine::simd::Isa;
use crate::engine::stop::Place;

#[test]
fn labels_step_through_every_carry() {
    let starts =
        (3..=19).map(|power| 10u64.pow(power) - 120).chain([1, (1 << 32) - 120, u64::MAX - 1200]);
    for start in starts {
        let mut label = Label::new(start);
        for number in start..start + 1200 {
            let mut text = [0; Label::ROOM];
            let length = label.write(&mut text);
            assert_eq!(
                &text[..length],
                format!("{}Field #{number}:\n", if number > 1 { "\n" } else { "" }).as_bytes()
            );
            label.step();
        }
    }
}

#[test]
fn lines_and_columns_count_past_2_to_the_32() {
    let start = (1 << 32) - 3;
    let cases = [
        (UVA, "1 1\n*\n".repeat(5) + "9 1\n.\n.\n.\n.\nx", Place { line: start + 15, column: 1 }),
        (LEETCODE, "12 21\n".repeat(20) + "\n1 x", Place { line: start + 21, column: 3 }),
        (UVA, "      x".into(), Place { line: start, column: start + 6 }),
    ];
    for isa in Isa::available() {
        for (mode, text, fault) in &cases {
            let mut buffers = Buffers::new(100);
            let (mut input, mut output) = (text.as_bytes(), Vec::new());
            let (mut lexer, store) = buffers.open(&mut input, &mut output);
            lexer.reader.place = Place { line: start, column: start };
            assert_eq!(solve(*mode, &mut lexer, store, isa), Err(*fault));
        }
    }
}
