//! Java ties a file's name to its public class, and starts a class, not a file.

use memchr::memmem;
use std::fs;
use std::io;
use std::path::Path;

pub struct Outline {
    pub public_class: Option<String>,
    /// Where imports may be added: after the package, if there is one.
    pub imports_at: usize,
}

/// Reads the words outside all braces, comments and literals.
pub fn outline(text: &str) -> Outline {
    let mut outline = Outline { public_class: None, imports_at: 0 };
    let (mut rest, mut depth, mut words) = (text, 0, Vec::new());
    let is_letter = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[2..].find(end).map_or(rest.len(), |at| 2 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => rest.find(['\n', '\r']).unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => through("*/"),
            '"' | '\'' => {
                let mut is_escaped = false;
                let closes = |letter: char| {
                    let closes = letter == first && !is_escaped;
                    is_escaped = letter == '\\' && !is_escaped;
                    closes
                };
                rest[1..].find(closes).map_or(rest.len(), |at| at + 2)
            }
            _ if is_letter(first) => rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        let (token, after) = rest.split_at(length);
        match first {
            ';' if words.first() == Some(&"package") => {
                outline.imports_at = text.len() - after.len()
            }
            '{' => depth += 1,
            '}' => depth -= 1,
            _ if depth > 0 || !is_letter(first) => {}
            _ if words.contains(&"public")
                && matches!(words.last(), Some(&("class" | "interface" | "enum" | "record"))) =>
            {
                outline.public_class.get_or_insert(token.into());
            }
            _ => words.push(token),
        }
        if matches!(first, ';' | '{') {
            words.clear();
        }
        rest = after;
    }
    outline
}

/// The full names of the compiled classes under `folder` that mention `method`.
pub fn classes_with(method: &str, folder: &Path) -> io::Result<Vec<String>> {
    // A name as it stands in a class file's constant pool.
    let constant = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            classes
                .extend(classes_with(method, &path)?.iter().map(|class| format!("{name}.{class}")));
        } else if path.extension().is_some_and(|ending| ending == "class")
            && memmem::find(&fs::read(&path)?, &constant).is_some()
        {
            classes.push(name.into());
        }
    }
    classes.sort();
    Ok(classes)
}
