//! JavaScript, with Node.

use super::build::BuildError;
use super::compilation::{Compilation, copy_path, script_argument};
use super::diagnostic::last_exception;
use super::installation::{Inquiry, Tool};
use super::{Missing, Program, SourceFile, Toolchain, inward_path};
use crate::error::Result;
use crate::problem::Language;
use crate::text::between;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const JAVASCRIPT: Toolchain = Toolchain {
    language: Language::JavaScript,
    extensions: &["js", "cjs", "mjs"],
    tool: Tool { variable: "NODE", default: "node", search_paths: &["NODE_PATH"], locate },
    version_flag: "--version",
    flags: "",
    standards: &[""],
    start_up: Duration::from_millis(300),
    probe: "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').split(' ')[0]);",
    is_entry,
    imports: Some(imports),
    build,
    has_watcher: false,
    read_refusal: |_| None,
    read_crash: last_exception,
    read_missing,
    how_to_install: "install it with npm, and name its `node_modules` in NODE_PATH",
    unopened_file_marks: &[("no such file or directory, open '", "'")],
};

fn locate(inquiry: &mut Inquiry) -> Result<()> {
    let said = inquiry.ask(&["-p", "process.execPath"])?;
    inquiry.use_real_program(Path::new(said.lines().next().unwrap_or_default()));
    // Node does not start if OpenSSL's settings are there and cannot be read.
    inquiry.set("OPENSSL_CONF", "/dev/null");
    Ok(())
}

/// Whether it calls something other than `require` outside all braces.
fn is_entry(file: &SourceFile) -> bool {
    let tokens = file.tokens();
    let is_call = |at: usize| {
        let is_definition =
            tokens[at.saturating_sub(2)..at].iter().any(|token| token.text == "function");
        !is_definition && !["require", "=", "async"].contains(&tokens[at - 1].text)
    };
    (1..tokens.len()).any(|at| tokens[at].depth == 0 && tokens[at].text == "(" && is_call(at))
}

fn imports(file: &SourceFile) -> Vec<PathBuf> {
    let mut tokens = file.tokens();
    tokens.retain(|token| token.text != "(");
    let imports =
        tokens.windows(2).filter(|pair| ["from", "import", "require"].contains(&pair[0].text));
    let names = imports.filter_map(|pair| pair[1].literal()).filter(|name| name.starts_with('.'));
    let paths = names.map(|name| inward_path(name.as_bytes()).with_extension(""));
    paths.flat_map(|path| [path.join("index"), path]).collect()
}

fn build(mut compilation: Compilation) -> Result<Program, BuildError> {
    let target = compilation.target;
    let main = compilation.copy_all("js", |file| &file.bytes)?;
    // Without a package of our own, Node would obey any that lies above the scratch folder.
    let is_module = target.driver.is_none() && is_module(&target.source.entry);
    let package = if is_module { r#"{"type": "module"}"# } else { r#"{"type": "commonjs"}"# };
    compilation.scratch.write(copy_path(Path::new("package.json")), package)?;
    compilation.run(&["--check".into(), compilation.entry_copy().into()])?;

    let mut command = compilation.installation.command.clone();
    command.push(script_argument(&main));
    Ok(compilation.into_script(command)?)
}

/// Whether it has an `import` or an `export` statement.
fn is_module(file: &SourceFile) -> bool {
    file.tokens().windows(2).any(|pair| {
        let is_keyword = matches!(pair[0].text, "import" | "export");
        let is_call = pair[1].text == "(";
        pair[0].depth == 0 && is_keyword && !is_call
    })
}

fn read_missing(messages: &str) -> Option<Missing> {
    // A judge may provide lodash as `_`, with no import.
    if messages.contains("ReferenceError: _ is not defined") {
        return Some(Missing::library("lodash"));
    }
    let module = between(messages, "Cannot find module '", "'");
    let name = module.or(between(messages, "Cannot find package '", "'"))?;
    Some(if name.starts_with('.') { Missing::file(name) } else { Missing::library(name) })
}
