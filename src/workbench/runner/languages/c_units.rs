//! Where a C or C++ program starts, and which other files of a folder must be linked with it.

use crate::workbench::language::Language;
use crate::workbench::runner::source::{Source, SourceFile};
use crate::workbench::runner::tokens::start_with;
use std::collections::HashSet;
use std::path::Path;

const HEADER_EXTENSIONS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp"];

pub fn has_main(file: &SourceFile) -> bool {
    COutline::of(file).defined.contains("main")
}

pub fn is_in_main(file: &SourceFile, line: u32) -> bool {
    let mut tokens = file.tokens();
    tokens.retain(|token| token.depth == 0);
    for definition in tokens.split_inclusive(|token| token.text == "}") {
        let Some([name, _]) = definition.windows(2).find(|pair| start_with(pair, &["main", "("]))
        else {
            continue;
        };
        let closing_brace = definition[definition.len() - 1];
        let lines_of_main = file.line_of(*name)..=file.line_of(closing_brace);
        if lines_of_main.contains(&line) {
            return true;
        }
    }
    false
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
        unused: source.others.iter().map(|file| COutline::of(file)).collect(),
    };
    selection.add(COutline::of(&source.entry));
    let mut linked = Vec::new();
    while let Some(index) = selection.unused.iter().position(|file| selection.needs(file)) {
        let outline = selection.unused.remove(index);
        linked.push(outline.file);
        selection.add(outline);
    }
    linked
}

/// The files of a folder, split by whether the program needs them so far.
struct Selection<'a> {
    /// The entry is the first.
    used: Vec<COutline<'a>>,
    unused: Vec<COutline<'a>>,
}

impl<'a> Selection<'a> {
    /// Adds all that the file includes too.
    fn add(&mut self, outline: COutline<'a>) {
        let includes = outline.includes.clone();
        self.used.push(outline);
        for name in includes {
            let is_named =
                |other: &COutline| other.file.path.file_name() == Path::new(name).file_name();
            if self.used.iter().any(is_named) {
                continue;
            }
            if let Some(index) = self.unused.iter().position(is_named) {
                let included = self.unused.remove(index);
                self.add(included);
            }
        }
    }

    fn needs(&self, other: &COutline) -> bool {
        let entry = self.used[0].file;
        let is_cpp_for_c = other.file.language == Language::Cpp && entry.language == Language::C;
        if is_header(&other.file.path) || other.defined.contains("main") || is_cpp_for_c {
            return false;
        }
        // `grid.c` goes with `grid.h`, unless a `grid.cpp` is in use already.
        let stem = other.file.path.file_stem();
        let used_paths = self.used.iter().map(|used| used.file.path.as_path());
        let same_stem: Vec<&Path> = used_paths.filter(|path| path.file_stem() == stem).collect();
        if !same_stem.is_empty() {
            return same_stem.into_iter().all(is_header);
        }
        other.defined.iter().any(|function| self.lacks_definition_of(function))
    }

    fn lacks_definition_of(&self, function: &str) -> bool {
        let is_declared = self.used.iter().any(|used| used.declared.contains(function));
        let is_defined = self.used.iter().any(|used| used.defined.contains(function));
        is_declared && !is_defined
    }
}

/// A file's includes, and its functions outside all braces.
struct COutline<'a> {
    file: &'a SourceFile,
    includes: Vec<&'a str>,
    declared: HashSet<&'a str>,
    defined: HashSet<&'a str>,
}

impl<'a> COutline<'a> {
    fn of(file: &'a SourceFile) -> COutline<'a> {
        let mut outline = COutline {
            file,
            includes: Vec::new(),
            declared: HashSet::new(),
            defined: HashSet::new(),
        };
        let mut tokens = file.tokens();
        for pair in tokens.windows(2).filter(|pair| pair[0].text == "include") {
            // The second token is either the name in quotes, or the `<` before the name.
            let in_quotes = pair[1].literal();
            let in_angles = file.text[pair[1].end..].split(['>', '\n']).next();
            if let Some(name) = in_quotes.or(in_angles) {
                outline.includes.push(name);
            }
        }
        tokens.retain(|token| token.depth == 0);
        for declaration in tokens.split_inclusive(|token| matches!(token.text, ";" | "{")) {
            // The function is the last `name(`. Any before it is a macro.
            let mut calls =
                declaration.windows(2).filter(|pair| pair[0].is_word() && pair[1].text == "(");
            let Some([function, _]) = calls.next_back() else { continue };
            let has_body = declaration.last().is_some_and(|token| token.text == "{");
            if has_body {
                outline.defined.insert(function.text);
            } else {
                outline.declared.insert(function.text);
            }
        }
        outline
    }
}
