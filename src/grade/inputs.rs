//! The inputs that a solution is tried on, with their answers: ours, or those that `--cases` names.

use crate::check::check;
use crate::problem::{Case, Invalid, Judge, Problem};
use crate::text::{about, shown};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct TestInput {
    /// Its name, if it is the user's own.
    pub file: Option<String>,
    pub text: Vec<u8>,
    pub answer: Vec<u8>,
    /// `None` if it does not follow the statement, and so cannot be shrunk.
    pub cases: Option<Vec<Case>>,
}

impl TestInput {
    pub fn of(problem: Problem, cases: Vec<Case>) -> TestInput {
        let text = problem.render(&cases);
        let answer = problem.solve(&text).expect("generated input is well-formed");
        TestInput { file: None, text, answer, cases: Some(cases) }
    }
}

/// The inputs, and notes on them.
#[derive(Default)]
pub struct GivenSet {
    pub inputs: Vec<TestInput>,
    /// On each `NAME.out` that is not the right answer.
    pub wrong_answers: Vec<String>,
    /// On each `NAME.in` that can be solved, but breaks the statement.
    pub invalid_inputs: Vec<String>,
}

pub fn read_given(judge: &'static Judge, file_or_folder: &Path) -> io::Result<GivenSet> {
    let problem = judge.problem;
    let mut set = GivenSet::default();
    let paths = if file_or_folder != Path::new("-") && file_or_folder.is_dir() {
        input_files(file_or_folder)?
    } else {
        vec![file_or_folder.into()]
    };
    for path in paths {
        let mut text = Vec::new();
        let (name, read) = match path.to_str() {
            Some("-") => ("<stdin>".into(), io::stdin().read_to_end(&mut text)),
            _ => (shown(&path), File::open(&path).and_then(|mut file| file.read_to_end(&mut text))),
        };
        read.map_err(about(&path, "cannot read"))?;
        let answer =
            problem.solve(&text).map_err(|error| io::Error::other(format!("{name}:{error}")))?;
        if is_named_as_input(&path) {
            set.wrong_answers.extend(note_on_answer(judge, &text, &path.with_extension("out")));
        }
        // A function never sees the quotes and labels around its arguments.
        if let Problem::Bulls(pairs) = problem
            && pairs.is_function
            && let Some(arguments) = pairs.read_leniently(&text)
        {
            text = problem.render(&arguments);
        }
        let mut cases = None;
        if let Err(Invalid::Violation(place, words)) = problem.validate(&mut &text[..]) {
            set.invalid_inputs.push(format!(
                "{name} breaks the statement at line {}, so a right solution may fail on it: {words}",
                place.line
            ));
        } else {
            cases = Some(problem.read_cases(&text)).filter(|cases| !cases.is_empty());
        }
        set.inputs.push(TestInput { file: Some(name), text, answer, cases });
    }
    Ok(set)
}

fn is_named_as_input(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
}

fn input_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder, "cannot read"))? {
        let entry = entry.map_err(about(folder, "cannot read"))?;
        let path = entry.path();
        // A Mac leaves a `._NAME` beside each file that it copies.
        let is_litter = entry.file_name().as_encoded_bytes().starts_with(b"._");
        if is_named_as_input(&path) && !is_litter && path.is_file() {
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
    let comparison = check(judge, true, &mut input, &mut file).ok()?;
    let wrong = comparison.remarks(false).into_iter().next()?;
    Some(format!("{} is itself wrong, so the right answer is used: {wrong}", shown(answer)))
}
