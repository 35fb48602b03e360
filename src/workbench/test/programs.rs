//! A result for each program that was handed in. Nothing chooses among them, since the best of a
//! folder may be a member's and not the team's.

use super::entry::Entry;
use super::examine;
use super::options::Options;
use super::outcome::{Outcome, Untested};
use super::role::{self, Role};
use super::verdict::Verdict;
use crate::workbench::runner::files::unread::{LANGUAGES, Unread};
use crate::workbench::runner::files::{HandIn, SolutionFiles};
use crate::workbench::runner::languages::toolchain;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::runner::source::SourceFile;
use crate::workbench::runner::trouble::Trouble;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Results {
    /// At least one, and the best first.
    pub programs: Vec<Tested>,
    /// A note that names the generators and the unit tests.
    pub passed_over: Option<String>,
    /// For whoever runs the test, and not for a student.
    pub remarks: Vec<String>,
}

pub struct Tested {
    /// Its path inside the folder, if it lies in one.
    pub program: Option<PathBuf>,
    pub result: Result<Outcome, Untested>,
}

impl Results {
    pub fn of_one(options: Options, result: Result<Outcome, Untested>) -> Results {
        let programs = vec![Tested::new(options, None, result)];
        Results { programs, passed_over: None, remarks: Vec::new() }
    }

    pub fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.programs.iter().filter_map(|tested| tested.result.as_ref().ok())
    }

    pub fn has_verdict(&self) -> bool {
        self.outcomes().next().is_some()
    }
}

impl Tested {
    fn new(options: Options, program: Option<&Path>, result: Result<Outcome, Untested>) -> Tested {
        // A signal may have cut any of its runs short.
        let result = options.launcher.check_signal().map_err(Untested::from).and(result);
        Tested { program: program.map(PathBuf::from), result }
    }

    fn rank(&self) -> Option<(bool, u64, u64)> {
        let outcome = self.result.as_ref().ok()?;
        Some((outcome.verdict == Verdict::Accepted, outcome.passed, outcome.right_values))
    }
}

pub fn test(options: Options, hand_in: &HandIn) -> Results {
    let mut results = match SolutionFiles::read(hand_in) {
        Ok(handed_in) if handed_in.is_folder() => of_folder(options, &handed_in),
        Ok(handed_in) => Results::of_one(options, of_file(options, &handed_in)),
        Err(why) => Results::of_one(options, Err(why.into())),
    };
    if results.has_verdict() {
        results.remarks.extend(options.launcher.strength.gap().map(String::from));
    }
    results
}

fn of_file(options: Options, handed_in: &SolutionFiles) -> Result<Outcome, Untested> {
    let Some(file) = handed_in.files.first() else {
        let why = format!("not a source file in {LANGUAGES}\na command goes after `--`");
        return Err(Untested::NoSolution(why));
    };
    Ok(examine::entry(options, &Entry::of(options, handed_in, file)?)?)
}

fn of_folder(options: Options, handed_in: &SolutionFiles) -> Results {
    let mut files = entry_points(options, handed_in);
    let mut unread: Vec<&(PathBuf, Unread)> = handed_in.unread.iter().collect();
    let mut paths: Vec<&Path> = files.iter().map(|file| file.inner_path.as_path()).collect();
    paths.extend(unread.iter().map(|(path, _)| path.as_path()));
    let wanted: Vec<&Path> = options.entries.iter().flat_map(|glob| glob.among(&paths)).collect();
    let mut remarks = Vec::new();
    if !wanted.is_empty() {
        files.retain(|file| wanted.contains(&file.inner_path.as_path()));
        unread.retain(|(path, _)| wanted.contains(&path.as_path()));
    } else if !options.entries.is_empty() {
        remarks.push("--entry matches none of its programs".into());
    }

    let (kept, passed_over) = without_tools(candidates(options, handed_in, &files));
    let counts_all = options.counts_all || kept.len() + unread.len() > 1;
    let options = Options { counts_all, ..options };
    let mut programs = Vec::new();
    for Candidate { path, entry, .. } in kept {
        let result = entry.and_then(|entry| examine::entry(options, &entry));
        programs.push(Tested::new(options, Some(path), result.map_err(Untested::from)));
    }
    programs.extend(not_read(&unread));
    if programs.is_empty() {
        return Results::of_one(options, Err(no_program(handed_in)));
    }
    programs.sort_by_key(|tested| Reverse(tested.rank()));
    Results { programs, passed_over, remarks }
}

/// The files in which a program may start, as far as their text shows.
fn entry_points<'a>(options: Options, handed_in: &'a SolutionFiles) -> Vec<&'a Arc<SourceFile>> {
    let imported = handed_in.imported_scripts();
    let may_start = |file: &&Arc<SourceFile>| {
        let toolchain = toolchain(file.language);
        // Python itself imports `__init__.py`, with its package.
        let is_script = toolchain.imports.is_some() && !file.path.ends_with("__init__.py");
        options.driver(file).is_some()
            || (toolchain.is_entry)(file)
            || (is_script && !imported.contains(&file.inner_path))
    };
    handed_in.files.iter().filter(may_start).collect()
}

struct Candidate<'a> {
    path: &'a Path,
    entry: Result<Entry, Trouble>,
    role: Role,
}

fn candidates<'a>(
    options: Options,
    handed_in: &SolutionFiles,
    files: &[&'a Arc<SourceFile>],
) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for file in files {
        let entry = Entry::of(options, handed_in, file);
        let role = match &entry {
            Ok(entry) if files.len() > 1 => role::of(options, entry),
            _ => Role::Program,
        };
        if role != Role::NoMain {
            candidates.push(Candidate { path: &file.inner_path, entry, role });
        }
    }
    candidates
}

/// Takes out the generators and the unit tests if another program is left, and names them.
fn without_tools(all: Vec<Candidate>) -> (Vec<Candidate>, Option<String>) {
    let (programs, tools): (Vec<Candidate>, Vec<Candidate>) =
        all.into_iter().partition(|candidate| candidate.role == Role::Program);
    if programs.is_empty() {
        return (tools, None);
    }
    let in_words = |tool: &Candidate| {
        let role = if tool.role == Role::Generator { "a generator" } else { "unit tests" };
        format!("{} ({role})", quoted(tool.path))
    };
    let tools: Vec<String> = tools.iter().map(in_words).collect();
    (programs, (!tools.is_empty()).then(|| format!("passed over: {}", tools.join(", "))))
}

/// One result for all that may hold a program and was not read.
fn not_read(unread: &[&(PathBuf, Unread)]) -> Option<Tested> {
    let ((path, why), others) = unread.split_first()?;
    let mut words = format!("{} {why}", quoted(path));
    if !others.is_empty() {
        let names: Vec<String> = others.iter().map(|(path, _)| quoted(path)).collect();
        words += &format!("\nalso not read: {}", short_name(names.join(", ")));
    }
    Some(Tested { program: Some(path.clone()), result: Err(Untested::NoSolution(words)) })
}

fn no_program(handed_in: &SolutionFiles) -> Untested {
    Untested::NoSolution(match &handed_in.files[..] {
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
