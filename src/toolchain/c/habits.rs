//! What old textbooks and Windows teach, and a judge may refuse. Not every compiler warns of it.

use crate::toolchain::compilation::Target;
use crate::toolchain::diagnostic::{Diagnostic, Kind, ToldWhen};
use crate::toolchain::place::SourceLine;
use crate::toolchain::tokens::start_with;

pub fn warnings(target: Target) -> Vec<Diagnostic> {
    let file = &target.source.entry;
    let mut warnings = Vec::new();
    // A driver never calls the solution's own `main`.
    if target.driver.is_some() {
        return warnings;
    }
    // What stands under an `#if` may not be compiled.
    let mut open_conditions: usize = 0;
    for three in file.tokens().windows(3) {
        let mut warn = |when: ToldWhen, message: &str, advice: &'static str| {
            let place = SourceLine::of(file, file.line_of(three[1]));
            warnings
                .push(Diagnostic::at(Kind::Mistake(when), message, Some(place)).with_help(advice));
        };
        let is_pause =
            three[2].literal().is_some_and(|text| text.to_lowercase().starts_with("pause"));
        if three[0].text == "#" && three[1].text.starts_with("if") {
            open_conditions += 1;
        } else if start_with(three, &["#", "endif"]) {
            open_conditions = open_conditions.saturating_sub(1);
        } else if start_with(three, &["void", "main", "("]) {
            let advice = "write `int main`, and end it with `return 0;`";
            warn(ToldWhen::ExitCode, "`void main` gives a random exit code", advice);
        } else if start_with(three, &["system", "("]) && is_pause && open_conditions == 0 {
            let advice =
                "delete it: nobody presses a key at a judge, and some judges forbid `system`";
            warn(ToldWhen::Always, "`system(\"pause\")` works only on Windows", advice);
        }
    }
    warnings
}
