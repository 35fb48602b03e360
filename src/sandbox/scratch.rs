//! Temporary folders: one for each build or run, and inside that of a run, the home of the program.

use std::fs::{self, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};
use walkdir::WalkDir;

const HOME: &str = "home";
/// A program's files lie this deep, so that a name such as `../out.txt` stays inside.
const PROJECTS: &str = "home/user/projects";
/// What lies deeper is moved up before it is removed, so that no path grows too long to use.
const LONGEST_INNER_PATH: usize = 200;

/// A temporary folder, which is deleted on drop.
pub struct Scratch {
    /// With no symbolic link in it, as programs will print it.
    path: PathBuf,
}

/// A file that was read out of one scratch folder, to be written into others.
pub struct SavedFile {
    pub path: PathBuf,
    pub contents: Vec<u8>,
}

/// The paths that the methods take are relative to the folder.
impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        let folder = builder.prefix("hintstream-").permissions(owner_only()).tempdir()?;
        let path = folder.path().canonicalize()?;
        let _ = folder.keep();
        Ok(Scratch { path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// `text` with each full path that leads in here made relative.
    pub fn with_relative_paths(&self, text: &str) -> String {
        text.replace(&format!("{}/", self.path.display()), "")
    }

    pub fn make_folder(&self, path: impl AsRef<Path>) -> io::Result<()> {
        fs::create_dir_all(self.path.join(path))
    }

    /// Makes the folders on the way too.
    pub fn write(&self, path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
        self.make_folder(path.as_ref().parent().unwrap_or(Path::new("")))?;
        fs::write(self.path.join(path), contents)
    }

    /// The regular files at any depth under `folder`, with their paths from there.
    fn list(&self, folder: impl AsRef<Path>) -> Vec<PathBuf> {
        let folder = self.path.join(folder);
        let mut paths = Vec::new();
        for entry in WalkDir::new(&folder).sort_by_file_name().into_iter().flatten() {
            let Ok(path) = entry.path().strip_prefix(&folder) else { continue };
            if entry.file_type().is_file() {
                paths.push(path.into());
            }
        }
        paths
    }

    pub fn read_all(&self, folder: &str) -> io::Result<Vec<SavedFile>> {
        let mut files = Vec::new();
        for path in self.list(folder) {
            let contents = fs::read(self.path.join(folder).join(&path))?;
            files.push(SavedFile { path, contents });
        }
        Ok(files)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = remove(&self.path);
    }
}

/// `remove_dir_all` fails on a read-only folder. It also opens a file for each level, so a deep
/// folder would take all those that the runs beside it need.
fn remove(top: &Path) -> io::Result<()> {
    let mut found = vec![top.to_owned()];
    let mut emptied = Vec::new();
    unlock(top)?;
    while let Some(folder) = found.pop() {
        for entry in fs::read_dir(&folder)? {
            let entry = entry?;
            let path = entry.path();
            if !entry.file_type()?.is_dir() {
                fs::remove_file(path)?;
                continue;
            }
            unlock(&path)?;
            if folder.as_os_str().len() < top.as_os_str().len() + LONGEST_INNER_PATH {
                found.push(path);
            } else {
                let nearer = tempfile::tempdir_in(top)?.keep();
                fs::rename(path, &nearer)?;
                found.push(nearer);
            }
        }
        emptied.push(folder);
    }
    emptied.into_iter().rev().try_for_each(fs::remove_dir)
}

/// Lets its owner read, write and enter a folder, or run a file.
pub fn unlock(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, owner_only())
}

fn owner_only() -> Permissions {
    Permissions::from_mode(0o700)
}

/// The folders that one run of a built program sees as its own.
///
/// The names that its methods take and give are relative to where the program starts.
pub struct Home<'a> {
    scratch: &'a Scratch,
    /// Where the program starts, from the scratch folder.
    start: PathBuf,
}

impl<'a> Home<'a> {
    /// The program starts in `folder`, among its own `files`.
    pub fn new(scratch: &'a Scratch, files: &[SavedFile], folder: &Path) -> io::Result<Home<'a>> {
        // `components` drops the trailing `/` that an empty `folder` leaves.
        let start = Path::new(PROJECTS).join(folder).components().collect();
        scratch.make_folder(&start)?;
        for file in files {
            scratch.write(Path::new(PROJECTS).join(&file.path), &file.contents)?;
        }
        Ok(Home { scratch, start })
    }

    pub fn working_folder(&self) -> PathBuf {
        self.scratch.path().join(&self.start)
    }

    /// The full path of `name`, unless that lies outside.
    fn resolve(&self, name: &str) -> Option<PathBuf> {
        let mut path = self.start.clone();
        for component in Path::new(name).components() {
            match component {
                Component::CurDir => {}
                Component::Normal(part) => path.push(part),
                Component::ParentDir if path == Path::new(HOME) => return None,
                Component::ParentDir => {
                    path.pop();
                }
                Component::RootDir | Component::Prefix(_) => return None,
            }
        }
        Some(self.scratch.path().join(path))
    }

    /// A failure is ignored, since `name` is only a guess at what the program opens.
    pub fn make_folders_for(&self, name: &str) {
        if let Some(path) = self.resolve(name) {
            let _ = fs::create_dir_all(path.parent().unwrap_or(&path));
        }
    }

    /// A failure is ignored here too.
    pub fn write_if_absent(&self, name: &str, contents: &[u8]) {
        if let Some(path) = self.resolve(name) {
            let _ = fs::File::create_new(path).and_then(|mut file| file.write_all(contents));
        }
    }

    /// The first bytes of a file, or none if it is not a regular one.
    pub fn read(&self, name: &str, most: usize) -> Vec<u8> {
        let Some(path) = self.resolve(name) else { return Vec::new() };
        if !path.symlink_metadata().is_ok_and(|metadata| metadata.is_file()) {
            return Vec::new();
        }
        let mut contents = Vec::new();
        if let Ok(file) = fs::File::open(path) {
            let _ = file.take(most as u64).read_to_end(&mut contents);
        }
        contents
    }

    /// The names of all files but the program's `own`.
    pub fn files_besides(&self, own: &[SavedFile]) -> Vec<String> {
        let mut names = Vec::new();
        for path in self.scratch.list(HOME) {
            let path = Path::new(HOME).join(path);
            let is_own = own.iter().any(|file| Path::new(PROJECTS).join(&file.path) == path);
            if !is_own {
                let full_path = self.scratch.path().join(path);
                names.push(self.with_relative_paths(&full_path.to_string_lossy()));
            }
        }
        names
    }

    /// `text` with each full path that leads in here made relative.
    pub fn with_relative_paths(&self, text: &str) -> String {
        let mut text = text.to_owned();
        let folders = self.start.ancestors().take_while(|folder| folder.starts_with(HOME));
        for (levels, folder) in folders.enumerate() {
            let full = format!("{}/", self.scratch.path().join(folder).display());
            text = text.replace(&full, &"../".repeat(levels));
        }
        text
    }
}
