//! Which of a folder's programs is marked. Runs decide, and where they cannot, nothing is marked.
//!
//! A *contender* is an entry point that gets a line of the sample's answer right, or does not compile.

use super::entry::{self, Entry, OnSample};
use super::options::Options;
use super::outcome::{Outcome, Untested};
use super::verdict::Verdict;
use super::wiring::Attempt;
use crate::workbench::language::Language;
use crate::workbench::runner::files::SolutionFiles;
use crate::workbench::runner::files::unread::LANGUAGES;
use crate::workbench::runner::shortening::short_name;
use crate::workbench::runner::source::{Source, SourceFile};
use crate::workbench::runner::trouble::Trouble;
use std::cmp::Reverse;
use std::sync::Arc;

const MOST_ENTRY_POINTS: usize = 30;
const MOST_NAMES: usize = 5;
const CHOOSE: &str = "name the one to mark with --entry";
const NO_MAIN: &str = "has no `main`";
const UNIT_TESTS: &str = "holds unit tests";

/// Takes an entry point through the whole test.
pub type WholeTest = fn(Options, &Entry) -> Result<Outcome, Trouble>;

struct Tried {
    entry: Entry,
    role: Role,
    /// Known once it has been through the whole test.
    verdict: Option<Verdict>,
}

/// The words follow the file's name.
#[derive(PartialEq, Eq)]
enum Role {
    NoEntryPoint(&'static str),
    Other(&'static str),
    Contender,
}

pub fn mark(
    options: Options,
    handed_in: &SolutionFiles,
    test: WholeTest,
) -> Result<Outcome, Untested> {
    let mut files: Vec<&Arc<SourceFile>> = handed_in.files.iter().collect();
    files.retain(|file| entry::is_possible(options, file));
    files.sort_by_key(|file| file.path.iter().count());

    let mut chosen = files.clone();
    chosen.retain(|file| options.entry.is_some_and(|glob| glob.matches(&file.inner_path)));
    let mut tried = try_all(options, handed_in, &chosen)?;
    let is_chosen = tried.iter().any(Tried::is_entry_point);
    if !is_chosen {
        tried = try_all(options, handed_in, &files)?;
    }
    let unread = note_on_unread(handed_in);
    if !tried.iter().any(Tried::is_entry_point) {
        return Err(Untested::NoSolution(
            unread.unwrap_or_else(|| no_entry_point(handed_in, &tried)),
        ));
    }

    let (marked, mut outcome) = match (test_contenders(options, &mut tried, test), &unread) {
        (Err(Untested::NoSolution(why)), Some(unread)) => {
            return Err(Untested::NoSolution(format!("{why}; also, {unread}")));
        }
        (result, _) => result?,
    };
    let name = tried.remove(marked).name();
    if let Some(unread) = &unread
        && outcome.verdict != Verdict::Accepted
        && !is_chosen
    {
        // What was not read may be the real solution, and this only a draft.
        let verdict = outcome.verdict;
        return Err(Untested::NoSolution(format!(
            "{unread}. Beside it, {name} gets {verdict}; --entry marks that"
        )));
    }
    tried.retain(Tried::is_entry_point);
    if tried.is_empty() {
        outcome.facts.insert(0, format!("{name} was marked"));
    } else {
        outcome.notes.insert(0, format!("{name} was marked, of {} entry points", tried.len() + 1));
        outcome.facts.insert(0, format!("the other entry points: {}", results(&tried)));
    }
    if options.entry.is_some() && !is_chosen {
        outcome.facts.push("--entry matches none of its entry points".into());
    }
    outcome.notes.extend(unread.filter(|_| !is_chosen));
    Ok(outcome)
}

fn try_all(
    options: Options,
    handed_in: &SolutionFiles,
    files: &[&Arc<SourceFile>],
) -> Result<Vec<Tried>, Untested> {
    if files.len() > MOST_ENTRY_POINTS {
        return Err(Untested::NoSolution(format!(
            "it holds {} programs, and at most {MOST_ENTRY_POINTS} are tried; {CHOOSE}, or give each student's work by itself",
            files.len()
        )));
    }
    let mut tried = Vec::new();
    for file in files {
        let entry = Entry::of(options, handed_in, file)?;
        let role = if file.is_of_unit_tests() {
            role_of_tests(entry.on_sample(options))?
        } else if files.len() == 1 {
            Role::Contender
        } else {
            let on_sample = entry.on_sample(options).map_err(|trouble| of_rival(&entry, trouble));
            role(&entry.source, on_sample?)
        };
        tried.push(Tried { entry, role, verdict: None });
    }
    Ok(tried)
}

fn role(source: &Source, on_sample: OnSample) -> Role {
    let Attempt { score, run, .. } = match on_sample {
        OnSample::NoMain => return Role::NoEntryPoint(NO_MAIN),
        OnSample::DoesNotCompile => return Role::Contender,
        OnSample::Ran(attempt) => *attempt,
    };
    let is_silent = run.process.ending.is_success() && run.process.output.is_empty();
    if score.right_lines > 0 {
        Role::Contender
    } else if is_silent && is_named_by_another_script(source) {
        Role::NoEntryPoint("is a module")
    } else if is_silent {
        Role::Other("prints nothing")
    } else if run.has_finished() {
        Role::Other("gets nothing right")
    } else {
        Role::Other(run.fault())
    }
}

/// A solution may carry its own tests, so one that passes the sample is a solution.
fn role_of_tests(on_sample: Result<OnSample, Trouble>) -> Result<Role, Trouble> {
    match on_sample {
        Ok(OnSample::Ran(attempt)) if attempt.score.is_accepted => Ok(Role::Contender),
        Err(trouble) if !trouble.is_of_this_build() => Err(trouble),
        _ => Ok(Role::NoEntryPoint(UNIT_TESTS)),
    }
}

fn is_named_by_another_script(source: &Source) -> bool {
    let name = source.entry.path.file_stem().unwrap_or_default().to_string_lossy();
    matches!(source.language(), Language::Python | Language::JavaScript)
        && source.others.iter().any(|other| other.text.contains(&*name))
}

/// An entry point that cannot be tried may be a contender, so the others cannot settle the mark.
fn of_rival(entry: &Entry, trouble: Trouble) -> Trouble {
    if !trouble.is_of_this_build() {
        return trouble;
    }
    let name = quoted_name(&entry.source.entry);
    Trouble::Lacks(format!("{name} cannot be tried: {trouble}. Or {CHOOSE}"))
}

/// Returns the index of the one that is marked, with its outcome.
fn test_contenders(
    options: Options,
    tried: &mut [Tried],
    test: WholeTest,
) -> Result<(usize, Outcome), Untested> {
    let entry_points = tried.iter().filter(|tried| tried.is_entry_point()).count();
    let contenders = tried.iter().filter(|tried| tried.role == Role::Contender).count();
    let options = Options { counts_all: options.counts_all || contenders > 1, ..options };
    let mut outcomes: Vec<(usize, Outcome)> = Vec::new();
    for (index, tried) in tried.iter_mut().enumerate() {
        if tried.role == Role::Contender || (entry_points == 1 && tried.is_entry_point()) {
            let named =
                |trouble| if entry_points > 1 { of_rival(&tried.entry, trouble) } else { trouble };
            let outcome = test(options, &tried.entry).map_err(named)?;
            tried.verdict = Some(outcome.verdict);
            outcomes.push((index, outcome));
        }
    }
    if outcomes.iter().any(|(_, outcome)| outcome.verdict != outcomes[0].1.verdict) {
        return Err(Untested::NoSolution(format!(
            "its programs get different verdicts: {}; {CHOOSE}, or give each student's work by itself",
            results(tried)
        )));
    }
    let best = outcomes
        .into_iter()
        .min_by_key(|(_, outcome)| Reverse((outcome.passed, outcome.right_values)));
    best.ok_or_else(|| {
        Untested::NoSolution(format!(
            "none of its programs answers the sample: {}; {CHOOSE}",
            results(tried)
        ))
    })
}

impl Tried {
    fn is_entry_point(&self) -> bool {
        !matches!(self.role, Role::NoEntryPoint(_))
    }

    fn in_words(&self) -> String {
        let name = self.name();
        match (self.verdict, &self.role) {
            (Some(verdict), _) => format!("{name} gets {verdict}"),
            (None, Role::NoEntryPoint(words) | Role::Other(words)) => format!("{name} {words}"),
            (None, Role::Contender) => name,
        }
    }

    fn name(&self) -> String {
        quoted_name(&self.entry.source.entry)
    }
}

fn quoted_name(file: &SourceFile) -> String {
    format!("`{}`", short_name(&file.inner_path))
}

fn results(tried: &[Tried]) -> String {
    let entry_points = tried.iter().filter(|tried| tried.is_entry_point());
    let results: Vec<String> = entry_points.map(Tried::in_words).collect();
    results.join(", ")
}

fn note_on_unread(handed_in: &SolutionFiles) -> Option<String> {
    let ((path, why), others) = handed_in.unread.split_first()?;
    let more = if others.is_empty() {
        String::new()
    } else {
        format!(", one of {} files that were not read,", others.len() + 1)
    };
    Some(format!("`{}`{more} {why}", short_name(path)))
}

fn no_entry_point(handed_in: &SolutionFiles, tried: &[Tried]) -> String {
    if handed_in.files.is_empty() {
        return format!("it holds no program in {LANGUAGES}; ask for the solution's source");
    }
    let what_it_is = |file: &Arc<SourceFile>| {
        let tried = tried.iter().find(|tried| tried.entry.source.entry.path == file.path);
        let untried = if file.is_of_unit_tests() { UNIT_TESTS } else { NO_MAIN };
        tried.map_or_else(|| format!("{} {untried}", quoted_name(file)), Tried::in_words)
    };
    let mut files: Vec<String> = handed_in.files.iter().take(MOST_NAMES).map(what_it_is).collect();
    if handed_in.files.len() > MOST_NAMES {
        files.push(format!("and so on for {} more", handed_in.files.len() - MOST_NAMES));
    }
    format!("no program starts in it: {}; ask for one that reads the input", files.join(", "))
}
