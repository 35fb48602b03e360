//! What happens only on a terminal: the prompt, colour and progress.

use crate::harness::*;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{Winsize, tcsetwinsize};
use std::fs::{File, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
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

/// What `test` with these arguments shows on a terminal of 60 columns.
fn test_on_terminal(arguments: &str, source: &str, compiler: &str) -> String {
    let folder = folder_of(&[("a.c", source), ("b.c", C), ("cc", compiler)]);
    let compiler = folder.path().join("cc");
    std::fs::set_permissions(&compiler, Permissions::from_mode(0o755)).unwrap();
    let (person, program) = terminal();
    tcsetwinsize(&program, Winsize { ws_row: 24, ws_col: 60, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let mut test = command(&format!("test mines --unconfined --runs 0 {arguments}"));
    test.current_dir(&folder).env_remove("NO_COLOR").env("CC", compiler);
    test.stdout(program.try_clone().unwrap()).stderr(program).status().unwrap();
    screen(person, test).replace("\r\n", "\n")
}

const COMPILER: &str = "#!/bin/sh\nexec cc \"$@\"";

#[test]
fn a_verdict_has_colour_and_prose_fits_the_terminal() {
    let source = include_str!("../../../docs/examples/solution.c");
    let shown = test_on_terminal("a.c", source, COMPILER);
    let (_, report) = shown.split_once("\x1b[1;31mwrong answer\x1b[0m on this input:\n").unwrap();
    let (_, cause) = report.split_once("cause (carry-over)").unwrap();
    assert!(cause.lines().all(|line| line.len() <= 60) && cause.contains("\n    "), "{shown}");

    let table = test_on_terminal("gone.c b.c", source, COMPILER);
    has(&table, &["gone.c  \x1b[1;31mnot tested ", "b.c     \x1b[1;32maccepted "]);
}

#[test]
#[ignore = "it sleeps"]
fn progress_shows_while_a_compiler_runs() {
    let slow = "#!/bin/sh\ncase \"$*\" in *lenient*) sleep 2; esac\nexec cc \"$@\"";
    let shown = test_on_terminal("a.c", C, slow);
    has(&shown, &["\rhintstream: compiling, 1 s", "\r\x1b[K\x1b[1;32maccepted\x1b[0m: "]);
}
