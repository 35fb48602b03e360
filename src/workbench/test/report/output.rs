//! What is wrong with the output of a failing run.

use crate::library::workspace::Workspace;
use crate::workbench::check::check;
use crate::workbench::problems::difference::Remark;
use crate::workbench::test::solution::Trial;

/// The main fault first.
pub fn remarks(failure: &Trial, colour: bool) -> Vec<Remark> {
    let mut remarks = failure.report.remarks(colour);
    if failure.is_mislabelled() && !failure.has_right_values() {
        remarks.splice(..0, wrong_value_past_labels(failure, colour));
    }
    remarks
}

/// The first wrong value, as `check` would find it if the labels were right.
fn wrong_value_past_labels(failure: &Trial, colour: bool) -> Option<Remark> {
    let judge = failure.report.judge;
    let mut values = failure.actual.iter();
    let mut mended = Vec::new();
    for line in failure.input.answer.split_inclusive(|&byte| byte == b'\n') {
        if judge.problem.testing.values(line).is_empty() {
            mended.extend(line);
        } else if let Some(values) = values.next() {
            mended.extend(values.iter().chain(b"\n"));
        } else {
            break;
        }
    }
    let report =
        check(&mut Workspace::new(), judge, &mut &failure.input.text[..], &mut &mended[..]);
    let remark = report.ok()?.remarks(colour).into_iter().next()?;
    // The number of the output line would be that of the mended output.
    Some(Remark { output_line: None, ..remark })
}
