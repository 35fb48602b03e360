//! How a plain submission is fitted to its judge.

use crate::runner::Language;

/// A submission to read: one source file for all of a problem's judges.
///
/// A comment line `: usual`, `: other` or `: both` starts a section. The lines of an `other` section
/// are commented out, so that the file is a whole program as it stands.
pub struct Template {
    pub source: &'static str,
    pub is_usual: bool,
    /// A character that stands alone in a literal, and this judge's in its place.
    pub symbol: Option<(char, char)>,
}

impl Template {
    pub fn fill(&self, language: Language) -> String {
        let mark = if language == Language::Python { "#" } else { "//" };
        let (mut text, mut section) = (String::new(), "both");
        for line in self.source.lines() {
            let (margin, code) = line.split_at(line.len() - line.trim_start().len());
            let comment = code.strip_prefix(mark).unwrap_or_default();
            match (comment.strip_prefix(": "), section, self.is_usual) {
                (Some(next), ..) => section = next,
                (None, "usual", false) | (None, "other", true) => {}
                (None, "other", false) if comment.is_empty() => text.push('\n'),
                (None, "other", false) => text += &format!("{margin}{}\n", &comment[1..]),
                _ => text += &format!("{line}\n"),
            }
        }
        let Some((usual, own)) = self.symbol else { return text };
        text.replace(&format!("'{usual}'"), &format!("'{own}'"))
            .replace(&format!("\"{usual}\""), &format!("\"{own}\""))
    }
}
