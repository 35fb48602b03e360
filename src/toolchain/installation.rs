//! A compiler or an interpreter, and how a run starts it.

use super::inquiry::Inquiry;
use crate::error::{Error, Result};
use crate::sandbox::{Launcher, Readable};
use crate::text::shown;
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::sync::{Arc, Mutex};

/// A compiler or an interpreter.
#[derive(Clone, Copy)]
pub struct Tool {
    /// The environment variable that names another tool, perhaps with arguments.
    pub variable: &'static str,
    pub default: &'static str,
    /// Variables that list the folders of its libraries.
    pub search_paths: &'static [&'static str],
    /// A tool that gives no answer must still do, if it needs only the system's files.
    pub locate: fn(&mut Inquiry) -> Result<()>,
}

impl Tool {
    /// The variable is split as `make` would split it, unless it is the path of a file.
    pub fn command(self) -> Vec<OsString> {
        let value = env::var(self.variable).unwrap_or_default();
        let line = if value.trim().is_empty() { self.default } else { &value };
        let mut command =
            if Path::new(line).is_file() { vec![line.into()] } else { split_arguments(line) };
        // A relative path would break, since the tool runs in another folder.
        let is_path = command[0].as_encoded_bytes().contains(&b'/');
        if is_path && let Ok(absolute) = path::absolute(&command[0]) {
            command[0] = absolute.into();
        }
        command
    }

    /// Remembered, since a whole class is built with the same tools.
    pub fn installation(self, launcher: &Launcher) -> Result<Arc<Installation>> {
        static KNOWN: Mutex<BTreeMap<&str, Arc<Installation>>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap();
        if let Some(installation) = known.get(self.variable) {
            return Ok(Arc::clone(installation));
        }
        let mut inquiry = Inquiry::new(self, launcher);
        let program = &inquiry.found.command[0];
        if inquiry.find(program).is_none() {
            let (program, variable) = (shown(program.as_ref()), self.variable);
            let why = format!("cannot run {program}\ninstall it, or name another in {variable}");
            return Err(Error::Lacks(why));
        }
        (self.locate)(&mut inquiry)?;
        // Only now, or the tool would list these folders among those of its own installation.
        inquiry.add_search_paths(self.search_paths);
        let installation = Arc::new(inquiry.finish());
        known.insert(self.variable, Arc::clone(&installation));
        Ok(installation)
    }
}

pub fn split_arguments(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(Into::into).collect()
}

#[derive(Default)]
pub struct Installation {
    /// What starts the tool in a confined run.
    pub command: Vec<OsString>,
    pub readable: Readable,
    /// What the tool said, if it failed even when it was asked unconfined.
    pub complaint: Option<String>,
    /// The search path of the language's own modules, where the tool has said it.
    pub standard_library: Option<OsString>,
    pub variables: BTreeMap<OsString, OsString>,
}

impl Installation {
    /// A command that starts in `folder`, which is its home too.
    pub fn command_in(&self, folder: &Path, words: &[OsString]) -> Command {
        let mut command = command_in(folder, words);
        command.envs(&self.variables).env("HOME", folder);
        command
    }
}

pub fn command_in(folder: &Path, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command.env("TMPDIR", folder).env("LC_ALL", "C.UTF-8");
    command
}
