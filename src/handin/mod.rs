//! Reads what someone hands in: a file, or a folder or a zip with its sources at any depth.
//!
//! A `Roster` sorts the user's paths into works, one for each path or each student of a download.
//! `SolutionFiles::read` then reads the sources of one.

mod item;
mod platforms;
mod roster;
#[cfg(test)]
mod tests;
mod unread;

pub use item::Item;
pub use roster::{Roster, Work, shared_start};
pub use unread::{LANGUAGES, Unread};

use crate::engine::{decoded, decoding_buffer};
use crate::problem::Language;
use crate::text::shown;
use crate::toolchain::{Source, SourceFile, language_in_folder, language_of};
use item::Content;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use unread::{MOST_FILES, MOST_SOURCE_BYTES, MOST_SOURCES, MOST_UNPACKED, MOST_ZIP_LEVELS};

/// In bytes. Linux takes a path of 4,096, which has to hold a scratch folder's too.
const LONGEST_PATH: usize = 2048;
const LONGEST_NAME: usize = 255;

const OTHER_LANGUAGES: [(&str, &str); 12] = [
    ("cs", "C#"),
    ("go", "Go"),
    ("hs", "Haskell"),
    ("ipynb", "a notebook"),
    ("kt", "Kotlin"),
    ("pas", "Pascal"),
    ("php", "PHP"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("swift", "Swift"),
    ("ts", "TypeScript"),
    ("vb", "Visual Basic"),
];

/// One solution, which is yet to be read.
pub enum HandIn {
    /// A file, a folder or a zip.
    Path(PathBuf),
    /// A student's part of a download.
    Items(Vec<Item>, Vec<Alias>),
}

/// A second name, under which other sources can include or import a file.
pub struct Alias {
    pub name: PathBuf,
    pub of: PathBuf,
}

#[derive(Default)]
pub struct SolutionFiles {
    pub files: Vec<Arc<SourceFile>>,
    /// The path of the file, if a single file was handed in.
    pub single_file: Option<PathBuf>,
    /// What may hold a program, and was not read. The paths start inside the folder.
    pub unread: Vec<(PathBuf, Unread)>,
}

impl SolutionFiles {
    pub fn read(hand_in: &HandIn) -> Result<SolutionFiles, Unread> {
        match hand_in {
            HandIn::Items(items, aliases) => {
                let mut read = Gathering::of(items.clone(), Path::new(""), "solution".as_ref(), 0)?;
                for alias in aliases {
                    read.files.extend(read.under(alias));
                }
                Ok(read)
            }
            HandIn::Path(path) => {
                let full_path = path.canonicalize()?;
                let item = Item::given(path);
                if !item.is_folder() && !item.is_zip() {
                    return SolutionFiles::of_single_file(path, &item);
                }
                let name = full_path.file_name().unwrap_or("solution".as_ref());
                Gathering::of(item.files()?, path, name, usize::from(item.is_zip()))
            }
        }
    }

    fn of_single_file(path: &Path, item: &Item) -> Result<SolutionFiles, Unread> {
        check_kind(item)?;
        let mut files = Vec::new();
        if let Some(language) = language_of(path) {
            let copy = language.toolchain().single_file_path();
            files.push(source_file(item, language, path, copy)?);
        }
        Ok(SolutionFiles { files, single_file: Some(path.into()), unread: Vec::new() })
    }

    fn under(&self, alias: &Alias) -> Option<Arc<SourceFile>> {
        let file = self.files.iter().find(|file| file.inner_path == alias.of)?;
        let path = file.path.with_file_name(copy_path_for(&alias.name));
        Some(Arc::new(SourceFile { path, is_alias: true, ..SourceFile::clone(file) }))
    }

    pub fn is_folder(&self) -> bool {
        self.single_file.is_none()
    }

    /// The program that starts in `entry`, with the files that it may need.
    pub fn source(&self, entry: &Arc<SourceFile>) -> Source {
        let is_compatible = |file: &SourceFile| {
            file.language == entry.language
                || (file.language.is_c_or_cpp() && entry.language.is_c_or_cpp())
        };
        let mut others = self.files.clone();
        others.retain(|file| is_compatible(file) && !Arc::ptr_eq(file, entry));
        let single_file = self.single_file.clone();
        let source = Source { entry: Arc::clone(entry), others: Vec::new(), single_file };
        others.sort_by_cached_key(|file| source.distance(file));
        Source { others, ..source }
    }

    /// The inner paths of the scripts that another one imports. Of two with one name, that is the nearer.
    pub fn imported_scripts(&self) -> HashSet<PathBuf> {
        let mut imported = HashSet::new();
        for script in &self.files {
            let Some(imports) = script.language.toolchain().imports else { continue };
            let source = self.source(script);
            for path in imports(script).iter().filter(|path| path.file_name().is_some()) {
                let mut others = source.others.iter();
                let meant = others.find(|file| file.path.with_extension("").ends_with(path));
                imported.extend(meant.map(|file| file.inner_path.clone()));
            }
        }
        imported
    }
}

/// The reading of a folder, with what counts against the limits.
struct Gathering<'a> {
    solution: SolutionFiles,
    /// What comes before a file's path in messages.
    location: &'a Path,
    /// The copies keep the folder's name, since it may be a package that its files import.
    name: &'a OsStr,
    items: usize,
    unpacked: u64,
    source_bytes: usize,
}

