//! `stress` finds a mistake, shrinks its input, and leaves no process behind.

use crate::harness::*;
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::time::Duration;

#[test]
fn a_right_solution_passes() {
    let (ran, _) = on_script(command("stress mines --timeout 30"), "exec \"$0\"");
    has(&ran.ok(), &["passed: ", " 100 random inputs"]);
}

#[test]
fn a_mistake_is_caught_shrunk_and_saved() {
    let shrinking = all_mistakes().iter().filter(|each| each.smallest.is_some() && each.is_tried());
    for mistake in thinned(shrinking) {
        let (mode, folder) = (mistake.judge, tempfile::tempdir().unwrap());
        // Only a hang may run into the time limit, however busy the machine is.
        let timeout = if mistake.hangs() { 1 } else { 30 };
        let mut stress = command(&format!("stress {mode} --timeout {timeout} --save small --"));
        let ran = run(stress.args(mistake.command()).current_dir(&folder), &b""[..]);
        let verdict = mistake.summary.split(':').next().unwrap();
        assert!(ran.code == Some(1) && ran.out.starts_with(verdict), "{mistake}: {ran:?}");

        let [input, answer] = ["small.in", "small.out"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        has(&ran.out, &[&format!("\n\n{input}\n"), "to reproduce:"]);
        assert_eq!(hintstream(mode, &input).ok(), answer);
        let counts = hintstream(&format!("validate {mode}"), &input).ok();
        let counts: Vec<usize> = counts.split(' ').filter_map(|word| word.parse().ok()).collect();
        let size = if mode == "bulls" { counts[1] / 2 } else { counts[1] };
        let (most_cases, most_size) = mistake.smallest.unwrap();
        assert!(counts[0] <= most_cases && size <= most_size, "{mistake} shrank only to:\n{input}");
    }
}

fn stress_script(options: &str, script: &str, folder: &Path) -> Ran {
    on_script_in(folder, command(&format!("stress {options}")), script)
}

#[test]
fn every_judge_is_sent_only_valid_input() {
    let folder = tempfile::tempdir().unwrap();
    for (judge, mode) in tried_judges() {
        let script = format!(
            "cat >in && \"$0\" validate {mode} --judge {judge} in >/dev/null && \"$0\" {mode} --judge {judge} in"
        );
        has(
            &stress_script(
                &format!("{mode} --judge {judge} --runs 10 --timeout 30"),
                &script,
                folder.path(),
            )
            .ok(),
            &["10 random inputs"],
        );
    }
}

#[test]
fn a_fault_that_only_random_input_shows_is_shrunk_and_reproduced() {
    let folder = tempfile::tempdir().unwrap();
    let ran = stress_script("mines --seed 5 --timeout 30", "\"$0\" | sed 's/^3/4/'", folder.path());
    let input = ran.out.split("\n\n").nth(1).unwrap();
    assert!(
        input.matches('*').count() == 3 && input.matches(['*', '.']).count() <= 6,
        "{}",
        ran.out
    );

    let commands: Vec<&str> = ran.out.split("to reproduce:\n").nth(1).unwrap().lines().collect();
    let shell = |line: &str| run(std::process::Command::new("sh").args(["-c", line]), &b""[..]);
    has(&shell(commands[0]).ok(), &["\n4"]);
    has(commands[1], &["--seed 5", "--timeout 30"]);
    assert_eq!(shell(&commands[1].replacen("hintstream", HINTSTREAM.as_str(), 1)).out, ran.out);
}

#[test]
fn a_command_that_cannot_start_is_wrong_usage() {
    for program in ["./no-such-solution", "testdata/uva/sample.in"] {
        let ran = hintstream(&format!("stress mines -- {program}"), "");
        ran.fails(2, &["cannot run", program]);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn saving_never_overwrites() {
    for taken in ["case.1.in", "case.1.out"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(taken), "mine").unwrap();
        stress_script("mines --save case.1", "true", folder.path())
            .fails(2, &[taken, "never overwrites"]);
        assert_eq!(fs::read_to_string(folder.path().join(taken)).unwrap(), "mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn full_pipes_neither_deadlock_nor_fill_the_report() {
    let folder = tempfile::tempdir().unwrap();
    let noisy = "head -c 300000 /dev/zero >&2; \"$0\" bulls";
    has(&stress_script("bulls --runs 1 --timeout 30", noisy, folder.path()).ok(), &["passed: "]);
    for (script, timeout, words) in [
        // Only on the first corner case, so that there is nothing to shrink.
        ("cat >in; grep -qx '1 1' in && yes; \"$0\" bulls in", 30.0, "endless output"),
        ("yes >&2", 0.1, "timeout (still running after 0.1 s)"),
        ("exec <&- >&- 2>&-; sleep 60", 0.1, "timeout"),
        ("\"$0\" bulls; printf 'oops\\033' >&2; exit 3", 30.0, "crash (exit status: 3)"),
    ] {
        let ran = stress_script(&format!("bulls --timeout {timeout}"), script, folder.path());
        assert!(
            ran.code == Some(1)
                && ran.out.starts_with(words)
                && ran.out.len() < 5000
                && !ran.out.contains('\x1b'),
            "{ran:?}"
        );
    }
}

fn recorded(folder: &Path) -> Vec<Pid> {
    let pids = fs::read_to_string(folder.join("pids")).unwrap_or_default();
    pids.lines().map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap()).collect()
}

/// Starts a child, and a grandchild that leaves the process group. Both hold the pipes open.
const SPAWNS: &str = "sleep 600 & echo $! >>pids; setsid sh -c 'sleep 600 & echo $! >>pids'";

#[test]
#[cfg(target_os = "linux")]
fn no_process_is_left_behind() {
    for (rest, timeout, code) in [("\"$0\" bulls", 30.0, 0), ("sleep 600", 0.3, 1)] {
        let folder = tempfile::tempdir().unwrap();
        let ran = stress_script(
            &format!("bulls --runs 1 --timeout {timeout}"),
            &format!("{SPAWNS}; {rest}"),
            folder.path(),
        );
        let pids = recorded(folder.path());
        assert!(ran.code == Some(code) && pids.len() >= 2, "{ran:?}");
        assert!(pids.into_iter().all(|pid| test_kill_process(pid).is_err()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_is_one_after_a_signal() {
    let_ctrl_c_reach_children();
    for signal in [Signal::INT, Signal::TERM] {
        let folder = tempfile::tempdir().unwrap();
        let mut stress = command("stress mines --timeout 600 -- sh -c")
            .arg(format!("{SPAWNS}; wait"))
            .current_dir(&folder)
            .spawn()
            .unwrap();
        for _ in (0..6000).take_while(|_| recorded(folder.path()).len() < 2) {
            std::thread::sleep(Duration::from_millis(10));
        }
        kill_process(Pid::from_child(&stress), signal).unwrap();
        assert_eq!(stress.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_eq!(
            recorded(folder.path())
                .into_iter()
                .filter(|&pid| test_kill_process(pid).is_err())
                .count(),
            2
        );
    }
}
