//! A folder with a report for each solution, to hand back.

use super::platforms::Student;
use super::table::without_shared_start;
use crate::workbench::test_set::{make_empty_folder, write_new};
use crate::workbench::text::shown;
use std::collections::HashSet;
use std::io;
use std::path::{Component, Path, PathBuf};

/// In bytes. File systems take 255, and `.txt` follows, perhaps with a number.
const LONGEST_NAME: usize = 160;
const LONGEST_ENDING: usize = 80;

pub struct ReportFolder {
    files: Vec<PathBuf>,
}

impl ReportFolder {
    pub fn new(folder: &Path, solutions: &[(&Path, Option<&Student>)]) -> io::Result<ReportFolder> {
        make_empty_folder(folder, "--reports")?;
        let mut taken = HashSet::new();
        let mut files = Vec::new();
        let paths = without_shared_start(solutions.iter().map(|(path, _)| *path).collect());
        for (path, (_, student)) in paths.into_iter().zip(solutions) {
            let (name, ending) = match student {
                // Canvas has hidden the name, and looks for this word.
                Some(student) if student.name.is_empty() => ("anon", &*student.report_ending),
                Some(student) => (&*student.name, &*student.report_ending),
                None => (&*flattened(path), ""),
            };
            let name = file_name(name);
            let ending = cut(ending, LONGEST_ENDING) + ".txt";
            let mut file = format!("{name}{ending}");
            let mut number = 1;
            // Some file systems do not tell letter case apart.
            while taken.contains(&file.to_lowercase()) {
                number += 1;
                file = format!("{name}-{number}{ending}");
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

/// With its folders, so that `a/Main.java` and `b/Main.java` differ.
fn flattened(path: &Path) -> String {
    let named = path.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<String> = named.map(|part| shown(part.as_ref())).collect();
    parts.join("_")
}

fn file_name(name: &str) -> String {
    // It should be neither hidden nor taken for an option.
    let name = cut(name.trim_start_matches(['.', '-']), LONGEST_NAME);
    if name.is_empty() { "report".into() } else { name }
}

fn cut(text: &str, most_bytes: usize) -> String {
    let mut text = text.replace('\\', "_");
    while text.len() > most_bytes {
        text.pop();
    }
    text
}
