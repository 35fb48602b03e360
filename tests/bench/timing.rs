//! Running and timing whole processes.

use crate::support::compiler::compile;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use tempfile::TempDir;

pub const HINTSTREAM: &str = env!("CARGO_BIN_EXE_hintstream");

pub struct Job {
    program: PathBuf,
    arguments: Vec<String>,
    input: PathBuf,
    piece: Option<usize>,
}

impl Job {
    pub fn program(program: &Path, input: &Path) -> Job {
        Job { program: program.into(), arguments: Vec::new(), input: input.into(), piece: None }
    }

    pub fn hintstream(arguments: &[&str], input: &Path) -> Job {
        let arguments = arguments.iter().map(|word| word.to_string()).collect();
        Job { arguments, ..Job::program(HINTSTREAM.as_ref(), input) }
    }

    /// This benchmark, run again as one of its rivals.
    pub fn rival(arguments: &[&str], input: &Path) -> Job {
        Job {
            program: std::env::current_exe().unwrap(),
            ..Job::hintstream(&[&["rival"], arguments].concat(), input)
        }
    }

    pub fn in_pieces(self, bytes: usize) -> Job {
        Job { piece: Some(bytes), ..self }
    }
}

pub struct Bench {
    data: TempDir,
}

impl Bench {
    /// In Cargo's own folder, which is on a disk as a user's files are.
    pub fn new() -> Bench {
        fs::create_dir_all(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Bench { data: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap() }
    }

    /// Needs GNU's `df`.
    pub fn file_system(&self) -> Option<String> {
        let df = Command::new("df").arg("--output=fstype").arg(self.data.path()).output().ok()?;
        Some(String::from_utf8(df.stdout).ok()?.lines().nth(1)?.into())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.data.path().join(name)
    }

    pub fn generate(&self, name: &str, options: &str) -> PathBuf {
        let file = File::create(self.path(name)).unwrap();
        assert!(
            Command::new(HINTSTREAM)
                .arg("gen")
                .args(options.split(' '))
                .stdout(file)
                .status()
                .unwrap()
                .success()
        );
        self.path(name)
    }

    pub fn compile(&self, file: &str, source: &str, command: &str) -> PathBuf {
        let folder = self.path(file);
        fs::create_dir(&folder).unwrap();
        compile(&folder, file, source, &format!("{command} {{}}")).unwrap()
    }

    /// Checks that the jobs print the same, and returns its size. It is left in the file `output`.
    pub fn agree(&self, jobs: &[&Job]) -> u64 {
        let mut outputs = jobs.iter().map(|job| {
            self.seconds(job);
            fs::read(self.path("output")).unwrap()
        });
        let first = outputs.next().unwrap();
        assert!(outputs.all(|output| output == first), "the outputs differ");
        first.len() as u64
    }

    pub fn fastest<const N: usize>(&self, runs: usize, jobs: [&Job; N]) -> [f64; N] {
        // So that the disk is idle.
        rustix::fs::sync();
        let mut best = [f64::INFINITY; N];
        for _ in 0..runs {
            for (best, job) in best.iter_mut().zip(jobs) {
                *best = best.min(self.seconds(job));
            }
        }
        best
    }

    fn seconds(&self, job: &Job) -> f64 {
        let _ = fs::remove_file(self.path("output"));
        let mut command = Command::new(&job.program);
        command.args(&job.arguments).stdout(File::create(self.path("output")).unwrap());
        // Cargo's library path would slow every program's start.
        command.env_remove("LD_LIBRARY_PATH");
        let (stdin, text) = match job.piece {
            Some(_) => (Stdio::piped(), fs::read(&job.input).unwrap()),
            None => (File::open(&job.input).unwrap().into(), Vec::new()),
        };
        let start = Instant::now();
        let mut child = command.stdin(stdin).spawn().unwrap();
        if let (Some(mut pipe), Some(piece)) = (child.stdin.take(), job.piece) {
            text.chunks(piece).for_each(|piece| pipe.write_all(piece).unwrap());
        }
        assert!(child.wait().unwrap().success());
        start.elapsed().as_secs_f64()
    }
}
