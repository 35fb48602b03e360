//! Systems that have only a part of the sandbox, or none.

use super::caps::FORKS;
use super::classroom::{Classroom, FILES, solution};
use super::reach::{CHANGES_A_CLASSMATE, KILLS_ITS_SUPERVISOR};
use crate::harness::*;

/// Shell commands that go on as if Landlock had this version, or 0 for none.
fn older_kernel(room: &Classroom, landlock: u32, has_seccomp: bool) -> String {
    let program = room.build("kernel", include_str!("../../support/older_kernel.c"));
    format!("exec {} {landlock} {} \"$0\" \"$@\"", program.display(), u8::from(has_seccomp))
}

#[test]
fn without_landlock_only_ones_own_file_is_tested() {
    let Some(room) = Classroom::new() else { return };
    let kernel = older_kernel(&room, 0, true);
    room.write("a.c", C);
    room.write("a.zip", "");
    for arguments in ["a.c a.c", "a.zip", "--reports out a.c"] {
        let ran = room.test_after(&kernel, arguments);
        ran.fails(2, &["no Landlock", "virtual machine", "--unconfined"]);
        assert!(ran.out.is_empty() && !room.path("out").exists());
    }
    has(&room.gets_after("accepted", &kernel, "a.c"), &["it was not confined"]);
    assert_eq!(room.test_after(&kernel, "--unconfined a.c a.c").ok().lines().count(), 2);
    room.gets_after("wrong answer", &kernel, "--reports out -- true");
}

#[test]
fn the_first_landlock_is_enough_to_protect_files_and_the_supervisor() {
    let Some(room) = Classroom::new() else { return };
    let kernel = older_kernel(&room, 1, true);
    room.write("ann/a.c", "her work");
    let before = snapshot(&room.path("ann"));
    let signals_itself = "signal(SIGUSR1, SIG_IGN); if (raise(SIGUSR1)) return 9;";
    room.write(
        "a.c",
        &solution("a.c", &[CHANGES_A_CLASSMATE, KILLS_ITS_SUPERVISOR, signals_itself].concat()),
    );
    has(&room.gets_after("accepted", &kernel, "a.c"), &["counted only every 10 ms"]);
    assert_eq!(snapshot(&room.path("ann")), before);

    room.write("a.c", &solution("a.c", &FORKS.replace("close(ends[1]); while", "sleep(2); while")));
    has(&room.gets_after("crash", &kernel, "a.c"), &["64 processes"]);
}

#[test]
#[ignore = "not in C"]
fn the_first_landlock_lets_every_language_run() {
    let Some(room) = Classroom::new() else { return };
    let kernel = older_kernel(&room, 1, true);
    for file in FILES.into_iter().filter(|file| can_build(file)) {
        room.write(file, &solution(file, ""));
        room.gets_after("accepted", &kernel, file);
    }
    if can_build("a.rs") {
        room.write("crate/src/lib.rs", "pub fn help() {}");
        room.write("crate/src/main.rs", &solution("a.rs", "mines::help();"));
        has(&room.gets_after("not tested", &kernel, "crate"), &["confinement refused", "5.19"]);
    }
}

#[test]
fn without_seccomp_files_are_confined_and_a_note_says_what_is_open() {
    let Some(room) = Classroom::new() else { return };
    let kernel = older_kernel(&room, 1, false);
    room.write("a.c", &solution("a.c", "if (open(\"ROOM/secret.txt\", O_RDONLY) >= 0) return 9;"));
    has(&room.test_after(&kernel, "a.c a.c").ok(), &["only its files were confined", "sockets"]);
}
