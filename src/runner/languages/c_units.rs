//! Where a C or C++ program starts, and which other files of a folder must be linked with it.

use crate::runner::rules::Language;
use crate::runner::source::{Source, SourceFile};
use crate::runner::tokens::start_with;
use std::collections::HashSet;
use std::path::Path;

const HEADER_EXTENSIONS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp"];

pub fn has_main(file: &SourceFile) -> bool {
    Outline::of(file).defined.contains("main")
}

pub fn is_in_main(file: &SourceFile, line: u32) -> bool {
    let mut tokens = file.tokens();
    tokens.retain(|token| token.depth == 0);
    tokens.split_inclusive(|token| token.text == "}").any(|definition| {
        let name = definition.windows(2).find(|pair| start_with(pair, &["main", "("]));
        let (Some(name), Some(closing)) = (name, definition.last()) else { return false };
        (file.line_of(name[0])..=file.line_of(*closing)).contains(&line)
    })
}

pub fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    HEADER_EXTENSIONS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

/// A file is linked if it is named like a header in use, or defines a function that is still only
/// declared. Of two such files, the nearer is taken.
pub fn to_link(source: &Source) -> Vec<&SourceFile> {
    let mut selection = Selection {
        used: Vec::new(),
        unused: source.others.iter().map(|file| Outline::of(file)).collect(),
    };
    selection.add(Outline::of(&source.entry));
    let mut linked = Vec::new();
    while let Some(index) = selection.unused.iter().position(|file| selection.needs(file)) {
        let outline = selection.unused.remove(index);
        linked.push(outline.file);
        selection.add(outline);
    }
    linked
}

struct Selection<'a> {
    /// The entry is the first.
    used: Vec<Outline<'a>>,
    unused: Vec<Outline<'a>>,
}

impl<'a> Selection<'a> {
    /// Adds all that the file includes too.
    fn add(&mut self, outline: Outline<'a>) {
        let includes = outline.includes.clone();
        self.used.push(outline);
        for name in includes {
            let is_named =
                |other: &Outline| other.file.path.file_name() == Path::new(name).file_name();
            if self.used.iter().any(is_named) {
                continue;
            }
            if let Some(index) = self.unused.iter().position(is_named) {
                let included = self.unused.remove(index);
                self.add(included);
            }
        }
    }

    fn needs(&self, other: &Outline) -> bool {
        let is_cpp_for_c =
            other.file.language == Language::Cpp && self.used[0].file.language == Language::C;
        if is_header(&other.file.path) || other.defined.contains("main") || is_cpp_for_c {
            return false;
        }
        let stem = other.file.path.file_stem();
        let namesakes = self.used.iter().map(|used| used.file);
        let namesakes: Vec<&SourceFile> =
            namesakes.filter(|file| file.path.file_stem() == stem).collect();
        if !namesakes.is_empty() {
            return namesakes.into_iter().all(|file| is_header(&file.path));
        }
        other.defined.iter().any(|function| {
            self.used.iter().any(|used| used.declared.contains(function))
                && !self.used.iter().any(|used| used.defined.contains(function))
        })
    }
}

/// A file's includes, and its functions outside all braces.
struct Outline<'a> {
    file: &'a SourceFile,
    includes: Vec<&'a str>,
    declared: HashSet<&'a str>,
    defined: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(file: &'a SourceFile) -> Outline<'a> {
        let mut outline = Outline {
            file,
            includes: Vec::new(),
            declared: HashSet::new(),
            defined: HashSet::new(),
        };
        let mut tokens = file.tokens();
        for pair in tokens.windows(2).filter(|pair| pair[0].text == "include") {
            let in_angles = file.text[pair[1].end..].split(['>', '\n']).next();
            outline.includes.extend(pair[1].literal().or(in_angles));
        }
        tokens.retain(|token| token.depth == 0);
        for declaration in tokens.split_inclusive(|token| matches!(token.text, ";" | "{")) {
            // Any call before the last one belongs to a macro.
            let mut calls =
                declaration.windows(2).filter(|pair| pair[0].is_word() && pair[1].text == "(");
            let Some([function, _]) = calls.next_back() else { continue };
            match declaration[declaration.len() - 1].text {
                "{" => outline.defined.insert(function.text),
                _ => outline.declared.insert(function.text),
            };
        }
        outline
    }
}
