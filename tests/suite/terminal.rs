//! What happens only on a terminal: the prompt, colour and progress.

use crate::harness::{command, has};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The person's side of a terminal, and the program's.
fn terminal() -> (File, File) {
    let person = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&person).and_then(|()| unlockpt(&person)).unwrap();
    let name = ptsname(&person, Vec::new()).unwrap().into_string().unwrap();
    let program = File::options()
        .read(true)
        .write(true)
        .custom_flags(OpenptFlags::NOCTTY.bits() as i32)
        .open(name);
    (person.into(), program.unwrap())
}

/// All that the terminal shows. `command` is dropped first, since it holds the other side open.
fn screen(mut person: File, command: Command) -> String {
    drop(command);
    let mut shown = Vec::new();
    // Linux ends a terminal's output with an error.
    let _ = person.read_to_end(&mut shown);
    String::from_utf8(shown).unwrap()
}

#[test]
fn a_person_is_told_in_one_line_what_to_type() {
    let (mut person, program) = terminal();
    person.write_all(b"1 2\n*.\n0 0\n").unwrap();
    let output = command("").stdin(program).output().unwrap();
    let prompt = String::from_utf8(output.stderr).unwrap();
    has(&prompt, &["hintstream: type ", "`0 0`"]);
    assert_eq!((prompt.lines().count(), &output.stdout[..]), (1, &b"Field #1:\n*1\n"[..]));
}

#[test]
fn the_wrong_cell_is_coloured_unless_no_color_is_set() {
    for (no_color, is_coloured) in [("", true), ("1", false)] {
        let (person, program) = terminal();
        let mut check =
            command("check mines testdata/uva/diagonals.in testdata/uva/adjacent-mines.out");
        assert_eq!(
            check.env("NO_COLOR", no_color).stdout(program).status().unwrap().code(),
            Some(1)
        );
        let shown = screen(person, check);
        has(&shown, &["wrong answer", "^"]);
        assert_eq!(shown.contains("\x1b[1;31m*\x1b[0m"), is_coloured, "{shown}");
    }
}

#[test]
fn progress_shows_after_a_second_on_a_terminal_and_is_erased() {
    let solve_slowly = |solver: &mut Command| {
        let mut child = solver.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(b"1 1\n").unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0; 5]).unwrap();
        std::thread::sleep(Duration::from_millis(1100));
        drop(stdin);
        child.wait_with_output().unwrap().stderr
    };
    let (person, program) = terminal();
    let mut solver = command("bulls");
    solve_slowly(solver.stderr(program));
    let shown = screen(person, solver);
    assert!(
        shown.starts_with("\rhintstream: 0.0 MiB read") && shown.ends_with("\r\x1b[K"),
        "{shown:?}"
    );
    assert_eq!(solve_slowly(command("bulls").stderr(Stdio::piped())), b"");
}
