//! A folder with a report for each solution, to hand back.

use crate::workbench::test_set::{make_empty_folder, write_new};
use crate::workbench::text::shown;
use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};

/// In bytes. File systems take 255.
const LONGEST_NAME: usize = 200;

pub struct ReportFolder {
    files: Vec<PathBuf>,
}

impl ReportFolder {
    pub fn new(folder: &Path, solutions: &[PathBuf]) -> io::Result<ReportFolder> {
        make_empty_folder(folder, "--reports")?;
        let mut taken = HashSet::new();
        let mut files = Vec::new();
        for name in names(solutions) {
            let mut file = format!("{name}.txt");
            let mut number = 1;
            // Some file systems do not tell letter case apart.
            while taken.contains(&file.to_lowercase()) {
                number += 1;
                file = format!("{name}-{number}.txt");
            }
            taken.insert(file.to_lowercase());
            files.push(folder.join(file));
        }
        Ok(ReportFolder { files })
    }

    pub fn write(&self, solution: usize, report: &str) -> io::Result<()> {
        write_new(&self.files[solution], report.as_bytes())
    }
}

/// Each path without the folders that all share, so that `a/Main.java` and `b/Main.java` differ.
fn names(solutions: &[PathBuf]) -> Vec<String> {
    let paths: Vec<Vec<String>> = solutions.iter().map(|path| parts(path)).collect();
    let is_shared =
        |&at: &usize| paths.iter().all(|path| at + 1 < path.len() && path[at] == paths[0][at]);
    let shared = (0..).take_while(is_shared).count();
    paths.iter().map(|path| file_name(&path[shared..].join("_"))).collect()
}

fn parts(path: &Path) -> Vec<String> {
    let named = path.components().filter(|part| matches!(part, Component::Normal(_)));
    named.map(|part| shown(part.as_ref())).collect()
}

fn file_name(name: &str) -> String {
    // It should be neither hidden nor taken for an option.
    let mut name = name.trim_start_matches(['.', '-']).replace('\\', "_");
    while name.len() > LONGEST_NAME {
        name.pop();
    }
    if name.is_empty() { "report".into() } else { name }
}
