//! Answers without the end of input, and outputs that fail at any point.

use crate::harness::*;
use hintstream::{ErrorKind, Workspace};
use std::io::{self, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

/// Sends each question and waits for its answer, with the input still open.
fn converse(arguments: &str, exchanges: Vec<(String, String)>) {
    let mut child = command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (done, finished) = mpsc::channel();
    std::thread::spawn(move || {
        for (question, answer) in exchanges {
            let mut reply = vec![0; answer.len()];
            std::thread::scope(|scope| {
                scope.spawn(|| stdin.write_all(question.as_bytes()).unwrap());
                stdout.read_exact(&mut reply).unwrap();
            });
            assert!(reply == answer.as_bytes());
        }
        done.send(()).unwrap();
    });
    let answered = finished.recv_timeout(Duration::from_secs(60));
    child.kill().and_then(|()| child.wait()).unwrap();
    answered.expect("an answer was wrong or held back");
}

#[test]
fn each_answer_comes_while_the_input_is_open() {
    let owned = |exchanges: &[(&str, &str)]| {
        exchanges.iter().map(|&(question, answer)| (question.into(), answer.into())).collect()
    };
    converse(
        "mines",
        owned(&[
            ("1 2\n*.\n", "Field #1:\n*1\n"),
            ("1 1\r.\r", "\nField #2:\n0\n"),
            ("\n1 1 * ", "\nField #3:\n*\n"),
            ("3 1\n*\n.\n", "\nField #4:\n*\n"),
        ]),
    );
    converse("bulls", owned(&[("1 1\n", "1A0B\n"), ("12 21\r", "0A2B\n"), ("\n3 4\n5", "0A0B\n")]));
    converse("bulls", owned(&[("secret,12\rguess,21\r", "0A2B\n")]));
    converse(
        "bulls",
        owned(&[("secret,guess,n\n12,21,x\n", "0A2B\n"), ("1,1,\"\n\"\r", "1A0B\n")]),
    );
    // The search for a header stops at the first pair, in any layout.
    for question in [
        "12\n21\n",
        "Title\n12\n# 3\n'21'\r",
        "secret:\n12\nguess:\n21\n",
        "2024\n#,secret,guess\n#1,12,21\n",
    ] {
        converse("bulls", owned(&[(question, "0A2B\n")]));
    }
    // By now the second thread is writing.
    converse(
        "bulls",
        vec![
            ("1 1\n".repeat(3_000_000), "1A0B\n".repeat(3_000_000)),
            ("12 21\n".into(), "0A2B\n".into()),
        ],
    );
}

#[test]
fn the_terminator_ends_the_run_on_an_endless_input() {
    let endless = |rest: u8| run(&mut command(""), SAMPLE.as_bytes().chain(io::repeat(rest)));
    assert_eq!(endless(b'\n').ok(), SAMPLE_ANSWER);
    // Text is remarked on only if it came in the same read as the terminator.
    let ran = endless(b'x');
    assert_eq!((ran.code, ran.out.as_str()), (Some(0), SAMPLE_ANSWER));
    assert!(ran.err.is_empty() || ran.err.contains(":10: `0 0` ends the input"), "{}", ran.err);
}

#[test]
fn an_open_pipe_is_not_waited_for_after_the_terminator() {
    let (input, mut ours) = io::pipe().unwrap();
    ours.write_all(b"1 1\n*\n0 0\nmore").unwrap();
    let output = command("").stdin(input).output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"Field #1:\n*\n"[..]));
    has(&String::from_utf8(output.stderr).unwrap(), &[":3: `0 0` ends", "`more`"]);
}

#[test]
fn the_sample_cut_off_at_every_byte() {
    let second = SAMPLE.find("3 5").unwrap();
    let terminator = SAMPLE.find("0 0").unwrap();
    for end in 0..=SAMPLE.len() {
        let ran = hintstream("", &SAMPLE[..end]);
        let finished = [
            (terminator, SAMPLE_ANSWER.len()),
            (second, SAMPLE_ANSWER.find("\nField #2").unwrap()),
            (0, 0),
        ];
        let (_, finished) = finished.into_iter().find(|&(after, _)| end + 1 >= after).unwrap();
        assert!(
            SAMPLE_ANSWER.starts_with(&ran.out) && ran.out.len() >= finished,
            "at {end}: {ran:?}"
        );
        if [0, second - 1, second, terminator - 1, terminator, terminator + 3, terminator + 4]
            .contains(&end)
        {
            assert_eq!(ran.ok().len(), finished);
        } else {
            ran.fails(1, &["<stdin>:"]);
        }
    }
}

