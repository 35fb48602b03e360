//! The LeetCode drivers of docs/workbench.md, taken from that page and run under `stress`.

use crate::harness::{command, has, hintstream, optional, run};
use crate::support::compiler::compile;
use std::process::Command;

fn driver(language: &str) -> &'static str {
    let page = include_str!("../../docs/workbench.md");
    page.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
}

fn passes(folder: &tempfile::TempDir, solution: &str) {
    let mut stress = command(&format!("stress bulls --runs 3 --timeout 30 -- {solution}"));
    has(&run(stress.current_dir(folder), &b""[..]).ok(), &["passed: "]);
}

fn is_installed(tool: &str) -> bool {
    optional(tool, Command::new(tool).arg("--version").output().is_ok())
}

#[test]
fn rust() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("solution.rs"), hintstream("bundle leetcode", "").ok())
        .unwrap();
    compile(folder.path(), "driver.rs", driver("rust"), "rustc -O -D warnings {}").unwrap();
    passes(&folder, "./main");
}

#[test]
fn cpp() {
    let solution = "class Solution { public: string getHint(string secret, string guess) {
        long bulls = 0, shared = 0;
        for (size_t at = 0; at < secret.size(); at++) bulls += secret[at] == guess[at];
        for (char digit = '0'; digit <= '9'; digit++)
            shared += min(count(secret.begin(), secret.end(), digit), count(guess.begin(), guess.end(), digit));
        return to_string(bulls) + 'A' + to_string(shared - bulls) + 'B';
    } };";
    if is_installed("g++") {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("solution.cpp"), solution).unwrap();
        compile(folder.path(), "driver.cpp", driver("cpp"), "g++ -Wall -Werror {}").unwrap();
        passes(&folder, "./main");
    }
}

#[test]
fn python() {
    let solution = "class Solution:
    def getHint(self, secret: str, guess: str) -> str:
        bulls = sum(held == guessed for held, guessed in zip(secret, guess))
        return f'{bulls}A{sum((Counter(secret) & Counter(guess)).values()) - bulls}B'
";
    if is_installed("python3") {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("solution.py"), solution).unwrap();
        std::fs::write(folder.path().join("driver.py"), driver("python")).unwrap();
        passes(&folder, "python3 driver.py");
    }
}
