//! Running programs and looking at what they did. It exports all that the tests share.

mod compilers;
mod files;
mod judges;
mod mistakes;
mod rows;
mod solutions;

pub use crate::support::thinning::{is_full, thinned};
pub use compilers::*;
pub use files::*;
pub use judges::*;
pub use mistakes::*;
pub use rows::*;
pub use solutions::*;

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

/// The variable of this name may give the full path of another binary to test, such as the release.
pub static HINTSTREAM: LazyLock<String> = LazyLock::new(|| {
    std::env::var("HINTSTREAM").unwrap_or(env!("CARGO_BIN_EXE_hintstream").into())
});
pub const SAMPLE: &str = include_str!("../../../testdata/uva/sample.in");
pub const SAMPLE_ANSWER: &str = include_str!("../../../testdata/uva/sample.out");

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(output: Output) -> Ran {
        let text = |bytes: Vec<u8>| String::from_utf8(bytes).expect("output is text");
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that succeeded in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, self.err.as_str()), (Some(0), ""), "{:.600}", self.out);
        self.out
    }

    /// Asserts the exit code, and that standard error has each of `words`.
    #[track_caller]
    pub fn fails(&self, code: i32, words: &[&str]) {
        assert_eq!(self.code, Some(code), "{}{:.600}", self.err, self.out);
        assert!(self.err.starts_with("hintstream: "), "{}", self.err);
        has(&self.err, words);
    }
}

#[track_caller]
pub fn has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no `{word}` in:\n{text:.2000}");
    }
}

/// The binary with arguments, split at spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(&*HINTSTREAM);
    command.args(arguments.split_whitespace());
    command
}

pub fn hintstream(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(arguments), input.as_ref())
}

/// `input` may be endless.
pub fn run(command: &mut Command, mut input: impl Read + Send) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may stop reading, and that is not the test's concern.
        scope.spawn(move || io::copy(&mut input, &mut stdin).ok());
        child.wait_with_output().unwrap()
    });
    Ran::of(output)
}

/// `program` after the shell commands `setup`, such as `ulimit`.
pub fn under(setup: &str, program: impl AsRef<Path>) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("{setup}; exec \"$0\" \"$@\"")).arg(program.as_ref());
    command
}

/// Shell commands that cap the address space. Only Linux enforces such a cap.
pub fn address_space(kibibytes: u64) -> String {
    if cfg!(target_os = "linux") { format!("ulimit -v {kibibytes}") } else { "true".into() }
}

/// The first line in which two texts differ, if they do.
pub fn first_difference(expected: &str, actual: &str) -> Option<String> {
    let (mut expected, mut actual) = (expected.split_inclusive('\n'), actual.split_inclusive('\n'));
    let show = |line: Option<&str>| line.map_or("the end".into(), |line| format!("{line:?}"));
    let lines = (1..).map(|number| (number, expected.next(), actual.next()));
    let (number, expected, actual) =
        lines.take_while(|line| line.1.or(line.2).is_some()).find(|line| line.1 != line.2)?;
    Some(format!("line {number}\n  expected {}\n  actual   {}", show(expected), show(actual)))
}

/// A script's `&` hands SIGINT down ignored. Once it has a handler here, children get the default.
pub fn let_ctrl_c_reach_children() {
    let always = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, always).unwrap();
}

/// Prints a line even if the test passes.
pub fn announce(line: &str) {
    // Unlike `eprintln!`, this is not captured.
    io::Write::write_all(&mut io::stderr(), format!("{line}\n").as_bytes()).unwrap();
}

/// Whether `text` is what `pattern` shows. There `…` stands for any text within a line.
pub fn fits(pattern: &[&str], text: &str) -> bool {
    fn fits_line(pattern: &str, line: &str) -> bool {
        let Some((start, rest)) = pattern.split_once('…') else { return pattern == line };
        let Some(line) = line.strip_prefix(start) else { return false };
        (0..=line.len()).any(|at| line.get(at..).is_some_and(|end| fits_line(rest, end)))
    }
    pattern.len() == text.lines().count()
        && pattern.iter().zip(text.lines()).all(|(pattern, line)| fits_line(pattern, line))
}

/// `test` or `stress` on a script of the shell, in `folder`. In the script, `$0` is the binary.
pub fn on_script_in(folder: &Path, mut start: Command, script: &str) -> Ran {
    start.args(["--", "sh", "-c", script, &HINTSTREAM]).current_dir(folder);
    run(&mut start, io::empty())
}

/// The same, in a new folder.
pub fn on_script(start: Command, script: &str) -> (Ran, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (on_script_in(folder.path(), start, script), folder)
}