impl Gathering<'_> {
    /// `zips` is how many zips the items lie in.
    fn of(
        items: Vec<Item>,
        location: &Path,
        name: &OsStr,
        zips: usize,
    ) -> Result<SolutionFiles, Unread> {
        let solution = SolutionFiles::default();
        let mut gathering =
            Gathering { solution, location, name, items: 0, unpacked: 0, source_bytes: 0 };
        gathering.add_all(items, Path::new(""), zips)?;
        Ok(gathering.solution)
    }

    fn add_all(&mut self, items: Vec<Item>, folder: &Path, zips: usize) -> Result<(), Unread> {
        self.count(&items)?;
        for item in items {
            let item = Item { path: folder.join(item.path), ..item };
            match self.add(&item, zips) {
                Err(why) if why.ends_the_reading() => return Err(why),
                Err(why) => self.solution.unread.push((item.path, why)),
                Ok(()) => {}
            }
        }
        Ok(())
    }

    /// A zip states its sizes, so one that is too large is refused before it is unpacked.
    fn count(&mut self, items: &[Item]) -> Result<(), Unread> {
        self.items += items.len();
        for item in items {
            if let Content::Zipped(file) = &item.content {
                self.unpacked = self.unpacked.saturating_add(file.size());
            }
        }
        if self.items > MOST_FILES {
            return Err(Unread::TooManyFiles);
        }
        if self.unpacked > MOST_UNPACKED { Err(Unread::TooLarge) } else { Ok(()) }
    }

    fn add(&mut self, item: &Item, zips: usize) -> Result<(), Unread> {
        if item.is_zip() && zips == MOST_ZIP_LEVELS {
            return Err(Unread::TooDeep);
        }
        if item.is_zip() || item.is_folder() {
            return self.add_all(item.files()?, &item.path, zips + usize::from(item.is_zip()));
        }
        check_kind(item)?;
        let Some(language) = language_in_folder(&item.path) else { return Ok(()) };
        let copy = copy_path_for(&Path::new(self.name).join(&item.path));
        self.check_can_write(&copy)?;
        let file = source_file(item, language, &self.location.join(&item.path), copy)?;
        self.source_bytes += file.bytes.len();
        self.solution.files.push(file);
        if self.solution.files.len() > MOST_SOURCES || self.source_bytes > MOST_SOURCE_BYTES {
            return Err(Unread::TooManySources);
        }
        Ok(())
    }

    /// A zip may have names that no disk takes.
    fn check_can_write(&self, copy: &Path) -> Result<(), Unread> {
        if copy.as_os_str().len() > LONGEST_PATH
            || copy.iter().any(|name| name.len() > LONGEST_NAME)
        {
            return Err(Unread::LongName);
        }
        let mut others = self.solution.files.iter().map(|file| &file.path);
        if others.any(|other| other != copy && (other.starts_with(copy) || copy.starts_with(other)))
        {
            return Err(Unread::FileAndFolder);
        }
        Ok(())
    }
}

/// Whether the name of a file says that a program may be in it.
pub fn may_hold_a_program(item: &Item) -> bool {
    language_in_folder(&item.path).is_some() || check_kind(item).is_err()
}

/// Fails for what may hold a program, and is no source that we can build.
fn check_kind(item: &Item) -> Result<(), Unread> {
    if item.is_archive() {
        return Err(Unread::OtherArchive);
    }
    if matches!(item.content, Content::Link) && item.path.extension().is_none() {
        // It may lead to a folder.
        return Err(Unread::Link);
    }
    match OTHER_LANGUAGES.iter().find(|(extension, _)| item.has_extension(extension)) {
        Some((_, language)) => Err(Unread::OtherLanguage(language)),
        None => Ok(()),
    }
}

fn source_file(
    item: &Item,
    language: Language,
    name: &Path,
    copy: PathBuf,
) -> Result<Arc<SourceFile>, Unread> {
    let mut bytes = Vec::new();
    decoded(&item.read()?[..], decoding_buffer()).read_to_end(&mut bytes)?;
    let file = SourceFile::new(language, shown(name), copy, bytes);
    Ok(Arc::new(SourceFile { inner_path: item.path.clone(), ..file }))
}

/// A message cannot name a path with a line end or with bytes that are no text, nor an `#include` one
/// with a quote. And Python cannot import from a folder with a dot in its name.
fn copy_path_for(path: &Path) -> PathBuf {
    shown(path).replace(['\\', '"'], "_").replace(".zip/", "_zip/").into()
}
