//! An input that a solution is tried on, with its answer.

use crate::problem::case::Case;
use crate::problem::parts::Problem;
use crate::problem::test_set::solve;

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
    pub fn of(problem: &Problem, cases: Vec<Case>) -> TestInput {
        let text = problem.render(&cases);
        let answer = solve(problem, &text).expect("generated input is well-formed");
        TestInput { file: None, text, answer, cases: Some(cases) }
    }
}
