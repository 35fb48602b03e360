//! A file or a folder that was handed in, on the disk or in a zip.

use super::Unread;
use super::unread::{LARGEST_SOURCE, MOST_FILES};
use crate::toolchain::inward_path;
use glob::Pattern;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use walkdir::{DirEntry, WalkDir};
use zip::ZipReadOptions;
use zip::read::{Config, OwnedZipFileEntry};
use zip::unstable::read::ZipIterable;

/// Folders of tools and of other people's code.
const SKIPPED_FOLDERS: [&str; 4] = ["__MACOSX", "CMakeFiles", "node_modules", "site-packages"];
/// A file that marks the folder of a tool, and patterns for what is the tool's own in there. People
/// keep their sources beside those. The first mark that a folder holds counts.
const TOOLS: [(&str, &str); 4] = [
    ("pyvenv.cfg", "bin include Include lib lib64 Lib Scripts share"),
    ("element-list", JAVADOC),
    ("package-list", JAVADOC),
    ("CACHEDIR.TAG", "*"),
];
const JAVADOC: &str = "*.js jquery script-dir script-files";

/// The work on a path grows with the square of its depth.
const DEEPEST_IN_A_ZIP: usize = 64;

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];

#[derive(Clone)]
pub struct Item {
    /// From the folder or the zip that it was listed in.
    pub path: PathBuf,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    File(PathBuf),
    Folder(PathBuf),
    Zipped(Zipped),
    /// One that leads out of its folder, or lies in a zip.
    Link,
}

impl Item {
    /// A path that the user gave, so a link is followed.
    pub fn given(path: &Path) -> Item {
        let content =
            if path.is_dir() { Content::Folder(path.into()) } else { Content::File(path.into()) };
        Item { path: path.file_name().unwrap_or_default().into(), content }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_))
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && self.has_extension("zip")
    }

    pub fn is_archive(&self) -> bool {
        !self.is_folder() && ARCHIVES.iter().any(|archive| self.has_extension(archive))
    }

    pub fn has_extension(&self, wanted: &str) -> bool {
        self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    /// All the files of a folder or a zip, in the order of their paths.
    pub fn files(&self) -> Result<Vec<Item>, Unread> {
        self.contents(usize::MAX)
    }

    /// Like `files`, but the folders in a folder are not opened.
    pub fn children(&self) -> Result<Vec<Item>, Unread> {
        self.contents(1)
    }

    fn contents(&self, depth: usize) -> Result<Vec<Item>, Unread> {
        match &self.content {
            Content::Folder(folder) => in_folder(folder, depth),
            Content::File(zip) => in_zip(File::open(regular(zip)?)?),
            Content::Zipped(zip) => {
                // It has no name, so it is gone however we end.
                let mut file = tempfile::tempfile()?;
                zip.unpack(&mut file)?;
                in_zip(file)
            }
            Content::Link => Err(Unread::Link),
        }
    }

    /// The bytes of a source file.
    pub fn read(&self) -> Result<Vec<u8>, Unread> {
        match &self.content {
            Content::File(path) | Content::Folder(path) => {
                if regular(path)?.metadata()?.len() > LARGEST_SOURCE {
                    return Err(Unread::LargeSource);
                }
                Ok(fs::read(path)?)
            }
            Content::Zipped(file) if file.size() > LARGEST_SOURCE => Err(Unread::LargeSource),
            Content::Zipped(file) => {
                let mut bytes = Vec::new();
                file.unpack(&mut bytes)?;
                Ok(bytes)
            }
            Content::Link => Err(Unread::Link),
        }
    }
}

/// Opening a pipe or a device might never end.
fn regular(path: &Path) -> io::Result<&Path> {
    if path.metadata()?.is_file() { Ok(path) } else { Err(io::Error::other("not a regular file")) }
}

fn in_folder(folder: &Path, depth: usize) -> Result<Vec<Item>, Unread> {
    let full_path = folder.canonicalize()?;
    let holds = |folder: &Path, mark: &str| folder.join(mark).exists();
    let is_wanted =
        |entry: &DirEntry| !is_skipped(entry.file_name()) && !is_of_a_tool(entry.path(), holds);
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    let mut items = Vec::new();
    for (count, entry) in walk.into_iter().filter_entry(is_wanted).enumerate() {
        if count >= MOST_FILES {
            return Err(Unread::TooManyFiles);
        }
        let entry = entry.map_err(io::Error::other)?;
        let path = entry.path();
        // A broken link counts too, so that a report does not tell which files exist.
        let leads_outside = entry.path_is_symlink()
            && !path.canonicalize().is_ok_and(|target| target.starts_with(&full_path));
        let content = if leads_outside {
            Content::Link
        } else if path.is_file() {
            Content::File(path.into())
        } else if entry.file_type().is_dir() && entry.depth() == depth {
            Content::Folder(path.into())
        } else {
            continue;
        };
        items.push(Item { path: path.strip_prefix(folder).unwrap_or(path).into(), content });
    }
    Ok(items)
}

