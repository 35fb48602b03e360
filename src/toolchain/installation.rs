//! Where a compiler or an interpreter is installed, and so what its runs may read and which
//! variables they get.
//!
//! The tool is asked once, unconfined, in an empty folder and with no solution's source. Confined runs
//! then bypass any version manager, which would need the user's home folder.

use crate::error::{Error, Result};
use crate::sandbox::{Guard, Launcher, Limits, Readable, Scratch, undisturbed};
use crate::text::{shortened, shown};
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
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
    variables: BTreeMap<OsString, OsString>,
}

impl Installation {
    /// A command that starts in `folder`, which is its home too.
    pub fn command_in(&self, folder: &Path, words: &[OsString]) -> Command {
        let mut command = command_in(folder, words);
        command.envs(&self.variables).env("HOME", folder);
        command
    }
}

fn command_in(folder: &Path, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command.env("TMPDIR", folder).env("LC_ALL", "C.UTF-8");
    command
}

/// The user's variables that every run gets. The last two choose the compilers of macOS.
const PASSED_ON: [&str; 3] = ["PATH", "DEVELOPER_DIR", "SDKROOT"];
/// Where programs are looked for if `PATH` is not set.
const USUAL_PATH: &str = "/usr/bin:/bin";
const LOADERS_SEARCH_PATHS: [&str; 2] = ["LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
/// How the variables start that a tool also gets when it is asked where it is.
#[rustfmt::skip]
const FOR_FINDING_A_TOOL: &[&str] = &[
    "HOME", "USER", "XDG_", "JAVA_HOME", "PYTHONUSERBASE", "VIRTUAL_ENV", "CARGO_HOME",
    "ASDF_", "CONDA_", "JENV_", "MAMBA_", "MISE_", "NODENV_", "PYENV_", "RUSTUP_", "UV_", "VOLTA_",
];

/// Not all of `/usr`, since people keep their work in `/usr/src` and `/usr/local`.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];
const SYSTEM_PATHS: &[&str] = &[
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];
/// The starts of the names in `/etc` that the loader and the system's toolchains read.
const SETTINGS: &[&str] = &["ld.so", "ld-musl", "localtime", "clang", "java", "python", "pypy"];

/// The folders that hold an installation's programs and libraries. Its prefix may hold anything
/// else, since it can be a home folder.
const PARTS: &[&str] = &["bin", "include", "lib", "lib32", "lib64", "libexec"];

/// What has been learnt of a tool so far.
pub struct Inquiry<'a> {
    launcher: &'a Launcher,
    pub found: Installation,
    prefixes: BTreeSet<PathBuf>,
    paths: Vec<PathBuf>,
}

impl<'a> Inquiry<'a> {
    fn new(tool: Tool, launcher: &'a Launcher) -> Inquiry<'a> {
        let found = Installation { command: tool.command(), ..Installation::default() };
        let mut inquiry = Inquiry { launcher, found, prefixes: BTreeSet::new(), paths: Vec::new() };
        for name in PASSED_ON {
            inquiry.pass_on(name);
        }
        inquiry.add_search_paths(&LOADERS_SEARCH_PATHS);
        inquiry
    }

    fn add_search_paths(&mut self, names: &[&str]) {
        for name in names {
            self.pass_on(name);
            for folder in env::split_paths(&env::var_os(name).unwrap_or_default()) {
                self.allow(folder);
            }
        }
    }

    /// All that the tool prints, given these arguments.
    pub fn ask(&mut self, arguments: &[&str]) -> Result<String> {
        self.ask_another(&self.found.command.clone(), arguments)
    }

    pub fn ask_another(&mut self, tool: &[OsString], arguments: &[&str]) -> Result<String> {
        let scratch = Scratch::new()?;
        let mut command = command_in(scratch.path(), tool);
        command.args(arguments).envs(&self.found.variables);
        for (name, value) in env::vars_os() {
            if FOR_FINDING_A_TOOL.iter().any(|start| name.to_string_lossy().starts_with(start)) {
                command.env(name, value);
            }
        }
        let attempt = || self.launcher.run(&command, b"", &scratch, Limits::TOOL, Guard::None);
        let run = undisturbed(Limits::TOOL, attempt)?;
        if !run.ending.is_success() && self.found.complaint.is_none() {
            self.found.complaint = run.errors.lines().next().map(|line| shortened(line, 160));
        }
        Ok(format!("{}{}", String::from_utf8_lossy(&run.output), run.errors))
    }

    pub fn pass_on(&mut self, name: &str) {
        if let Some(value) = env::var_os(name) {
            self.set(name, value);
        }
    }

    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.found.variables.insert(name.into(), value.into());
    }

