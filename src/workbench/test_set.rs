//! Inputs with their answers, in memory or as `NAME.in` and `NAME.out` in a folder.

use super::check::check;
use crate::library::workspace::Workspace;
use crate::solve::errors::Error;
use crate::workbench::problems::case::{Case, NamedInput};
use crate::workbench::problems::judge::Judge;
use crate::workbench::problems::problem::Problem;
use crate::workbench::problems::strict::Invalid;
use crate::workbench::text::shown;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct TestInput {
    pub name: String,
    pub text: Vec<u8>,
    pub answer: Vec<u8>,
    /// `None` if it does not follow the statement, and so cannot be shrunk.
    pub cases: Option<Vec<Case>>,
}

impl TestInput {
    pub fn of(problem: &Problem, NamedInput { name, cases }: NamedInput) -> TestInput {
        let text = problem.render(&cases);
        let answer = solve(problem, &text).expect("generated input is well-formed");
        TestInput { name, text, answer, cases: Some(cases) }
    }

    /// Writes `NAME.in` and `NAME.out`, which must be new.
    pub fn save(&self, name: &Path) -> io::Result<()> {
        let [input, answer] = files(name);
        write_new(&input, &self.text)?;
        write_new(&answer, &self.answer)
    }

    /// A generated input never does; a file of the user's may.
    pub fn breaks_statement(&self) -> bool {
        self.cases.is_none()
    }
}

pub fn write_new(path: &Path, contents: &[u8]) -> io::Result<()> {
    let written = File::create_new(path).and_then(|mut file| file.write_all(contents));
    written.map_err(about(path, "cannot write"))
}

fn solve(problem: &Problem, mut text: &[u8]) -> Result<Vec<u8>, Error> {
    let mut answer = Vec::new();
    Workspace::new().solve(problem.mode, &mut text, &mut answer).map(|_| answer)
}

/// `NAME.in` and `NAME.out`. Unlike `with_extension`, this keeps any dot that is in the name.
pub fn files(name: &Path) -> [PathBuf; 2] {
    [".in", ".out"].map(|ending| {
        let mut path = name.as_os_str().to_owned();
        path.push(ending);
        path.into()
    })
}

/// Puts the path, and what was tried, in front of an error.
pub fn about(path: &Path, what: &str) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("{}: {what}: {error}", shown(path)))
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

/// Writes the inputs as `1.in`, `1.out` and so on, and returns a line on each.
pub fn write(
    problem: &Problem,
    inputs: impl Iterator<Item = NamedInput>,
    folder: &Path,
) -> io::Result<String> {
    make_empty_folder(folder, "--into")?;
    let mut lines = String::new();
    for (number, named) in (1..).zip(inputs) {
        let input = TestInput::of(problem, named);
        input.save(&folder.join(format!("{number}")))?;
        lines += &format!("{:6} {}\n", format!("{number}.in"), input.name);
    }
    Ok(lines)
}

/// The inputs in a folder, and notes on them.
#[derive(Default)]
pub struct GivenSet {
    pub inputs: Vec<TestInput>,
    /// On each `NAME.out` that is not the right answer.
    pub wrong_answers: Vec<String>,
    /// On each `NAME.in` that can be solved, but breaks the statement.
    pub invalid_inputs: Vec<String>,
}

pub fn read(judge: &'static Judge, folder: &Path) -> io::Result<GivenSet> {
    let problem = judge.problem;
    let mut set = GivenSet::default();
    for path in input_files(folder)? {
        let name = shown(&path);
        let text = fs::read(&path).map_err(about(&path, "cannot read"))?;
        let answer =
            solve(problem, &text).map_err(|error| io::Error::other(format!("{name}:{error}")))?;
        set.wrong_answers.extend(note_on_answer(judge, &text, &path.with_extension("out")));
        let mut cases = None;
        if let Err(Invalid::Violation(place, words)) = problem.validate(&mut &text[..]) {
            set.invalid_inputs.push(format!(
                "{name} breaks the statement at line {}, so a right solution may fail on it: {words}",
                place.line
            ));
        } else {
            cases = Some(problem.input.read_cases(&text)).filter(|cases| !cases.is_empty());
        }
        set.inputs.push(TestInput { name, text, answer, cases });
    }
    Ok(set)
}

fn input_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder, "cannot read"))? {
        let entry = entry.map_err(about(folder, "cannot read"))?;
        let path = entry.path();
        let is_input = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"));
        // A Mac leaves a `._NAME` beside each file that it copies.
        let is_litter = entry.file_name().as_encoded_bytes().starts_with(b"._");
        if is_input && !is_litter && path.is_file() {
            paths.push(path);
        }
    }
    if paths.is_empty() {
        return Err(io::Error::other(format!("{} holds no NAME.in file", shown(folder))));
    }
    // Shorter names first, so that 2 comes before 10.
    paths.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(paths)
}

/// A note if the file `answer` is there, and is not the answer to `input`.
fn note_on_answer(judge: &'static Judge, mut input: &[u8], answer: &Path) -> Option<String> {
    let mut file = File::open(answer).ok()?;
    let report = check(&mut Workspace::new(), judge, &mut input, &mut file).ok()?;
    let wrong = report.remarks(false).into_iter().next()?;
    Some(format!("{} is itself wrong, so the right answer is used: {wrong}", shown(answer)))
}
