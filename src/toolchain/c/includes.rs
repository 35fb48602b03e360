//! Lets an `#include` find its file anywhere in the folder, in any letter case and with either slash,
//! as an IDE on Windows does.

use crate::toolchain::compilation::{Compilation, copy_path};
use crate::toolchain::installation::split_arguments;
use crate::toolchain::{SourceFile, inward_path};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::{Component, Path, PathBuf};

const HEADER_EXTENSIONS: &[&str] = &["h", "hh", "hpp", "hxx", "inc", "inl", "ipp", "tpp"];
/// It lies deep, for names that start with `../`.
const ALIASES: &str = "aliases/1/2/3/4";
const MOST_STEPS_UP: usize = 4;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Included<'a> {
    name: &'a Path,
    is_in_angles: bool,
}

pub fn is_header(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    HEADER_EXTENSIONS.iter().any(|header| extension.eq_ignore_ascii_case(header))
}

/// Writes a file under each name that is included, which includes the one that is meant. Returns the
/// flags with which the compiler looks at those last, so that they hide no header of the system's.
pub fn write_aliases(compilation: &Compilation) -> Vec<OsString> {
    let source = compilation.target.source;
    let is_from_windows = compilation.target.judge.has_microsofts_functions;
    let mut files: Vec<(PathBuf, &Path)> = Vec::new();
    for file in &source.others {
        let name = if file.is_alias { &file.path } else { &file.inner_path };
        files.push((plain(name.as_os_str()), &file.path));
    }
    let names: BTreeSet<Included> = source.files().flat_map(|file| included_names(file)).collect();
    for Included { name, is_in_angles } in names {
        if !stays_inside(name) {
            continue;
        }
        let wanted = plain(name.as_os_str());
        let with_path = files.iter().find(|(path, _)| path.ends_with(&wanted));
        // A platform's download has lost the student's folders.
        let with_name = || files.iter().find(|(path, _)| path.file_name() == wanted.file_name());
        let meant = match with_path.or_else(with_name) {
            Some((_, path)) => format!("\"{}\"", copy_path(path).display()),
            None if is_in_angles && is_from_windows && wanted != name => {
                format!("<{}>", wanted.display())
            }
            None => continue,
        };
        // If no file can have this name, the compiler says that it is missing.
        let _ =
            compilation.scratch.write(Path::new(ALIASES).join(name), format!("#include {meant}\n"));
    }
    split_arguments(&format!("-idirafter {ALIASES} -iquote ."))
}

fn included_names(file: &SourceFile) -> impl Iterator<Item = Included<'_>> {
    file.bytes.split(|byte| b"\r\n".contains(byte)).filter_map(|line| {
        let directive = line.trim_ascii_start().strip_prefix(b"#")?.trim_ascii_start();
        let quoted = directive.strip_prefix(b"include")?.trim_ascii_start();
        let name = quoted.split(|byte| b"\"<>".contains(byte)).nth(1)?;
        Some(Included { name: OsStr::from_bytes(name).as_ref(), is_in_angles: quoted[0] == b'<' })
    })
}

fn stays_inside(name: &Path) -> bool {
    let steps_up = name.components().filter(|part| *part == Component::ParentDir).count();
    name.is_relative() && steps_up <= MOST_STEPS_UP
}

/// In lower case, and without `\` or `..`.
fn plain(name: &OsStr) -> PathBuf {
    inward_path(name.to_string_lossy().to_lowercase().as_bytes())
}
