//! Building a program from its source, for the tests and the benchmark.

use std::path::{Path, PathBuf};
use std::process::Command;

/// Builds `source` in `folder` with `line`, in which `{}` stands for `file`.
pub fn compile(folder: &Path, file: &str, source: &str, line: &str) -> Result<PathBuf, String> {
    std::fs::write(folder.join(file), source).unwrap();
    let mut words = line.split(' ').map(|word| word.replace("{}", file));
    let built = Command::new(words.next().unwrap())
        .args(words)
        .args(["-o", "main"])
        .current_dir(folder)
        .output();
    match built {
        Ok(built) if built.status.success() => Ok(folder.join("main")),
        Ok(built) => Err(format!("{line}:\n{}", String::from_utf8_lossy(&built.stderr))),
        Err(error) => Err(format!("{line}: {error}")),
    }
}
