//! Line, column and field numbers, started close to where a narrower counter would wrap.

use super::differential::{LEETCODE, UVA, every_isa};
use crate::engine::workspace::solve_quickly;
use crate::fast::mines::Squeezed;
use crate::fast::mines::heading::Heading;
use crate::solve::errors::Place;
use crate::solve::mines::format::HEADING_ROOM;
use crate::solve::stream::Buffers;

#[test]
fn headings_step_through_every_carry() {
    let starts =
        (3..=19).map(|power| 10u64.pow(power) - 120).chain([1, (1 << 32) - 120, u64::MAX - 1200]);
    for start in starts {
        let mut heading = Heading::new(start);
        for number in start..start + 1200 {
            let mut text = [0; HEADING_ROOM];
            let length = heading.write(&mut text);
            assert_eq!(
                &text[..length],
                format!("{}Field #{number}:\n", if number > 1 { "\n" } else { "" }).as_bytes()
            );
            heading.step();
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
    for isa in every_isa() {
        for (mode, text, fault) in &cases {
            let result = Buffers::new(100).run(&mut text.as_bytes(), &mut Vec::new(), |stream| {
                stream.lexer.reader.place = Place { line: start, column: start };
                solve_quickly(stream, *mode, isa, &mut Squeezed::new())
            });
            assert_eq!(result.unwrap_err().place, *fault);
        }
    }
}
