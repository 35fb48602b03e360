//! Python.

use super::build::BuildError;
use super::compilation::{Compilation, script_argument};
use super::diagnostic::last_exception;
use super::installation::{Inquiry, Tool};
use super::{
    CLASS_NAME, Checks, Diagnostic, Kind, Missing, Program, SourceFile, Target, Token, Toolchain,
};
use crate::error::Result;
use crate::problem::Language;
use crate::sandbox::StackSignal;
use crate::text::between;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const PYTHON: Toolchain = Toolchain {
    language: Language::Python,
    extensions: &["py", "py3"],
    tool: Tool { variable: "PYTHON", default: "python3", search_paths: &["PYTHONPATH"], locate },
    version_flag: "--version",
    flags: "",
    standards: &[""],
    start_up: Duration::from_millis(300),
    probe: "print(input().split()[0])",
    is_entry,
    imports: Some(imports),
    build,
    has_watcher: true,
    read_refusal: |_| None,
    read_crash: last_exception,
    read_missing,
    how_to_install: "install it with pip",
    unopened_file_marks: &[("No such file or directory: '", "'")],
};

pub const PYTHON_2: Toolchain = Toolchain {
    language: Language::Python2,
    tool: Tool { variable: "PYTHON2", default: "python2", search_paths: &[], locate },
    has_watcher: false,
    ..PYTHON
};

fn locate(inquiry: &mut Inquiry) -> Result<()> {
    inquiry.pass_on("PYTHONHOME");
    let said = inquiry.ask(&["-c", include_str!("../assets/shims/python_locate.py")])?;
    for (name, path) in said.lines().filter_map(|line| line.split_once('=')) {
        match name {
            "interpreter" => {
                inquiry.found.command = vec![path.into()];
                inquiry.use_real_program(Path::new(path));
            }
            "user" => inquiry.set("PYTHONUSERBASE", path),
            "library" => inquiry.allow_installation(path),
            "standard" => inquiry.found.standard_library = Some(path.into()),
            "modules" | "settings" => inquiry.allow(path),
            _ => {}
        }
    }
    Ok(())
}

/// Whether it has a call, a test or a loop outside its functions and classes.
fn is_entry(file: &SourceFile) -> bool {
    let mut is_outside = true;
    for pair in file.tokens().windows(2) {
        let Token { text, end, .. } = pair[0];
        let before = &file.text[..end - text.len()];
        let is_at_margin = before.is_empty() || before.ends_with(['\n', '\r']);
        if is_at_margin && (pair[0].is_word() || text == "@") {
            is_outside = !["@", "async", "class", "def", "from"].contains(&text);
        }
        let is_call = pair[0].is_word() && pair[1].text == "(";
        if is_outside && (is_call || ["for", "if", "while"].contains(&text)) {
            return true;
        }
    }
    false
}

fn imports(file: &SourceFile) -> Vec<PathBuf> {
    let path = |name: &str| -> PathBuf { name.trim().split('.').collect() };
    let mut paths = Vec::new();
    for statement in file.text.split(['\n', '\r', ';']).map(str::trim) {
        let Some((start, names)) = statement.split_once("import ") else { continue };
        let Some(package) = start.strip_prefix("from ").or(start.is_empty().then_some("")) else {
            continue;
        };
        let names = names.split([',', '(', ')']).filter_map(|name| name.split_whitespace().next());
        paths.extend(names.map(|name| path(package).join(path(name))));
        paths.push(path(package));
    }
    paths
}

fn build(mut compilation: Compilation) -> Result<Program, BuildError> {
    let main = compilation.copy_all("py", contents)?;
    let check = include_str!("../assets/shims/python_check.py");
    let mut arguments = vec!["-c".into(), check.into(), compilation.entry_copy().into()];
    arguments.extend(compilation.flags.iter().map(Into::into));
    compilation.run(&arguments)?;

    let mut command = compilation.installation.command.clone();
    let Target { source, driver, .. } = compilation.target;
    let can_print_stack = source.entry.language == Language::Python;
    command.push("-B".into());
    if can_print_stack {
        command.push("-Xfaulthandler".into());
    }
    match module_name(&source.entry) {
        Some(module) if driver.is_none() => command.extend(["-m".into(), module.into()]),
        _ => command.push(script_argument(&main)),
    }
    let mut search_path = search_path(&compilation);
    if compilation.target.checks == Checks::Watcher {
        compilation
            .scratch
            .write("watcher/sitecustomize.py", include_str!("../assets/shims/python_watcher.py"))?;
        search_path.insert(0, compilation.scratch.path().join("watcher").into());
    }
    let mut program = compilation.into_script(command)?;
    program.stack_signal = can_print_stack.then_some(StackSignal::Abort);
    program.variables.push(("PYTHONPATH", search_path.join(":".as_ref())));
    if driver.is_some() && !source.entry.has(&["class", "Solution"]) {
        let kind = Kind::JudgeError { warning: CLASS_NAME, is_certain: true };
        program.diagnostics.push(Diagnostic::new(kind, "the class must be `Solution`"));
    }
    Ok(program)
}

/// The name to run a file under, if its relative imports need it to be in a package.
fn module_name(file: &SourceFile) -> Option<String> {
    let levels = file.text.lines().filter_map(relative_import_level).max()?;
    let path = file.path.with_extension("");
    let parts: Vec<&str> = path.to_str()?.split('/').collect();
    // The name has a folder for each level, and then the file.
    let first = parts.len().checked_sub(levels + 1)?;
    Some(parts[first..].join("."))
}

/// The number of dots in a line such as `from ..grid import count`.
fn relative_import_level(line: &str) -> Option<usize> {
    let module = line.trim_start().strip_prefix("from ")?;
    let dots = module.chars().take_while(|&character| character == '.').count();
    if dots > 0 { Some(dots) } else { None }
}

/// An import may start from any folder above the entry, since an IDE runs it from the project's. A
/// stray `string.py` there must not hide the standard one.
fn search_path(compilation: &Compilation) -> Vec<OsString> {
    let depth = compilation.target.source.entry.folder().iter().count();
    let mut folders = Vec::from_iter(compilation.installation.standard_library.clone());
    folders.extend((1..=depth).map(|levels| "../".repeat(levels).into()));
    folders.extend(env::var_os("PYTHONPATH"));
    folders
}

/// Python takes bytes that are not UTF-8 only where one of the first two lines names their encoding.
fn contents(file: &SourceFile) -> &[u8] {
    let names_encoding = |line: &str| {
        let line = line.trim_start().to_lowercase();
        let has_mark = line.contains("coding:") || line.contains("coding=");
        line.starts_with('#') && has_mark && !line.contains("utf")
    };
    let declares_encoding = file.text.lines().take(2).any(names_encoding);
    if declares_encoding { &file.bytes } else { file.text.as_bytes() }
}

fn read_missing(messages: &str) -> Option<Missing> {
    if messages.contains("attempted relative import") {
        return Some(Missing::file(between(messages, "from ", " import").unwrap_or(".")));
    }
    // A judge may provide these classes with no import.
    if ["List", "Dict", "Set"].iter().any(|kind| messages.contains(&format!("name 'Sorted{kind}'")))
    {
        return Some(Missing::library("sortedcontainers"));
    }
    between(messages, "No module named '", "'").map(Missing::library)
}