    /// Lets runs read a file or a folder. A relative path means one in their own folder.
    pub fn allow(&mut self, path: impl Into<PathBuf>) {
        let path = path.into();
        if path.is_absolute() {
            self.paths.push(path);
        }
    }

    /// Lets runs read the whole installation that `path` lies in.
    pub fn allow_installation(&mut self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        if !path.is_absolute() {
            return;
        }
        let Ok(real_path) = path.canonicalize() else { return };
        self.prefixes.extend(prefix_of(&real_path).map(PathBuf::from));
        self.paths.push(real_path);
    }

    /// Where a run would find the program of this name, or of this full path.
    pub fn find(&self, name: impl AsRef<Path>) -> Option<PathBuf> {
        let path = self.found.variables.get(OsStr::new("PATH"));
        let folders = env::split_paths(path.map_or(OsStr::new(USUAL_PATH), |path| path));
        folders.map(|folder| folder.join(&name)).find(|path| path.is_absolute() && path.is_file())
    }

    /// `real` is the program that the command leads to. It replaces a version manager's stand-in,
    /// which has the same name. Any other wrapper is kept, and finds `real` first on its path.
    pub fn use_real_program(&mut self, real: &Path) {
        if !real.is_absolute() || !real.is_file() {
            return;
        }
        let Some(folder) = real.parent() else { return };
        self.allow_installation(real);
        if Path::new(&self.found.command[0]).file_name() == real.file_name() {
            self.found.command[0] = real.into();
        }
        let users_path = env::var_os("PATH").unwrap_or(USUAL_PATH.into());
        self.set("PATH", [folder.as_os_str(), &users_path].join(OsStr::new(":")));
    }

    fn finish(mut self) -> Installation {
        // In `ccache gcc`, each word is a program that is needed.
        for word in self.found.command.clone() {
            if let Some(file) = self.find(word) {
                self.allow(file);
            }
        }
        self.paths.extend(self.prefixes.iter().flat_map(|prefix| parts(prefix)));
        self.paths.extend(system());
        let readable = Readable::new(self.paths, &self.launcher.private);
        Installation { readable, ..self.found }
    }
}

fn system() -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM_PATHS.iter().map(PathBuf::from).collect();
    paths.extend(SYSTEM_PREFIXES.iter().flat_map(|prefix| parts(Path::new(prefix))));
    for entry in Path::new("/etc").read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        if SETTINGS.iter().any(|start| name.to_string_lossy().starts_with(start)) {
            paths.push(entry.path());
        }
    }
    paths
}

/// The prefix of the installation that `path` is in: `/opt/gcc` for `/opt/gcc/bin/gcc`, and for
/// `/opt/gcc/lib/gcc/14`.
fn prefix_of(path: &Path) -> Option<&Path> {
    let is_part = |name: &OsStr| PARTS.iter().any(|part| name == *part);
    path.ancestors().find(|folder| folder.file_name().is_some_and(is_part))?.parent()
}

/// What belongs to the installation at `prefix`.
fn parts(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    PARTS.iter().map(|part| prefix.join(part))
}