#[test]
fn the_library_reports_a_write_that_fails_at_any_byte() {
    let mut workspace = Workspace::new();
    for room in 0..SAMPLE_ANSWER.len() {
        let mut disk = vec![0; room];
        let error = workspace.solve_fields(SAMPLE.as_bytes(), &mut disk[..]).unwrap_err();
        assert_eq!(
            (error.kind(), &disk[..]),
            (ErrorKind::Write, &SAMPLE_ANSWER.as_bytes()[..room])
        );
        assert!(std::error::Error::source(&error).unwrap().is::<io::Error>());
    }
}

#[test]
fn a_disk_that_fills_at_any_point_is_exit_code_2() {
    let input = hintstream("gen mines --bytes 6M", "").ok();
    let answer = hintstream("", &input).ok();
    // In blocks of 512 bytes: before and after the second thread starts, and in its last write.
    for blocks in [0, 1, 300, 4000, 9000, answer.len() / 512 - 1] {
        // Lost output outranks the fault at the end.
        for input in [input.clone(), input.replace("\n0 0\n", "\nx")] {
            let file = tempfile::NamedTempFile::new().unwrap();
            let setup =
                format!("trap '' XFSZ; ulimit -f {blocks}; exec >'{}'", file.path().display());
            run(&mut under(&setup, HINTSTREAM.as_str()), input.as_bytes())
                .fails(2, &["cannot write the output"]);
            assert!(answer.starts_with(&std::fs::read_to_string(file).unwrap()));
        }
    }
}

const PRINTING: [&str; 8] = [
    "--help",
    "bundle uva",
    "gen mines --bytes 1T",
    "gen bulls --edge",
    "mines testdata/uva/sample.in",
    "bulls testdata/leetcode/sample.in",
    "validate mines testdata/uva/sample.in",
    "check mines testdata/uva/sample.in testdata/uva/sample.out",
];

#[test]
#[cfg(target_os = "linux")]
fn every_command_reports_a_full_disk() {
    for arguments in PRINTING {
        run(under("exec >/dev/full", HINTSTREAM.as_str()).args(arguments.split(' ')), io::empty())
            .fails(2, &["No space left"]);
    }
}

#[test]
fn a_closed_pipe_stops_every_command_quietly_with_the_code_so_far() {
    let rejected = ("check mines testdata/uva/sample.in testdata/uva/eight.out", 1);
    for (arguments, code) in PRINTING.map(|arguments| (arguments, 0)).into_iter().chain([rejected])
    {
        let (_, writer) = rustix::pipe::pipe().unwrap();
        let output = command(arguments).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(code), &b""[..]),
            "{arguments}"
        );
    }
}

#[test]
fn a_pipe_that_closes_at_any_point_stops_an_endless_run() {
    for wanted in [1, 100_000, 3_000_000, 20_000_000] {
        let mut errors = tempfile::tempfile().unwrap();
        let piped = |arguments: &str, stdin: Stdio| {
            command(arguments)
                .stdin(stdin)
                .stdout(Stdio::piped())
                .stderr(errors.try_clone().unwrap())
                .spawn()
                .unwrap()
        };
        let mut generator = piped("gen mines --bytes 1000T", Stdio::null());
        let mut solver = piped("", generator.stdout.take().unwrap().into());
        assert_eq!(
            io::copy(&mut solver.stdout.take().unwrap().take(wanted), &mut io::sink()).unwrap(),
            wanted
        );
        assert!(solver.wait().unwrap().success() && generator.wait().unwrap().success());
        assert_eq!(errors.stream_position().unwrap(), 0);
    }
}

#[test]
fn streams_that_do_not_block_are_waited_for() {
    for mode in ["mines", "bulls"] {
        let input = hintstream(&format!("gen {mode} --bytes 9M --seed 4"), "").ok();
        let ((stdin, ours), (theirs, stdout)) =
            (UnixStream::pair().unwrap(), UnixStream::pair().unwrap());
        [&stdin, &stdout].iter().for_each(|end| end.set_nonblocking(true).unwrap());
        let mut child = command(mode)
            .stdin(OwnedFd::from(stdin))
            .stdout(OwnedFd::from(stdout))
            .spawn()
            .unwrap();
        let answer = std::thread::scope(|scope| {
            scope.spawn(|| {
                std::thread::sleep(Duration::from_millis(100));
                { ours }.write_all(input.as_bytes()).unwrap();
            });
            std::thread::sleep(Duration::from_millis(300));
            io::read_to_string(theirs).unwrap()
        });
        assert!(child.wait().unwrap().success() && answer == hintstream(mode, &input).ok());
    }
}
