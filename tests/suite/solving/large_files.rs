//! Input from a regular file: workers read it side by side, and what follows its end is looked at.

use crate::harness::*;
use std::io::{Seek, SeekFrom, Write};

/// Solves what follows `offset` in a file of `bytes`, and returns where that leaves the file.
fn from_file(arguments: &str, bytes: &[u8], offset: u64) -> (Ran, u64) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.seek(SeekFrom::Start(offset)).unwrap();
    let output = command(arguments).stdin(file.try_clone().unwrap()).output().unwrap();
    (Ran::of(output), file.stream_position().unwrap())
}

fn pairs() -> String {
    hintstream("gen bulls --length 1..30 --bytes 9M", "").ok()
}

#[test]
fn any_encoding_and_offset_give_what_a_pipe_gives_and_leave_the_file_at_its_end() {
    let text = pairs();
    let answer = hintstream("bulls", &text).ok();
    let marked = format!("\u{feff}{text}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &utf16] {
        for read_already in ["", "a line\n"] {
            let bytes = [read_already.as_bytes(), bytes].concat();
            let (ran, end) = from_file("bulls", &bytes, read_already.len() as u64);
            assert!(ran.ok() == answer);
            assert_eq!(end, bytes.len() as u64);
        }
    }
}

#[test]
fn a_fault_has_its_place_and_only_the_answers_before_it() {
    let text = pairs();
    let (ran, _) = from_file("bulls", format!("{text}12 2x\n{text}").as_bytes(), 0);
    ran.fails(1, &[&format!("<stdin>:{}:5: ", text.lines().count() + 1)]);
    assert!(ran.out == hintstream("bulls", &text).ok());
}

#[test]
fn anything_but_blanks_after_the_end_is_remarked_on_wherever_it_lies() {
    let many = "1234 1354\n".repeat(900_000);
    for (judge, input, words) in [
        ("uva", "1 1\n*\n0 0", ":3: `0 0` ends"),
        ("uva", "1 1\n*\n\x1a", ":3: Ctrl-Z ends"),
        ("atcoder", "1 1\n#\n0 0", ":3: `0 0` ends"),
        ("aoj", "n,secret,guess\n1,1234,1354\n2,0,0", ":3: `0 0` ends"),
        ("aoj", &format!("{many}0 0"), ":900001: `0 0` ends"),
        ("leetcode", &format!("{many}\x1a"), ":900001: Ctrl-Z ends"),
    ] {
        let answer = hintstream(judge, input).ok();
        for blanks in ["\n".into(), "\r\n ,\u{a0}\x1a".repeat(100_000)] {
            let solve =
                |rest: &str| from_file(judge, format!("{input}{blanks}{rest}").as_bytes(), 0).0;
            assert!(solve("").ok() == answer);
            for rest in thinned(["the end", "é"]).chain(["0 0"]) {
                let ran = solve(rest);
                assert!(ran.code == Some(0) && ran.out == answer);
                has(&ran.err, &[words, &format!("starting with `{rest}`")]);
            }
        }
    }
}

#[test]
fn an_input_that_is_also_the_output_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a");
    for (setup, arguments, left) in [
        ("exec <a >>a", "mines", SAMPLE),
        ("exec >>a", "bulls a", SAMPLE),
        ("ln a b; exec >>b", "validate mines a", SAMPLE),
        ("exec <a >a", "mines", ""),
    ] {
        std::fs::write(&path, SAMPLE).unwrap();
        let mut command = under(setup, HINTSTREAM.as_str());
        run(command.args(arguments.split(' ')).current_dir(&folder), &b""[..])
            .fails(2, &["also the output"]);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), left);
    }
    run(&mut under("exec </dev/null >/dev/null", HINTSTREAM.as_str()), &b""[..]).ok();
}
