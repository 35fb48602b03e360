//! Pairs from a regular file, which workers read side by side once it proves large.

use crate::harness::{Ran, command, hintstream};
use std::io::{Seek, SeekFrom, Write};

/// Solves what follows `offset` in a file of `bytes`, and returns where that leaves the file.
fn from_file(bytes: &[u8], offset: u64) -> (Ran, u64) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(bytes).unwrap();
    file.seek(SeekFrom::Start(offset)).unwrap();
    let output = command("bulls").stdin(file.try_clone().unwrap()).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (Ran { code: output.status.code(), out, err }, file.stream_position().unwrap())
}

fn pairs() -> String {
    hintstream("gen bulls --length 1..30 --bytes 3M", "").ok()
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
            let (ran, end) = from_file(&bytes, read_already.len() as u64);
            assert!(ran.ok() == answer);
            assert_eq!(end, bytes.len() as u64);
        }
    }
}

#[test]
fn a_fault_has_its_place_and_only_the_answers_before_it() {
    let text = pairs();
    let (ran, _) = from_file(format!("{text}12 2x\n{text}").as_bytes(), 0);
    ran.fails(1, &[&format!("<stdin>:{}:5: ", text.lines().count() + 1)]);
    assert!(ran.out == hintstream("bulls", &text).ok());
}
