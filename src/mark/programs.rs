//! A result for each program that was handed in. Nothing chooses among them, since the best of a
//! folder may be a member's and not the team's.
//!
//! No build file is read: students' are of many kinds, and often stale.

use super::role::{self, Role};
use super::{Outcome, examine_command, forms};
use crate::error::{Error, Result, is_for_lack_of_room};
use crate::grade::Options;
use crate::handin::{HandIn, LANGUAGES, SolutionFiles, Unread};
use crate::text::short_name;
use crate::toolchain::SourceFile;
use glob::Pattern;
use std::cmp::Reverse;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, mem};

#[derive(Default)]
pub struct Results {
    /// At least one, and the best first.
    pub programs: Vec<Tested>,
    /// On all of them.
    pub notes: Vec<String>,
    /// The same, for whoever runs the test and not for a student.
    pub remarks: Vec<String>,
}

pub struct Tested {
    /// Its path inside the folder, if it lies in one.
    pub program: Option<PathBuf>,
    pub result: Result<Outcome>,
}

impl Results {
    fn add(&mut self, options: Options, program: Option<&Path>, result: Result<Outcome>) {
        // A signal may have cut any of its runs short.
        let result = options.launcher.check_signal().and(result);
        self.programs.push(Tested { program: program.map(PathBuf::from), result });
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.programs.iter().filter_map(|tested| tested.result.as_ref().ok())
    }

    pub fn has_verdict(&self) -> bool {
        self.outcomes().next().is_some()
    }
}

pub fn of_command(options: Options, command: &[OsString]) -> Results {
    let mut results = Results::default();
    results.add(options, None, examine_command(options, command));
    results
}

pub fn of_hand_in(options: Options, hand_in: &HandIn) -> Results {
    let mut results = Results::default();
    match SolutionFiles::read(hand_in) {
        Ok(handed_in) if handed_in.is_folder() => add_folder(&mut results, options, &handed_in),
        Ok(handed_in) => results.add(options, None, of_file(options, &handed_in)),
        Err(why) => results.add(options, None, Err(unread(why))),
    }
    results.programs.sort_by_key(|tested| Reverse(tested.result.as_ref().ok().map(Outcome::marks)));
    if results.has_verdict() {
        results.remarks.extend(options.launcher.strength.gap().map(String::from));
    }
    results
}

fn unread(why: Unread) -> Error {
    match why {
        Unread::Io(error) if is_for_lack_of_room(&error) => Error::FullDisk,
        Unread::Io(_) => Error::Io(io::Error::other(why.to_string())),
        _ => Error::NoSolution(format!("it {why}")),
    }
}

fn of_file(options: Options, handed_in: &SolutionFiles) -> Result<Outcome> {
    let Some(file) = handed_in.files.first() else {
        let why = format!("not a source file in {LANGUAGES}\na command goes after `--`");
        return Err(Error::NoSolution(why));
    };
    forms::test(options, &handed_in.source(file))
}

fn add_folder(results: &mut Results, options: Options, handed_in: &SolutionFiles) {
    let mut files = entry_points(options, handed_in);
    let mut unread: Vec<&(PathBuf, Unread)> = handed_in.unread.iter().collect();
    let mut paths: Vec<&Path> = files.iter().map(|file| file.inner_path.as_path()).collect();
    paths.extend(unread.iter().map(|(path, _)| path.as_path()));
    let wanted: Vec<&Path> =
        options.entries.iter().flat_map(|entry| named_by(entry, &paths)).collect();
    if !wanted.is_empty() {
        files.retain(|file| wanted.contains(&file.inner_path.as_path()));
        unread.retain(|(path, _)| wanted.contains(&path.as_path()));
    } else if !options.entries.is_empty() {
        results.remarks.push("--entry matches none of its programs".into());
    }

    if files.len() > 1 {
        results.notes.extend(keep_programs(options, handed_in, &mut files));
    }

    let stop_after = options.stop_after.filter(|_| files.len() + unread.len() == 1);
    for file in files {
        let result = forms::test(Options { stop_after, ..options }, &handed_in.source(file));
        results.add(options, Some(&file.inner_path), result);
    }
    if let [(path, why), others @ ..] = &unread[..] {
        results.add(options, Some(path), Err(not_read(path, why, others)));
    } else if results.programs.is_empty() {
        results.add(options, None, Err(no_program(handed_in)));
    }
}

/// The files in which a program may start, as far as their text shows.
fn entry_points<'a>(options: Options, handed_in: &'a SolutionFiles) -> Vec<&'a Arc<SourceFile>> {
    let imported = handed_in.imported_scripts();
    let may_start = |file: &&Arc<SourceFile>| {
        // Python itself imports `__init__.py`, with its package.
        let is_script =
            file.language.toolchain().imports.is_some() && !file.path.ends_with("__init__.py");
        options.driver(file).is_some()
            || file.is_entry()
            || (is_script && !imported.contains(&file.inner_path))
    };
    handed_in.files.iter().filter(|file| !file.is_alias).filter(may_start).collect()
}

/// The path that is printed as `entry`. If there is none, it is a pattern, and any folders may come
/// before what it matches.
fn named_by<'a>(entry: &str, paths: &[&'a Path]) -> Vec<&'a Path> {
    let entry = entry.trim_start_matches("./");
    if let Some(path) = paths.iter().find(|path| short_name(path) == entry) {
        return vec![path];
    }
    let entry = entry.to_lowercase();
    let pattern = Pattern::new(&entry).unwrap_or_default();
    let matches = |path: &&Path| {
        let path = path.to_string_lossy().to_lowercase();
        let ends = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
        ends.chain([path.as_str()]).any(|end| end == entry || pattern.matches(end))
    };
    paths.iter().copied().filter(matches).collect()
}

/// Generators and unit tests go only if another program is left. Returns the notes that name them.
fn keep_programs(
    options: Options,
    handed_in: &SolutionFiles,
    files: &mut Vec<&Arc<SourceFile>>,
) -> Vec<String> {
    let roles: Vec<Role> =
        files.iter().map(|file| role::of(options, &handed_in.source(file))).collect();
    let has_program = roles.contains(&Role::Program);
    let mut notes = Vec::new();
    for (file, role) in mem::take(files).into_iter().zip(roles) {
        let note = |role: &str| format!("{} was passed over as {role}", quoted(&file.inner_path));
        match role {
            Role::NoMain => {}
            Role::Generator if has_program => notes.push(note("a generator")),
            Role::UnitTests if has_program => notes.push(note("unit tests")),
            _ => files.push(file),
        }
    }
    notes
}

fn not_read(first: &Path, why: &Unread, others: &[&(PathBuf, Unread)]) -> Error {
    let mut words = format!("{} {why}", quoted(first));
    if !others.is_empty() {
        let names: Vec<String> = others.iter().map(|(path, _)| quoted(path)).collect();
        words += &format!("\nalso not read: {}", short_name(names.join(", ")));
    }
    Error::NoSolution(words)
}

fn no_program(handed_in: &SolutionFiles) -> Error {
    Error::NoSolution(match &handed_in.files[..] {
        [] => format!("it holds no program in {LANGUAGES}\nask for the solution's source"),
        [first, others @ ..] => format!(
            "no program starts in it: {} has no `main`{}\nask for one that reads the input",
            quoted(&first.inner_path),
            if others.is_empty() { "" } else { ", and nor has any other source" }
        ),
    })
}

fn quoted(path: &Path) -> String {
    format!("`{}`", short_name(path))
}
