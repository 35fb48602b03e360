//! The largest inputs, and hostile ones, under a 256 MiB address-space cap.

use crate::harness::*;
use std::io::{self, Read};

const WIDEST: u64 = 1 << 24;

fn capped(arguments: &str, input: impl Read + Send) -> Ran {
    capped_at(256 << 10, arguments, input)
}

fn capped_at(kibibytes: u64, arguments: &str, input: impl Read + Send) -> Ran {
    run(under(&address_space(kibibytes), HINTSTREAM.as_str()).args(arguments.split(' ')), input)
}

fn times(count: u64, byte: u8) -> impl Read + Send {
    io::repeat(byte).take(count)
}

#[test]
fn a_header_of_a_thousand_nines_or_of_endless_ones() {
    for count in [1000, u64::MAX] {
        capped("mines", times(count, b'9'))
            .fails(1, &["<stdin>:1:1: ", "18446744073709551615 rows"]);
        capped("mines", b"1 ".chain(times(count, b'9')))
            .fails(1, &["<stdin>:1:3: ", "16777216 columns"]);
    }
}

#[test]
fn a_header_that_promises_more_rows_than_come() {
    for rows in ["1000000000000000000", "18446744073709551615"] {
        let ran = capped("mines", format!("{rows} 2\n*.\n..\n..\n").as_bytes());
        ran.fails(1, &["<stdin>:5:1: ", "cut off", &format!("row 4 of {rows}")]);
        assert_eq!(ran.out, "Field #1:\n*1\n11\n");
    }
}

#[test]
fn endless_rows_and_items() {
    capped("mines", b"1 3\n".chain(io::repeat(b'.'))).fails(1, &["<stdin>:2:4: ", "too long"]);
    capped("mines", b"2 16777216\n".chain(io::repeat(b'*')))
        .fails(1, &["<stdin>:2:16777217: ", "too long"]);
    capped("bulls", io::repeat(b'7')).fails(1, &["<stdin>:1:1: ", "16777216 digits"]);
    capped("bulls", b"1 ".chain(io::repeat(b'7'))).fails(1, &["<stdin>:1:3: ", "16777216 digits"]);
}

#[test]
fn the_widest_field_is_solved_and_one_more_column_is_refused() {
    let input = b"2 16777216\n"
        .chain(times(WIDEST - 1, b'.'))
        .chain(&b"*\n"[..])
        .chain(times(WIDEST, b'.'));
    let zeros = "0".repeat(WIDEST as usize - 2);
    assert!(capped("mines", input).ok() == format!("Field #1:\n{zeros}1*\n{zeros}11\n"));
    capped("mines", &b"2 16777217\n"[..]).fails(1, &["<stdin>:1:3: ", "16777216"]);
}

#[test]
fn the_longest_pair_is_scored_and_one_more_digit_is_refused() {
    let pair =
        |length: u64| times(length - 1, b'0').chain(&b"1 1"[..]).chain(times(length - 1, b'0'));
    assert_eq!(capped("bulls", pair(WIDEST)).ok(), "16777214A2B\n");
    capped("bulls", pair(WIDEST + 1)).fails(1, &["<stdin>:1:1: ", "16777216"]);
}

#[test]
fn a_pair_with_nothing_in_common_needs_no_search() {
    assert_eq!(
        capped("bulls", times(100_000, b'0').chain(&b" "[..]).chain(times(100_000, b'1'))).ok(),
        "0A0B\n"
    );
}

#[test]
fn padding_is_never_held() {
    let input = b"1 2\n*".chain(times(100 << 20, b' ')).chain(&b".\n"[..]);
    assert_eq!(capped_at(80 << 10, "mines", input).ok(), "Field #1:\n*1\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_tight_cap_on_memory_lowers_only_the_widest_line() {
    let input = hintstream("gen mines --bytes 8M", "").ok();
    let answer = hintstream("", &input).ok();
    for kibibytes in [20_000, 50_000, 56_000, 64_000] {
        assert!(
            run(&mut under(&address_space(kibibytes), HINTSTREAM.as_str()), input.as_bytes()).ok()
                == answer
        );
    }
    run(&mut under(&address_space(50_000), HINTSTREAM.as_str()), &b"1 16777216\n"[..])
        .fails(2, &["cap on memory"]);
}

#[test]
#[cfg(target_os = "linux")]
fn too_little_memory_is_exit_code_2_and_no_abort() {
    // Below this the loader fails, or Rust's own start-up.
    let is_refused = |&kibibytes: &u64| capped_at(kibibytes, "mines", io::empty()).code == Some(2);
    let least = (2000..40_000).step_by(250).find(is_refused).unwrap() + 250;
    capped_at(least, "mines", io::empty()).fails(2, &["too little memory"]);
    for mode in ["mines", "bulls"] {
        let input = hintstream(&format!("gen {mode} --bytes 4M"), "").ok();
        let answer = hintstream(mode, &input).ok();
        for kibibytes in thinned((least + 3000..least + 12_000).step_by(500)).chain([least + 2500])
        {
            assert!(capped_at(kibibytes, mode, input.as_bytes()).ok() == answer);
        }
    }
    // The tools allocate as they go.
    for kibibytes in (least..least + 5000).step_by(500) {
        let ran = capped_at(kibibytes, "test uva docs/examples/solution.c", io::empty());
        assert_eq!(ran.code, Some(2), "{kibibytes}: {ran:?}");
    }
}
