//! The direction of imports in `src`, as docs/design.md gives it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 7] = ["engine", "api", "pipeline", "runner", "problems", "tools", "cli"];

/// The file of the deepest module that `path` names, as seen from `file`.
fn resolve(file: &Path, path: &str) -> PathBuf {
    let module = if file.ends_with("mod.rs") {
        file.parent().unwrap().into()
    } else {
        file.with_extension("")
    };
    let file_of = |module: &Path| {
        [module.with_extension("rs"), module.join("mod.rs")].into_iter().find(|file| file.exists())
    };
    let mut at: PathBuf = module;
    for name in path.split("::") {
        at = match name {
            "crate" => "src".into(),
            "super" => at.parent().unwrap().into(),
            "self" => at,
            _ if file_of(&at.join(name)).is_some() => at.join(name),
            _ => break,
        };
    }
    file_of(&at).unwrap_or("src/lib.rs".into())
}

fn imports() -> BTreeMap<PathBuf, Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = LAYERS.iter().map(|layer| Path::new("src").join(layer)).collect();
    let mut imports = BTreeMap::new();
    while let Some(path) = paths.pop() {
        // A submission is a program of its own, not a module of the crate.
        if ["tests", "submissions"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        } else if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let uses = text
                .lines()
                .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("use "));
            let names = uses.flat_map(|line| {
                let (stem, list) = line.split_once('{').unwrap_or((line.trim_end_matches(';'), ""));
                list.trim_end_matches("};").split(", ").map(move |name| format!("{stem}{name}"))
            });
            let files =
                names.map(|name| resolve(&path, &name)).filter(|file| *file != path).collect();
            imports.insert(path, files);
        }
    }
    imports
}

#[test]
fn imports_run_one_way_and_in_no_circle() {
    let mut imports = imports();
    assert!(imports.values().flatten().count() > 200);
    let layer = |file: &Path| {
        LAYERS
            .iter()
            .position(|layer| file.starts_with(Path::new("src").join(layer)))
            .unwrap_or(usize::MAX)
    };
    let problem = |file: &Path| {
        ["mines", "bulls"].into_iter().find(|name| file.iter().any(|part| part == *name))
    };
    for (file, used) in
        imports.iter().flat_map(|(file, used)| used.iter().map(move |used| (file, used)))
    {
        let crosses = matches!((problem(file), problem(used)), (Some(a), Some(b)) if a != b);
        let names_a_problem = layer(file) > 4 && problem(used).is_some();
        assert!(
            layer(used) <= layer(file) && !crosses && !names_a_problem,
            "{file:?} uses {used:?}"
        );
    }
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|file| !imports.contains_key(file)))
        .map(|(file, _)| file.clone())
    {
        imports.remove(&leaf);
    }
    assert!(imports.is_empty(), "a circle among {:#?}", imports.keys());
}
