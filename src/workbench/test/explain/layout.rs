//! The cause for a solution whose text around the values is wrong.

use crate::workbench::problems::cause::Cause;
use crate::workbench::test::outcome::Explanation;
use crate::workbench::test::solution::Trial;
use crate::workbench::test::verdict::Verdict;

const ANSWER_ALONE: &str = "print only the answer: delete prompts and debug output";

/// For a solution whose values are right on every input.
pub fn explain(failure: &Trial) -> Explanation {
    let evidence = match failure.verdict {
        Verdict::PresentationError => "the values are right, but spaces or empty lines are wrong",
        _ => "the values are right, but the text around them is wrong",
    };
    let is_list = |line: &[u8]| line.starts_with(b"[") && line.ends_with(b"]");
    let has_list = lines(&failure.process.output).any(is_list);
    let (detail, advice) = if has_list && failure.printed.len() <= failure.expected.len() {
        (
            Some("it prints a list, with its brackets and commas"),
            "print the items of the list, not the list itself",
        )
    } else if has_extra_lines(failure) && failure.verdict != Verdict::PresentationError {
        (Some("it prints more lines than the answer has"), ANSWER_ALONE)
    } else {
        (None, "compare your output with the sample output, character by character")
    };
    Explanation {
        details: Vec::from_iter(detail.map(String::from)),
        ..Explanation::new(Cause::Layout, evidence, advice)
    }
}

/// For a solution with wrong values, which may have lines of words among them too.
pub fn beside_wrong_values(failure: &Trial) -> Option<Explanation> {
    let has_one_answer = failure.has_finished() && failure.printed.len() == failure.expected.len();
    let evidence = "it also prints lines that are not in the answer";
    (has_one_answer && has_extra_lines(failure))
        .then(|| Explanation::new(Cause::Layout, evidence, ANSWER_ALONE))
}

fn has_extra_lines(run: &Trial) -> bool {
    lines(&run.process.output).count() > lines(&run.input.answer).count()
}

/// Those that are not empty.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}
