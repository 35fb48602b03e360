//! Large output to a file, which is written in aligned blocks, with room reserved for each.

use crate::harness::*;
use rustix::process::{Pid, Signal, kill_process};
use std::fs::{self, File};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

/// The usual folder for temporary files may be in memory.
fn folder_on_disk() -> TempDir {
    fs::create_dir_all(env!("CARGO_TARGET_TMPDIR")).unwrap();
    TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

/// Commands that each print several blocks in `folder`, with what they print into a pipe.
fn jobs(folder: &Path) -> [(&'static str, String); 3] {
    let [fields, pairs] = ["gen mines --bytes 9M", "gen bulls --length 1..9 --bytes 9M"];
    fs::write(folder.join("fields"), hintstream(fields, "").ok()).unwrap();
    fs::write(folder.join("pairs"), hintstream(pairs, "").ok()).unwrap();
    [fields, "mines fields", "bulls pairs"]
        .map(|job| (job, run(command(job).current_dir(folder), &b""[..]).ok()))
}

/// All of `cases` for the job that writes on a second thread, and for the others `thinned` ones.
fn for_job<T>(job: &str, cases: impl IntoIterator<Item = T>) -> Vec<T> {
    if job == "mines fields" { cases.into_iter().collect() } else { thinned(cases).collect() }
}

/// `@` in `script` stands for the command.
fn shell(folder: &Path, script: &str, job: &str) -> Ran {
    let script = script.replace('@', &format!("\"$0\" {job}"));
    run(Command::new("sh").args(["-c", &script, HINTSTREAM.as_str()]).current_dir(folder), &b""[..])
}

fn assert_nothing_is_reserved(path: &Path) {
    let metadata = path.metadata().unwrap();
    // A file system rounds up, and counts its own index. XFS keeps more for a file that grows.
    let is_xfs = rustix::fs::statfs(path).unwrap().f_type == 0x5846_5342;
    assert!(is_xfs || metadata.blocks() * 512 < metadata.len() + (64 << 10), "{metadata:?}");
}

#[test]
fn a_file_gets_what_a_pipe_gets_at_any_offset() {
    let folder = folder_on_disk();
    let out = folder.path().join("out");
    for (job, answer) in jobs(folder.path()) {
        for (script, before, after) in for_job(
            job,
            [
                ("printf old >out; @ >>out", "old", ""),
                ("{ printf first; @; printf last; } >out", "first", "last"),
                ("@ >out; printf last >>out; @ 1<>out", "", "last"),
            ],
        )
        .into_iter()
        .chain([("@ >out", "", "")])
        {
            shell(folder.path(), script, job).ok();
            assert!(fs::read_to_string(&out).unwrap() == [before, &answer, after].concat());
            assert_nothing_is_reserved(&out);
        }
    }
}

#[test]
fn a_cap_on_the_size_keeps_all_that_fits() {
    let folder = folder_on_disk();
    let out = folder.path().join("out");
    for (job, answer) in jobs(folder.path()) {
        // In blocks of 512 bytes: before and after the second thread starts, and in the last write.
        for blocks in for_job(job, [1, 1024, 1100, 4200, answer.len() / 512 - 1]) {
            let script = format!("trap '' XFSZ; ulimit -f {blocks}; @ >out");
            shell(folder.path(), &script, job).fails(2, &["cannot write the output"]);
            assert!(fs::read_to_string(&out).unwrap() == answer[..512 * blocks]);
            assert_nothing_is_reserved(&out);
        }
    }
}

#[test]
fn a_signal_ends_the_run_and_leaves_nothing_reserved() {
    let_ctrl_c_reach_children();
    let folder = folder_on_disk();
    let out = folder.path().join("out");
    for signal in [Signal::INT, Signal::TERM].repeat(if is_full() { 10 } else { 4 }) {
        let file = File::create_new(&out).unwrap();
        let mut child = command("gen mines --bytes 2G").stdout(file).spawn().unwrap();
        while out.metadata().unwrap().len() < 4 << 20 {
            assert!(child.try_wait().unwrap().is_none());
        }
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal.as_raw()));
        assert_nothing_is_reserved(&out);
        fs::remove_file(&out).unwrap();
    }
}
