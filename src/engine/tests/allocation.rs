//! Solving allocates nothing, from the first byte read to the last byte written.

use crate::{ErrorKind, Workspace};
use std::io::{self, Write};

#[test]
fn the_counter_sees_an_allocation() {
    assert!(
        allocation_counter::measure(|| drop(std::hint::black_box(Workspace::new()))).count_total
            > 0
    );
}

#[test]
fn solving_allocates_nothing() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let wide = "*..".repeat(400_000);
    let long = "0123456789".repeat(100_000);
    let fields: [(Vec<u8>, _); 9] = [
        ("2 2 \n* .\n\n..\n".repeat(50_000).into(), None),
        ("# 样例\n```\n１　２\n\\*。\n0 0\n1 1".into(), None),
        ("1 1\n*\n0 0\n".into(), None),
        ("2 3\r\n*..\r\n.*.\r\n".repeat(50_000).into(), None),
        (format!("3 {}\n{wide}\n{wide}\n{wide}\n", wide.len()).into(), None),
        ("\u{feff}2,4 \r\r* . . .\u{a0}\n*…\n1 1 * 0 0".into(), None),
        (utf16("\u{feff}1 2\r\n*.\r\n"), None),
        ("1 1\n*\n2 2\n*x and more\n".into(), Some(ErrorKind::Character)),
        ("9".repeat(1000).into(), Some(ErrorKind::TooLarge)),
    ];
    let pairs: [(Vec<u8>, _); 9] = [
        (
            [
                &b"Spring 2024,,\n# Pr\xe9nom,secret,guess,\n"[..],
                &b"#1,12,21\n".repeat(9000),
                b"12,21,34",
            ]
            .concat(),
            Some(ErrorKind::Incomplete),
        ),
        (format!("a,b\n{}", "secret=1，guess=2\nsecret=12，guess=21\n".repeat(9000)).into(), None),
        ("\"1807\",\"7810\"\r\n".repeat(50_000).into(), None),
        ("Title\n输入：“52”，２５\n1,\n".into(), Some(ErrorKind::Incomplete)),
        (
            format!("# 2019\nn,secret,guess\n{}", format!("\"a,\n{wide}\",12,21\n").repeat(3))
                .into(),
            None,
        ),
        ("1807 7810\n".repeat(50_000).into(), None),
        (format!("{long} {long}\n").into(), None),
        ("Input: secret = \"1807\", guess = \"7810\"\nguess=12 secret=21".into(), None),
        ("1 1\n123 12\n".into(), Some(ErrorKind::Length)),
    ];
    let cases =
        fields.iter().map(|case| (true, case)).chain(pairs.iter().map(|case| (false, case)));
    for (is_mines, (input, kind)) in cases {
        let mut workspace = Workspace::new();
        let counts = allocation_counter::measure(|| {
            let result = match is_mines {
                true => workspace.solve_fields(&input[..], io::sink()),
                false => workspace.solve_pairs(&input[..], io::sink()),
            };
            if let Err(error) = &result {
                let mut message = [0; 400];
                write!(&mut message[..], "{error}").unwrap();
            }
            assert_eq!(result.err().map(|error| error.kind()), *kind);
        });
        assert_eq!(counts.count_total, 0, "on {}", input[..input.len().min(30)].escape_ascii());
    }
}

#[test]
fn one_pair_or_grid_allocates_nothing() {
    let long = "0123456789".repeat(1000);
    let mines = [true; 600];
    let mut out = [0; 600];
    let counts = allocation_counter::measure(|| {
        write!(&mut out[..], "{:>20}", crate::score(&long, &long).unwrap()).unwrap();
        crate::count_neighbours(&mines, 30, &mut out);
    });
    assert_eq!(counts.count_total, 0);
}