fn in_zip(zip: File) -> Result<Vec<Item>, Unread> {
    let mut items = Vec::new();
    for file in Zipped::all_in(zip)? {
        let path = file.path()?;
        if path == Path::new("") || path.iter().any(is_skipped) {
            continue;
        }
        if path.iter().count() > DEEPEST_IN_A_ZIP {
            return Err(Unread::Damaged(format!("it is over {DEEPEST_IN_A_ZIP} folders deep")));
        }
        let content = if file.is_link() { Content::Link } else { Content::Zipped(file) };
        items.push(Item { path, content });
    }
    items.sort_by(|one, other| one.path.cmp(&other.path));
    let marks: HashSet<(&Path, &OsStr)> = items
        .iter()
        .filter_map(|item| item.path.parent().zip(item.path.file_name()))
        .filter(|(_, name)| TOOLS.iter().any(|(mark, _)| name == mark))
        .collect();
    let holds = |folder: &Path, mark: &str| marks.contains(&(folder, mark.as_ref()));
    let is_wanted = |item: &&Item| !item.path.ancestors().any(|path| is_of_a_tool(path, holds));
    Ok(items.iter().filter(is_wanted).cloned().collect())
}

fn is_skipped(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
        || SKIPPED_FOLDERS.iter().any(|skipped| name == *skipped)
}

/// `holds` says whether a folder has a file of some name.
fn is_of_a_tool(path: &Path, holds: impl Fn(&Path, &str) -> bool) -> bool {
    let Some((folder, name)) = path.parent().zip(path.file_name()) else { return false };
    let Some((_, own)) = TOOLS.iter().find(|(mark, _)| holds(folder, mark)) else { return false };
    own.split(' ').flat_map(Pattern::new).any(|pattern| pattern.matches(&name.to_string_lossy()))
}

/// The bytes of a zip's list of names, which we hold in memory.
const LARGEST_INDEX: u64 = 32 << 20;

/// A file in a zip. They are read one at a time, and nothing is written under their names.
#[derive(Clone)]
pub struct Zipped {
    zip: Arc<Mutex<BufReader<File>>>,
    entry: Arc<OwnedZipFileEntry>,
}

impl Zipped {
    pub fn all_in(zip: File) -> Result<Vec<Zipped>, Unread> {
        let mut index = ZipIterable::try_new(BufReader::new(zip.try_clone()?), Config::default())?;
        if index.len() > MOST_FILES {
            return Err(Unread::TooManyFiles);
        }
        let zip = Arc::new(Mutex::new(BufReader::new(zip)));
        let mut files = Vec::new();
        let mut index_start = None;
        for entry in index.files()? {
            let entry = entry?;
            let at = entry.central_header_start();
            if at - *index_start.get_or_insert(at) > LARGEST_INDEX {
                return Err(Unread::Damaged(format!(
                    "its names take over {} MiB",
                    LARGEST_INDEX >> 20
                )));
            }
            if !entry.is_dir() {
                files.push(Zipped { zip: Arc::clone(&zip), entry: Arc::new(entry.into()) });
            }
        }
        Ok(files)
    }

    /// Like unzip, it drops what would lead out of the zip. Some tools of Windows write `\` for `/`.
    pub fn path(&self) -> Result<PathBuf, Unread> {
        Ok(inward_path(self.entry.name()?.as_bytes()))
    }

    pub fn is_link(&self) -> bool {
        self.entry.is_symlink()
    }

    /// The most bytes that `unpack` reads or writes.
    pub fn size(&self) -> u64 {
        self.entry.size().max(self.entry.compressed_size())
    }

    pub fn unpack(&self, to: &mut impl Write) -> Result<(), Unread> {
        if self.entry.encrypted() {
            return Err(Unread::Password);
        }
        let mut zip = self.zip.lock().unwrap();
        let entry = OwnedZipFileEntry::as_ref(&self.entry);
        let file = entry.with_reader(&mut *zip, ZipReadOptions::new())?;
        // One byte more shows that the zip understates its size.
        let stated = self.entry.size();
        if io::copy(&mut file.take(stated.saturating_add(1)), to)? != stated {
            return Err(Unread::Damaged("it misstates a file's size".into()));
        }
        Ok(())
    }
}
