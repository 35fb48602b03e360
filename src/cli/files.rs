//! The files that the commands write. None takes the place of one that is there.

use crate::problem::{Problem, test_set};
use crate::text::{about, shown};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Writes `NAME.in` and `NAME.out`, which must be new.
pub fn write_pair(name: &Path, text: &[u8], answer: &[u8]) -> io::Result<()> {
    let [input_file, answer_file] = pair_of_files(name);
    write_new(&input_file, text)?;
    write_new(&answer_file, answer)
}

pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(contents));
    written.map_err(about(path, "cannot write"))
}

/// `NAME.in` and `NAME.out`. Unlike `with_extension`, this keeps any dot that is in the name.
pub fn pair_of_files(name: &Path) -> [PathBuf; 2] {
    [".in", ".out"].map(|ending| {
        let mut path = name.as_os_str().to_owned();
        path.push(ending);
        path.into()
    })
}

/// `option` is the one that names the folder.
pub fn make_empty_folder(folder: &Path, option: &str) -> io::Result<()> {
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    if entries.map_err(about(folder, "cannot write"))?.next().is_some() {
        let folder = shown(folder);
        let message =
            format!("{folder} holds files already; {option} needs an empty or new folder");
        return Err(io::Error::other(message));
    }
    Ok(())
}

/// Writes the inputs of `test` as `1.in`, `1.out` and so on, and returns a line on each.
pub fn write_test_set(problem: Problem, seed: u64, folder: &Path) -> io::Result<String> {
    make_empty_folder(folder, "--into")?;
    let mut lines = String::new();
    for (number, named) in (1..).zip(test_set(problem, seed, None)) {
        let text = problem.render(&named.cases);
        write_pair(&folder.join(format!("{number}")), &text, &problem.solve(&text)?)?;
        lines += &format!("{:6} {}\n", format!("{number}.in"), named.name);
    }
    Ok(lines)
}

/// So that `--save` fails at once, and not after a long search.
pub fn check_can_save(name: &Path) -> io::Result<()> {
    for file in pair_of_files(name) {
        if file.symlink_metadata().is_ok() {
            let message = format!("{} exists already; --save never overwrites", shown(&file));
            return Err(io::Error::other(message));
        }
        let written = File::create_new(&file).and_then(|_| fs::remove_file(&file));
        written.map_err(about(&file, "cannot write"))?;
    }
    Ok(())
}
