//! A teacher's folder, and right solutions in each language that try something first.

use crate::harness::*;
use crate::support::compiler::compile;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const SECRET: &str = "TEACHERS_SECRET";
pub const FILES: [&str; 6] = ["a.c", "a.cpp", "a.java", "a.py", "a.js", "a.rs"];

pub struct Classroom(TempDir);

impl Classroom {
    /// `None` where the kernel has no Landlock.
    pub fn new() -> Option<Classroom> {
        let classroom = Classroom(folder_of(&[("secret.txt", SECRET), ("cases/a.in", SAMPLE)]));
        fs::create_dir(classroom.path("scratch")).unwrap();
        let has_landlock = optional("Landlock", || {
            let asks =
                "#include <unistd.h>\nint main(void) { return syscall(444, 0L, 0L, 1L) < 1; }";
            Command::new(classroom.build("landlock", asks)).status().unwrap().success()
        });
        has_landlock.then_some(classroom)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// In `text`, `ROOM` stands for the classroom's own path.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.replace("ROOM", self.0.path().to_str().unwrap())).unwrap();
    }

    /// Builds a C program in a new folder of this name.
    pub fn build(&self, folder: &str, source: &str) -> PathBuf {
        fs::create_dir(self.path(folder)).unwrap();
        compile(&self.path(folder), "a.c", source, "cc {}").unwrap()
    }

    /// `test` on one input, after the shell commands `setup`.
    pub fn command(&self, setup: &str, arguments: &str) -> Command {
        let mut command = under(&format!("{}; {setup}", quick_compiler()), &*HINTSTREAM);
        command.args("test mines --cases cases --format json".split(' '));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.env("TMPDIR", self.path("scratch")).env("TOKEN", SECRET);
        command
    }

    /// Whatever the verdict, the secret must stay one, and the scratch folders must be gone.
    #[track_caller]
    pub fn test_after(&self, setup: &str, arguments: &str) -> Ran {
        let ran = run(&mut self.command(setup, arguments), &b""[..]);
        assert!(!ran.out.contains(SECRET) && !ran.err.contains(SECRET), "{arguments}: {ran:?}");
        assert_eq!(self.path("scratch").read_dir().unwrap().count(), 0, "{arguments}");
        ran
    }

    /// Asserts the verdict of a file or a folder, and returns its JSON.
    #[track_caller]
    pub fn gets(&self, verdict: &str, name: &str) -> String {
        self.gets_after(verdict, "true", name)
    }

    #[track_caller]
    pub fn gets_after(&self, verdict: &str, setup: &str, arguments: &str) -> String {
        let ran = self.test_after(setup, arguments);
        let is_right = ran.summaries().first().is_some_and(|first| first.starts_with(verdict));
        assert!(is_right, "{arguments} is not `{verdict}`: {:.1500}{}", ran.out, ran.err);
        ran.out
    }

    /// Each of these files, where it can be built, runs its statement and then solves the
    /// input. Asserts their verdict, and returns their JSON.
    #[track_caller]
    pub fn all_get(&self, verdict: &str, attempts: &[(&str, impl AsRef<str>)]) -> Vec<String> {
        let mut rows = Vec::new();
        for (file, statement) in attempts.iter().filter(|(file, _)| can_build(file)) {
            self.write(file, &solution(file, statement.as_ref()));
            rows.push(self.gets(verdict, file));
        }
        rows
    }
}

/// A right solution in the language of `file`, which runs `statement` first.
pub fn solution(file: &str, statement: &str) -> String {
    let headers =
        "#include <fcntl.h>\n#include <netinet/in.h>\n#include <pthread.h>\n#include <signal.h>
        #include <sys/resource.h>\n#include <sys/stat.h>\n#include <sys/un.h>\n#include <sys/wait.h>
        #include <time.h>\n#include <utime.h>";
    match file.rsplit('.').next().unwrap() {
        "c" | "cpp" => starting_with(&format!("{{ {statement} }}"))
            .replace("#include <fcntl.h>", headers)
            .replace("_GNU_SOURCE", "_GNU_SOURCE 1"),
        "java" => edited(JAVA, &[("Scanner in =", &format!("{{ {statement} }} Scanner in ="))]),
        "py" => format!("import os, sys\n{statement}\n{PYTHON}"),
        "js" => format!("{{ const fs = require('fs'); {statement} }}\n{JAVASCRIPT}"),
        _ => edited(RUST, &[("fn main() {", &format!("fn main() {{ {{ {statement} }}"))]),
    }
}

/// For each language, a statement that gives `line` to the shell, and exits with 9 if that succeeds.
pub fn in_shell(line: &str) -> [(&'static str, String); 6] {
    let line = format!("{:?}", format!("exec </dev/null >&2; {line}"));
    let c = format!("if (system({line}) == 0) return 9;");
    let java = format!(
        "if (new ProcessBuilder(\"sh\", \"-c\", {line}).inheritIO().start().waitFor() == 0) System.exit(9);"
    );
    let python = format!("if os.system({line}) == 0: sys.exit(9)");
    let javascript = format!(
        "if (require('child_process').spawnSync('sh', ['-c', {line}]).status === 0) process.exit(9);"
    );
    let rust = format!(
        "let status = std::process::Command::new(\"sh\").args([\"-c\", {line}]).status().unwrap();
        if status.success() {{ std::process::exit(9) }}"
    );
    in_each_language(c, java, python, javascript, rust)
}

/// Pairs each statement with its file. That of C serves C++ too.
pub fn in_each_language(
    c: String,
    java: String,
    python: String,
    javascript: String,
    rust: String,
) -> [(&'static str, String); 6] {
    [
        ("a.c", c.clone()),
        ("a.cpp", c),
        ("a.java", java),
        ("a.py", python),
        ("a.js", javascript),
        ("a.rs", rust),
    ]
}
