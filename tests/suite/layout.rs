//! The layers of `src`, as docs/design.md gives them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

/// Each imports only from itself and those before it. A file is in the first that holds it.
const LAYERS: [&str; 15] = [
    "solve",
    "fast",
    "engine",
    "text",
    "error.rs",
    "sandbox",
    "problem",
    "check",
    "toolchain",
    "handin",
    "grade",
    "diagnose",
    "mark",
    "report",
    "cli",
];

/// Every path in `code` that follows `use`, or that starts with `crate::` or `super::`.
fn paths_in(code: &str) -> Vec<String> {
    let mut paths = Vec::new();
    let mut rest = code;
    while let Some(start) = rest.find(is_in_path) {
        let is_imported = code[..code.len() - rest.len() + start].ends_with("use ");
        let mut found = Vec::new();
        rest = take_tree(&rest[start..], "", &mut found);
        let is_ours = |path: &String| path.starts_with("crate::") || path.starts_with("super::");
        paths.extend(found.into_iter().filter(|path| is_imported || is_ours(path)));
    }
    paths
}

fn is_in_path(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == ':'
}

/// Reads a path such as `a::{b, c::d}` into `a::b` and `a::c::d`, and returns the text after it.
fn take_tree<'a>(text: &'a str, stem: &str, paths: &mut Vec<String>) -> &'a str {
    let (name, rest) = text.split_at(text.find(|letter| !is_in_path(letter)).unwrap_or(text.len()));
    let path = format!("{stem}{name}");
    let Some(mut rest) = rest.strip_prefix('{').filter(|_| name.ends_with("::")) else {
        paths.push(path);
        return rest;
    };
    loop {
        rest = &rest[rest.find(|letter| is_in_path(letter) || letter == '}').unwrap()..];
        match rest.strip_prefix('}') {
            Some(after) => return after,
            None => rest = take_tree(rest, &path, paths),
        }
    }
}

fn file_of(module: &Path) -> Option<PathBuf> {
    [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|file| file.exists())
}

/// The file of the deepest module that `path` names, as seen from `file`.
fn resolve(file: &Path, path: &str) -> PathBuf {
    let mut module = file.with_extension("");
    if module.ends_with("mod") {
        module.pop();
    }
    for name in path.split("::") {
        module = match name {
            "crate" => "src".into(),
            "super" => module.parent().unwrap().into(),
            "self" => module,
            _ if file_of(&module.join(name)).is_some() => module.join(name),
            _ => break,
        };
    }
    file_of(&module).unwrap_or("src/lib.rs".into())
}

/// Each file of the crate, without its tests, and its code without the comments.
fn sources() -> BTreeMap<PathBuf, String> {
    // A submission or a driver is a program of its own, not a module of the crate.
    let is_skipped = |path: &Path| {
        let is_test = path.iter().any(|part| part == "tests" || part == "tests.rs");
        is_test || path.starts_with("src/assets")
    };
    let mut sources = BTreeMap::new();
    for entry in WalkDir::new("src") {
        let file = entry.unwrap().into_path();
        if file.extension().is_some_and(|ending| ending == "rs") && !is_skipped(&file) {
            let text = std::fs::read_to_string(&file).unwrap();
            let code =
                text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//"));
            sources.insert(file, code.collect());
        }
    }
    sources
}

/// Each file of the layers, with the other files that it uses.
fn imports() -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut imports = BTreeMap::new();
    for (file, code) in sources()
        .into_iter()
        .filter(|(file, _)| !file.ends_with("lib.rs") && !file.ends_with("main.rs"))
    {
        let used = paths_in(&code).into_iter().map(|path| resolve(&file, &path));
        let others = used.filter(|used| *used != file).collect();
        imports.insert(file, others);
    }
    imports
}

/// `lib.rs` is in none, and nothing may import from it.
fn layer(file: &Path) -> usize {
    let is_in = |layer: &&str| file.starts_with(Path::new("src").join(layer));
    LAYERS.iter().position(is_in).unwrap_or(usize::MAX)
}

fn problem(file: &Path) -> Option<&'static str> {
    ["mines", "bulls"].into_iter().find(|name| file.iter().any(|part| part == *name))
}

#[test]
fn paths_are_seen_in_imports_of_any_shape_and_inside_code() {
    let code = "use super::{a, b::{
                    C, D,
                }};
                use child::E;
                fn f() -> std::F { crate::cli::g(super::super::H) }";
    let imported = ["super::a", "super::b::C", "super::b::D", "child::E"];
    assert_eq!(paths_in(code), [&imported[..], &["crate::cli::g", "super::super::H"]].concat());
}

#[test]
fn imports_run_one_way() {
    let imports = imports();
    assert!(imports.values().flatten().count() > 200);
    for (file, used_files) in &imports {
        assert!(layer(file) < LAYERS.len(), "{file:?} is in no layer");
        for used in used_files {
            assert!(layer(used) <= layer(file), "{file:?} uses {used:?}, of a later layer");
            let is_of_the_engine = |file| layer(file) <= layer(Path::new("src/engine"));
            let is_the_door = used == Path::new("src/engine/mod.rs");
            let goes_past = !is_of_the_engine(file) && is_of_the_engine(used) && !is_the_door;
            assert!(!goes_past, "{file:?} uses {used:?}, past the engine's door");
            let is_a_tool = !is_of_the_engine(file) && !file.starts_with("src/problem");
            let is_of_the_other = problem(file).is_some() && problem(file) != problem(used);
            if problem(used).is_some() {
                assert!(!is_a_tool && !is_of_the_other, "{file:?} uses {used:?}, of one problem");
            }
        }
    }
}
