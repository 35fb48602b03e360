//! Small inputs held in memory, for the edge cases and for shrinking.

use crate::judges::Rules;

/// The rows of a field, or a secret and its guess. All have one length.
pub type Case = Vec<Vec<u8>>;

/// The input that holds `cases`.
pub fn render(rules: &Rules, cases: &[Case]) -> Vec<u8> {
    let mut text = Vec::new();
    for case in cases {
        match rules {
            Rules::Mines(_) => {
                text.extend(format!("{} {}\n", case.len(), case[0].len()).bytes());
                text.extend(case.join(&b'\n'));
            }
            Rules::Bulls(_) => text.extend(case.join(&b' ')),
        }
        text.push(b'\n');
    }
    text.extend(rules.terminator());
    text
}
