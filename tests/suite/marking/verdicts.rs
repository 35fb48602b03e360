//! What must never be blamed on a solution, or on its input, by `test` or by `stress`.

use crate::harness::*;
use std::process::Command;

fn script(mut start: Command, options: &str, script: &str) -> Ran {
    start.args(options.split(' '));
    on_script(start, script).0
}

#[test]
#[ignore = "it sleeps"]
fn one_stall_is_no_timeout() {
    for tool in ["test", "stress"] {
        let stalls = "[ -e once ] || { : >once; sleep 60; }; \"$0\" bulls";
        script(command(tool), "bulls --runs 1 --timeout 2", stalls).ok();
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_is_one_stall_of_a_source_file() {
    // It stalls on the first run that takes the byte out of this pipe, and on no other.
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("once");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let mut pipe = std::fs::File::options().read(true).write(true).open(&path).unwrap();
    std::io::Write::write_all(&mut pipe, b"x").unwrap();
    let stalls =
        format!("char byte; if (read(open({path:?}, O_NONBLOCK), &byte, 1) == 1) pause();");
    std::fs::write(folder.path().join("a.c"), starting_with(&stalls)).unwrap();
    // A confined run can read what a search path names.
    let mut test = command("test dotcpp --runs 0 a.c");
    let report = run(test.env("CPATH", &path).current_dir(&folder), &b""[..]).ok();
    has(&report, &["accepted: "]);
    assert_eq!(rustix::io::ioctl_fionread(&pipe), Ok(0));
}

#[test]
#[ignore = "it sleeps"]
fn a_slow_start_is_allowed_unless_a_limit_is_given() {
    let slow = "sleep 1.1; \"$0\" bulls --judge aoj";
    has(&script(command("stress"), "--judge aoj --runs 0", slow).ok(), &["passed: ", "s to start"]);
    assert!(
        script(command("stress"), "--judge aoj --runs 0 --timeout 0.3", slow)
            .out
            .starts_with("timeout")
    );
}

#[test]
#[ignore = "it sleeps"]
fn the_judges_limit_is_on_cpu_time_and_a_sleeper_has_twice_as_long() {
    gets("accepted", "dotcpp", "a.c", starting_with("usleep(1200000);"));
    gets("timeout", "dotcpp", "a.c", starting_with("sleep(3);"));
}

#[test]
fn standard_input_is_a_file_and_the_stack_has_room_for_large_arrays() {
    script(command("stress"), "bulls --runs 1 --timeout 30", "[ -f /dev/stdin ] && \"$0\" bulls")
        .ok();
    let maps = "volatile char room[20 << 20]; room[0] = 0;
        if (mmap(0, 1, PROT_READ, MAP_PRIVATE, 0, 0) == MAP_FAILED) abort();";
    gets("accepted", "mines", "a.c", starting_with(maps).replace("<fcntl.h>", "<sys/mman.h>"));
}

#[test]
fn a_failure_that_does_not_repeat_keeps_its_verdict() {
    let once = "[ -e once ] || { : >once; exit 1; }; \"$0\" bulls";
    script(command("test"), "bulls --format json", once).row_is("crash: unsteady");
    has(&script(command("stress"), "bulls --timeout 30", once).out, &["crash", "another result"]);
}

#[test]
fn the_inputs_reach_the_limits() {
    for (judge, most) in [("aoj", 12_001), ("leetcode", 500)] {
        let counts = format!("cat >in; wc -l <in >>lines; \"$0\" {judge} in");
        let (ran, folder) =
            on_script(command(&format!("stress {judge} --runs 0 --timeout 30")), &counts);
        let lines = std::fs::read_to_string(folder.path().join("lines")).unwrap();
        let longest = lines.split_whitespace().map(|count| count.parse::<u32>().unwrap()).max();
        assert!(ran.code == Some(0) && longest >= Some(most), "{lines}");
    }
}

#[test]
fn signals_that_were_ignored_do_no_harm() {
    let hangs_up = "kill -HUP $(ps -o ppid= -p $PPID 2>/dev/null || cut -d' ' -f4 /proc/$PPID/stat); \"$0\" bulls";
    has(
        &script(
            under("trap '' HUP", HINTSTREAM.as_str()),
            "stress bulls --runs 1 --timeout 30",
            hangs_up,
        )
        .ok(),
        &["passed: "],
    );
    // Unlike some shells, perl passes an ignored SIGCHLD on.
    let mut perl = Command::new("perl");
    if has_tool("perl", "-e1") {
        perl.args(["-e", "$SIG{CHLD} = 'IGNORE'; exec @ARGV", HINTSTREAM.as_str()]);
        has(
            &script(perl, "stress bulls --timeout 30", "\"$0\" bulls; exit 3").out,
            &["crash (exit status: 3)"],
        );
    }
}

#[test]
fn stress_refuses_early_and_escapes_what_it_echoes() {
    let folder = tempfile::tempdir().unwrap();
    run(command("stress mines --save no/such -- touch ran").current_dir(&folder), &b""[..])
        .fails(2, &["no/such.in: cannot write"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    for (dashes, target) in [("", "mines"), ("--", "mines --judge uva")] {
        hintstream(&format!("stress mines {dashes} tests/solutions/fields.c"), "")
            .fails(2, &[&format!("hintstream test {target} tests/solutions/fields.c")]);
    }
    let ran = script(
        command("stress"),
        "bulls --timeout 30",
        "echo first >&2; seq 9000 >&2; exit 1 # \x1b[2J",
    );
    has(&ran.out, &["  first\n", "  9000\n", "\\x1b[2J"]);
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn inputs_after_the_first_failure_are_never_made() {
    let ran = script(command("test"), "mines --runs 4000000000", "\"$0\" | tr 2 1");
    assert!(ran.code == Some(1) && ran.out.starts_with("wrong answer"), "{ran:?}");
}

#[test]
fn a_result_that_changes_from_run_to_run_is_unsteady() {
    let mostly = "cat >in; echo >>runs; [ $(($(wc -l <runs) % 5)) = 0 ] && exec \"$0\" in; exit 3";
    let other_output = "echo >>runs; wc -l <runs";
    for (changing, summary) in
        [(mostly, "crash: unsteady"), (other_output, "wrong answer: unsteady")]
    {
        script(command("test"), "mines --runs 0 --format json", changing).row_is(summary);
    }
}

#[test]
fn a_control_that_passes_once_by_chance_gives_no_cause() {
    // It crashes on every run but the first that has no `0 0`.
    let script = "cat >in; grep -qx '0 0' in || [ -e once ] || ! grep -qx '[.][*][.]' in || [ $(wc -l <in) != 4 ] ||
        { : >once; exec \"$0\" in; }; exit 3";
    let (ran, folder) = on_script(command("test mines --format json"), script);
    ran.row_is("crash");
    assert!(folder.path().join("once").exists());
}

#[test]
#[ignore = "it sleeps"]
fn spinning_on_other_judges_input_costs_no_cause() {
    // Without `0 0` it would wait for ever.
    let waits = "cat >in; tail -n 1 in | grep -q '^0 0$' || sleep 600; \"$0\" in | tr 2 1";
    script(command("test"), "mines --format json", waits).row_is("wrong answer: overlap");
}
