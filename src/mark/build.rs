//! The first stage: builds a program as the judge would. Any `Kind::Error` that it returns makes the
//! verdict `compile error`, even for a program that builds here and is graded. A compiler has the CPU
//! time of `Limits::TOOL`, whatever the judge's limit is. It also picks the advice on an error.

use crate::error::{Error, Result};
use crate::grade::{Options, Solution, missing};
use crate::text::Lookalike;
use crate::toolchain::{
    Build, Checks, Diagnostic, Kind, Program, Refusal, RefusalKind, SourceLine, Target, Token,
    probe,
};

/// The words that say so, if the judge calls a function and `target` has none of that name.
pub fn missing_function(target: Target) -> Option<String> {
    let driver = target.judge.problem.driver(target.language())?;
    let words = format!("it has no `{}`, which {} calls", driver.full_name, target.judge.name);
    target.driver.is_none().then_some(words)
}

/// The program, if it builds here, and what the judge's compiler would say.
pub fn build(options: Options, target: Target) -> Result<(Option<Program>, Vec<Diagnostic>)> {
    let no_function = missing_function(target).filter(|_| options.has_named_judge);
    let no_function = no_function.map(|words| Diagnostic::new(Kind::Error, words));
    // With a `main` of its own, it is still graded, so that the report can say how it does.
    if no_function.is_some() && !target.source.entry.is_entry() {
        return Ok((None, Vec::from_iter(no_function)));
    }
    (options.progress)("compiling");
    let (program, mut diagnostics) = match target.build()? {
        Build::Ready(program) => {
            let diagnostics = as_judged(options, target, program.diagnostics.clone())?;
            (Some(*program), diagnostics)
        }
        Build::Refused(refusal) => (None, not_compiled(target, &refusal)?),
        Build::Unsupported(why) => return Err(why),
    };
    diagnostics.extend(no_function);
    Ok((program, diagnostics))
}

/// What the judge would say of a program that builds here. A `JudgeError` becomes an error if we are sure
/// of it and the judge was named, and otherwise a warning.
fn as_judged(
    Options { judge, has_named_judge, .. }: Options,
    target: Target,
    mut diagnostics: Vec<Diagnostic>,
) -> Result<Vec<Diagnostic>> {
    for each in &mut diagnostics {
        if let Kind::JudgeError { warning, is_certain } = each.kind {
            let would = if is_certain { "would" } else { "may" };
            each.message = format!("{}'s compiler {would} refuse it: {}", judge.name, each.message);
            each.kind =
                if is_certain && has_named_judge { Kind::Error } else { Kind::Warning(warning) };
        }
    }
    if has_named_judge && judge.lacks.contains(&target.language()) {
        let note = format!("{} does not take this language", judge.name);
        diagnostics.push(Diagnostic::note(note));
    }
    if diagnostics.iter().any(|each| each.kind == Kind::Error) {
        let version = probe::version(target, &target.judges_flags())?;
        diagnostics.push(Diagnostic::fact(version));
    }
    Ok(diagnostics)
}

fn not_compiled(target: Target, refusal: &Refusal) -> Result<Vec<Diagnostic>> {
    // It compiles, and is a part of some other program.
    if refusal.kind == RefusalKind::NoMain {
        return Err(Error::Lacks("it has no `main`".into()));
    }
    let mut diagnostics = missing::notes(target, &refusal.messages)?;
    let mut error = (target.toolchain().read_refusal)(refusal).unwrap_or_else(|| {
        let messages = refusal.copies.with_original_names(&refusal.messages);
        diagnostics.push(Diagnostic::new(Kind::Transcript, messages));
        refusal.first_error()
    });
    let usual = error.help.take().map(|help| Diagnostic::new(Kind::Advice, help));
    let advice = error.at.as_ref().and_then(lookalike_behind).or(usual);
    diagnostics.extend([error].into_iter().chain(advice));
    diagnostics.push(probe::version_with_advice(target, &refusal.flags)?);
    Ok(diagnostics)
}

fn lookalike_behind(SourceLine { file, line: error }: &SourceLine) -> Option<Diagnostic> {
    // GCC and Clang take such a character for part of a name, and may stumble only lines later.
    let first_line = if file.language.is_c_or_cpp() { 1 } else { *error };
    file.tokens().into_iter().find_map(|token| {
        let (lookalike, line) = (lookalike_in(token)?, file.line_of(token));
        let other_line = (line != *error).then(|| SourceLine::of(file, line));
        let advice = Diagnostic::at(Kind::Advice, &lookalike.to_string(), other_line);
        (first_line..=*error).contains(&line).then_some(advice)
    })
}

/// A literal may hold any character, but one that a curly quote was meant to close has no end.
fn lookalike_in(token: Token<'_>) -> Option<Lookalike<'_>> {
    let is_literal = token.literal().is_some();
    let opening = token.text.as_bytes()[0];
    if is_literal && token.text.as_bytes()[1..].ends_with(&[opening]) {
        return None;
    }
    let starts = token.text.char_indices().map(|(at, _)| &token.text.as_bytes()[at..]);
    starts.filter_map(Lookalike::starting).find(|found| !is_literal || found.plain == opening)
}

/// For the diagnosis: a build of C or C++ with the sanitizers, if the judge's has none and they work here.
pub fn with_sanitizers(options: Options, target: Target) -> Result<Option<Program>> {
    if !target.language().is_c_or_cpp() || target.judge.sanitizes {
        return Ok(None);
    }
    for checks in [Checks::SanitizersAndFilledLocals, Checks::Sanitizers] {
        let target = Target { checks, ..target };
        match target.build()? {
            Build::Ready(program) => {
                return Ok(starts(options, target, &program)?.then_some(*program));
            }
            Build::Refused(_) => break,
            Build::Unsupported(_) => {}
        }
    }
    Ok(None)
}

/// Whether that build, or else a right program built like it, gets as far as reading. AddressSanitizer
/// cannot under a cap on the address space.
/// The run need not finish, so a tenth of the limit will do.
fn starts(options: Options, target: Target, program: &Program) -> Result<bool> {
    let solution = Solution::new(options, program, Some(target));
    let run = solution.run(&solution.simplest_input(), solution.whole_limit().tenth())?.process;
    Ok(run.has_read_input() || probe::fault(target, &program.flags)?.is_none())
}
