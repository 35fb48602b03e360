//! Line, column and field numbers, started close to where a narrower counter would wrap.

use super::solve_pairs;
use crate::api::workspace::FIELDS;
use crate::engine::buffers::Buffers;
use crate::engine::mines::{self, label::Label};
use crate::engine::simd::Isa;
use crate::engine::stop::{Place, Stop};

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
    let place = |isa, is_mines: bool, text: String| {
        let (mut buffers, mut input, mut output) = (Buffers::new(100), text.as_bytes(), Vec::new());
        let (mut lexer, store) = buffers.open(&mut input, &mut output);
        lexer.reader.place = Place { line: start, column: start };
        match is_mines {
            true => mines::solve(&mut lexer, store, isa, FIELDS).err().and_then(fault_place),
            false => solve_pairs(&mut lexer, store, isa).err().and_then(fault_place),
        }
    };
    for isa in Isa::available() {
        assert_eq!(
            place(isa, true, "1 1\n*\n".repeat(5) + "9 1\n.\n.\n.\n.\nx"),
            Some((start + 15, 1))
        );
        assert_eq!(place(isa, false, "12 21\n".repeat(20) + "\n1 x"), Some((start + 21, 3)));
        assert_eq!(place(isa, true, "      x".into()), Some((start, start + 6)));
    }
}

fn fault_place<F>(stop: Stop<F>) -> Option<(u64, u64)> {
    match stop {
        Stop::Malformed(place, _) => Some((place.line, place.column)),
        Stop::Io(_) => None,
    }
}
