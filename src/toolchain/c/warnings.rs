//! Picks the likely mistakes out of what GCC and Clang say with `-Wall`, and leaves out style.

use crate::problem::Language;
use crate::text::{before, has_any};
use crate::toolchain::place::Copies;
use crate::toolchain::tokens::start_with;
use crate::toolchain::{Diagnostic, Kind, SourceLine, Target, ToldWhen};

pub const FLAGS: &str = "-Wall -Wempty-body -Wvla";

struct Mistake {
    /// A warning with one of these, in its words or its flag, is of this mistake.
    marks: &'static [&'static str],
    is_undefined: bool,
    advice: &'static str,
}

const MISSING_RETURN: &[&str] = &[
    "control reaches end",
    "no return statement",
    "with no value",
    "does not return a value",
    "should return a value",
];

/// The surest first.
const MISTAKES: &[Mistake] = &[
    Mistake {
        marks: &["assignment used as truth value", "assignment as a condition"],
        is_undefined: false,
        advice: "`=` stores a value; to compare, write `==`",
    },
    Mistake {
        marks: &[
            "comparison with string literal",
            "comparison against a string literal",
            "to ‘char’ from ‘char *’",
            "assigning to 'char' from 'char[",
        ],
        is_undefined: false,
        advice: "write one character in single quotes: `'*'`, not `\"*\"`",
    },
    Mistake {
        marks: &["between pointer and integer", "-Wint-conversion"],
        is_undefined: false,
        advice: "this mixes a string or an array with a number or a character",
    },
    Mistake {
        marks: &["[-Wformat=]", "[-Wformat]", "-Wformat-insufficient-args"],
        is_undefined: true,
        advice: "each `%` must fit its argument; `scanf` needs `&` before a number or a character",
    },
    Mistake {
        marks: &["uninitialized]"],
        is_undefined: true,
        advice: "set the variable before you read it: a local variable does not start at 0",
    },
    Mistake {
        marks: &["-Warray-bounds", "-Waggressive-loop", "-Wstringop-overflow", "-Wfortify-source"],
        is_undefined: true,
        advice: "in an array of size N, an index goes from 0 to N - 1",
    },
    Mistake {
        marks: &["-Wreturn-local-addr", "-Wreturn-stack-address"],
        is_undefined: true,
        advice: "a local array is lost when its function returns: use `malloc`",
    },
    Mistake {
        marks: MISSING_RETURN,
        is_undefined: true,
        advice: "end the function with `return` and its result; in `main`, write `return 0;`",
    },
    Mistake {
        marks: &["-Wsequence-point", "-Wunsequenced"],
        is_undefined: true,
        advice: "put the `++`, `--` or `=` in its own statement",
    },
    Mistake {
        marks: &["-Wempty-body"],
        is_undefined: false,
        advice: "delete the `;` after the condition: with it, the next statement always runs",
    },
    Mistake {
        marks: &["mathematical meaning", "with boolean expression"],
        is_undefined: false,
        advice: "compare two things at a time, as in `0 <= i && i < n`",
    },
    Mistake {
        marks: &["-Wmemset-", "-Wsizeof-pointer-memaccess", "-Wsizeof-array-argument"],
        is_undefined: false,
        advice: "`memset` takes the array, the value and then the size in bytes",
    },
    Mistake {
        marks: &["-Wmultichar"],
        is_undefined: false,
        advice: "single quotes hold one character; a line end is `'\\n'`",
    },
    Mistake {
        marks: &["-Wunused-comparison", "statement with no effect", "statement has no effect"],
        is_undefined: false,
        advice: "this does nothing; to store a value, write `=`",
    },
];

/// A warning about one of the solution's own files.
pub struct PlacedWarning<'a> {
    pub place: SourceLine,
    /// With its flag, such as `[-Wformat]`, at the end.
    pub text: &'a str,
}

pub fn warnings_in<'a>(
    messages: &'a str,
    copies: &Copies,
) -> impl Iterator<Item = PlacedWarning<'a>> {
    messages.lines().filter_map(|line| {
        let (location, text) = line.split_once(": warning: ")?;
        Some(PlacedWarning { place: copies.place(location)?, text })
    })
}

/// The likely mistakes in the solution's own files, the surest first.
pub fn likely_mistakes(messages: &str, copies: &Copies, has_driver: bool) -> Vec<Diagnostic> {
    let mut found: Vec<(usize, Diagnostic)> = Vec::new();
    for PlacedWarning { place, text } in warnings_in(messages, copies) {
        let Some(rank) = MISTAKES.iter().position(|mistake| has_any(text, mistake.marks)) else {
            continue;
        };
        if is_never_run(&place, has_driver) || is_address_of_array(text) {
            continue;
        }
        // In C, a missing `return` is undefined only if the caller uses the value. That of `main` is
        // always used, as the exit code.
        let may_be_harmless = place.file.language == Language::C
            && has_any(text, MISSING_RETURN)
            && !is_in_main(&place);
        let mistake = &MISTAKES[rank];
        let when = if has_any(text, &["-Wmaybe-", "-Wsometimes-"]) {
            ToldWhen::Confirmed
        } else if mistake.is_undefined && !may_be_harmless {
            ToldWhen::Always
        } else {
            ToldWhen::Failure
        };
        let warning = Diagnostic::at(Kind::Mistake(when), without_flag(text), Some(place));
        found.push((rank, warning.with_help(mistake.advice)));
    }
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, warning)| warning).collect()
}

/// A driver renames the solution's own `main`, and never calls it.
pub fn is_never_run(place: &SourceLine, has_driver: bool) -> bool {
    has_driver && is_in_main(place)
}

fn is_in_main(SourceLine { file, line }: &SourceLine) -> bool {
    let mut tokens = file.tokens();
    tokens.retain(|token| token.depth == 0);
    for definition in tokens.split_inclusive(|token| token.text == "}") {
        let Some([name, _]) = definition.windows(2).find(|pair| start_with(pair, &["main", "("]))
        else {
            continue;
        };
        let closing_brace = definition[definition.len() - 1];
        let lines_of_main = file.line_of(*name)..=file.line_of(closing_brace);
        if lines_of_main.contains(line) {
            return true;
        }
    }
    false
}

pub fn without_flag(text: &str) -> &str {
    before(text, " [-W")
}

/// `scanf("%s", &row)` passes the right address under another type.
fn is_address_of_array(text: &str) -> bool {
    text.contains("-Wformat") && text.contains("char (*)[")
}

/// What old textbooks and Windows teach, and a judge may refuse. Not every compiler warns of it.
pub fn bad_habits(target: Target) -> Vec<Diagnostic> {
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
