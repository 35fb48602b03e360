//! Asks GCC or Clang where its programs, libraries and headers are.

use crate::sandbox::error::Trouble;
use crate::toolchain::installation::Inquiry;
use crate::toolchain::table::after;
use std::env::split_paths;
use std::ffi::OsString;

pub const SEARCH_PATHS: &[&str] =
    &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH"];

/// `language` is as `-x` takes it.
pub fn compiler(inquiry: &mut Inquiry, language: &str) -> Result<(), Trouble> {
    linker(inquiry, &inquiry.found.command.clone())?;
    let said = inquiry.ask(&["-E", "-v", "-x", language, "/dev/null"])?;
    let list = after(&said, "search starts here:\n").unwrap_or_default();
    for line in list.lines().take_while(|line| *line != "End of search list.") {
        inquiry.allow(line.trim_start());
    }
    Ok(())
}

/// Allows what `driver` needs to link a program.
pub fn linker(inquiry: &mut Inquiry, driver: &[OsString]) -> Result<(), Trouble> {
    let said = inquiry.ask_another(driver, &["-print-search-dirs"])?;
    let lists = said.lines().filter_map(|line| after(line, ": ="));
    for folder in lists.flat_map(split_paths) {
        inquiry.allow_installation(folder);
    }
    // The driver looks for `as` and `ld` on the path, if it has none of its own.
    for name in [&driver[0], &"as".into(), &"ld".into(), &"nm".into()] {
        if let Some(program) = inquiry.find(name) {
            inquiry.allow(program);
        }
    }
    Ok(())
}
