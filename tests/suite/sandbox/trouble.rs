//! The machine's trouble is no verdict, and an interruption loses no mark.

use super::classroom::{Classroom, solution};
use crate::harness::*;
use rustix::process::{Pid, Signal, kill_process, setpriority_process};
use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

/// Shell commands that go on with scratch folders on a disk of their own, of this size.
fn small_disk(size: &str) -> Option<String> {
    let mount = format!("mount -t tmpfs -o size={size} none");
    let works = optional("unshare", || {
        let trial =
            Command::new("unshare").args(["-rm", "sh", "-c", &format!("{mount} /tmp")]).output();
        trial.is_ok_and(|trial| trial.status.success())
    });
    works.then(|| {
        format!("exec unshare -rm sh -c '{mount} scratch; exec \"$0\" \"$@\"' \"$0\" \"$@\"")
    })
}

#[test]
fn a_full_disk_is_no_verdict() {
    let Some(room) = Classroom::new() else { return };
    room.write("a.c", C);
    // The first is full before the compiler starts, and the others when it or the linker writes.
    for size in ["8k", "28k", "36k"] {
        let Some(disk) = small_disk(size) else { return };
        has(&room.gets_after("not tested", &disk, "a.c"), &["is full", "TMPDIR"]);
    }
}

#[test]
fn one_who_fills_a_small_disk_does_so_alone() {
    let (Some(room), Some(disk)) = (Classroom::new(), small_disk("20m")) else { return };
    let fills = "static char block[4096]; int file = creat(\"big\", 0600);
        while (write(file, block, sizeof block) > 0) {} usleep(500000);";
    room.write("a.c", &solution("a.c", fills));
    room.write("b.c", C);
    let ran = room.test_after(&disk, "a.c b.c b.c b.c");
    assert_eq!(ran.summaries(), ["not tested", "accepted", "accepted", "accepted"], "{ran:?}");
}

/// The processes of the solutions that are running now.
fn solutions_in(room: &Classroom) -> Vec<Pid> {
    let is_ours = |program: std::path::PathBuf| program.starts_with(room.path("scratch"));
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let ours = processes.filter(|entry| fs::read_link(entry.path().join("exe")).is_ok_and(is_ours));
    ours.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)).collect()
}

#[test]
#[ignore = "it waits for a limit"]
fn a_run_that_gets_no_cpu_is_no_timeout() {
    let Some(room) = Classroom::new() else { return };
    room.write("a.c", &solution("a.c", "usleep(50000); while (clock() < CLOCKS_PER_SEC / 2) {}"));
    thread::scope(|scope| {
        let test = scope.spawn(|| room.gets("not tested", "--timeout 2 a.c"));
        // This thread takes one CPU, and leaves each run what is left of it.
        let mut cpu = CpuSet::new();
        cpu.set(sched_getcpu());
        sched_setaffinity(None, &cpu).unwrap();
        while !test.is_finished() {
            for process in solutions_in(&room) {
                let _ = sched_setaffinity(Some(process), &cpu);
                let _ = setpriority_process(Some(process), 19);
            }
        }
        has(&test.join().unwrap(), &["too busy"]);
    });
}

#[test]
fn a_run_that_is_killed_once_is_made_again() {
    let Some(room) = Classroom::new() else { return };
    assert!(Command::new("mkfifo").arg(room.path("once")).status().unwrap().success());
    let mut pipe = fs::File::options().read(true).write(true).open(room.path("once")).unwrap();
    pipe.write_all(b"x").unwrap();
    // The run of the judge's build that takes the byte out of the pipe is killed, and no other.
    let c = "\n#ifndef __SANITIZE_ADDRESS__
        char byte; if (read(open(\"ROOM/once\", O_NONBLOCK), &byte, 1) == 1) raise(SIGKILL);\n#endif\n";
    room.write("a.c", &solution("a.c", c));
    room.gets_after("accepted", "export CPATH=$PWD/once", "a.c");
    assert_eq!(rustix::io::ioctl_fionread(&pipe), Ok(0));
}

#[test]
fn ctrl_c_loses_no_finished_row_or_report() {
    let has_two_cores = thread::available_parallelism().unwrap().get() > 1;
    let Some(room) = Classroom::new().filter(|_| has_two_cores) else { return };
    let_ctrl_c_reach_children();
    room.write("a.c", &solution("a.c", "pause();"));
    room.write("b.c", C);
    room.write("c.c", C);
    let mut test = room.command("true", "--timeout 600 --reports out a.c b.c c.c");
    let test = test.stdout(Stdio::piped()).spawn().unwrap();
    let reports = || fs::read_dir(room.path("out")).map_or(0, Iterator::count);
    for _ in (0..1500).take_while(|_| reports() < 2) {
        thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&test), Signal::INT).unwrap();
    assert_eq!(Ran::of(test.wait_with_output().unwrap()).summaries(), ["accepted", "accepted"]);
    for report in ["out/b.c.txt", "out/c.c.txt"] {
        has(&fs::read_to_string(room.path(report)).unwrap(), &["accepted: "]);
    }
    assert!(solutions_in(&room).is_empty());
}

#[test]
fn nor_a_finished_row_of_a_folder() {
    let Some(room) = Classroom::new() else { return };
    let_ctrl_c_reach_children();
    room.write("cases/b.in", "1 1\n.\n0 0\n");
    room.write("team/a.c", C);
    let waits = "if (lseek(0, 0, SEEK_END) < 20) { fork(); fork(); fork(); pause(); } lseek(0, 0, SEEK_SET);";
    room.write("team/b.c", &solution("b.c", waits));
    let mut test = room.command("true", "--timeout 600 team");
    let test = test.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    for _ in (0..1500).take_while(|_| solutions_in(&room).len() < 8) {
        thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&test), Signal::INT).unwrap();
    assert_eq!(Ran::of(test.wait_with_output().unwrap()).summaries(), ["accepted", "not tested"]);
}
