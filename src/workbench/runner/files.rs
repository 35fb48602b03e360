//! Reading what someone hands in: a file, or a folder with its sources at any depth.

use super::languages::{language_in_folder, language_of, toolchain};
use super::source::{Source, SourceFile};
use crate::solve::text::decoding::{self, decoded};
use crate::workbench::language::Language;
use crate::workbench::text::shown;
use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::{DirEntry, WalkDir};

/// More than any judge takes.
const LARGEST_FILE: u64 = 4 << 20;
const MOST_SOURCE_BYTES: usize = 16 << 20;
const MOST_SOURCES: usize = 2_000;
const MOST_FILES: usize = 50_000;

/// Folders of tools and of other people's code, by their name or by a file in them.
const SKIPPED_FOLDERS: [&str; 4] = ["__MACOSX", "CMakeFiles", "node_modules", "site-packages"];
const SKIPPED_IF_HOLDING: [&str; 2] = ["CACHEDIR.TAG", "pyvenv.cfg"];

const ARCHIVES: [&str; 8] = ["zip", "7z", "rar", "tar", "gz", "tgz", "bz2", "xz"];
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

#[derive(Default)]
pub struct SolutionFiles {
    pub files: Vec<Arc<SourceFile>>,
    /// The path of the file, if a single file was handed in.
    pub single_file: Option<PathBuf>,
    /// The first language seen that we cannot build. The solution may be in it, or in an archive.
    pub other_language: Option<&'static str>,
    pub has_archive: bool,
    /// Links to a source or a folder elsewhere, which were skipped. Their paths start inside the folder.
    pub outside_links: Vec<PathBuf>,
}

impl SolutionFiles {
    pub fn read(path: &Path) -> io::Result<SolutionFiles> {
        if path.metadata()?.is_dir() {
            return SolutionFiles::read_folder(path);
        }
        let mut solution =
            SolutionFiles { single_file: Some(path.into()), ..SolutionFiles::default() };
        solution.note_unsupported(path);
        if let Some(language) = language_of(path) {
            solution.add(path, language, toolchain(language).single_file_path())?;
        }
        Ok(solution)
    }

    pub fn is_folder(&self) -> bool {
        self.single_file.is_none()
    }

    fn read_folder(folder: &Path) -> io::Result<SolutionFiles> {
        let mut solution = SolutionFiles::default();
        // The folder may be a package that its files import by name.
        let full_path = folder.canonicalize()?;
        let name = Path::new(full_path.file_name().unwrap_or("folder".as_ref()));
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let mut bytes = 0;
        for (count, entry) in walk.filter_entry(|entry| !is_skipped(entry)).enumerate() {
            let entry = entry?;
            let path = entry.path();
            let inner_path = path.strip_prefix(folder).unwrap_or(path);
            let language = language_in_folder(path);
            solution.note_unsupported(path);
            if leads_outside(&entry, &full_path) && (language.is_some() || path.is_dir()) {
                solution.outside_links.push(inner_path.into());
            } else if let Some(language) = language {
                bytes += solution.add(path, language, name.join(inner_path))?;
            }
            if count >= MOST_FILES
                || solution.files.len() > MOST_SOURCES
                || bytes > MOST_SOURCE_BYTES
            {
                return Err(io::Error::other(format!(
                    "one solution may hold {MOST_FILES} files, with {MOST_SOURCES} sources of {} MiB in all; give the solution's own folder",
                    MOST_SOURCE_BYTES >> 20
                )));
            }
        }
        Ok(solution)
    }

    fn note_unsupported(&mut self, path: &Path) {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        self.has_archive |= is_archive(path);
        if let Some((_, language)) = OTHER_LANGUAGES.iter().find(|(other, _)| extension == *other) {
            self.other_language.get_or_insert(language);
        }
    }

    /// Returns how many bytes it read. What is too large, or no regular file, is skipped.
    fn add(&mut self, path: &Path, language: Language, copy: PathBuf) -> io::Result<usize> {
        if !path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_FILE) {
            return Ok(0);
        }
        let mut bytes = Vec::new();
        let length = decoded(File::open(path)?, decoding::buffer()).read_to_end(&mut bytes)?;
        self.files.push(Arc::new(SourceFile::new(language, shown(path), copy, bytes)));
        Ok(length)
    }

    /// The program that starts in `entry`, with the files that it may need.
    pub fn source(&self, entry: &Arc<SourceFile>) -> Source {
        let is_compatible = |file: &SourceFile| {
            file.language == entry.language
                || (file.language.is_c_or_cpp() && entry.language.is_c_or_cpp())
        };
        let mut others = self.files.clone();
        others.retain(|file| is_compatible(file) && !Arc::ptr_eq(file, entry));
        // The nearest file shares the most folders with the entry, and then lies the least deep.
        others.sort_by_cached_key(|file| {
            let folder_pairs = file.folder().iter().zip(entry.folder());
            let shared_folders = folder_pairs.take_while(|(a, b)| a == b).count();
            let depth = file.path.iter().count();
            (Reverse(shared_folders), depth)
        });
        Source { entry: Arc::clone(entry), others, single_file: self.single_file.clone() }
    }
}

pub fn is_archive(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ARCHIVES.iter().any(|archive| extension.eq_ignore_ascii_case(archive))
}

/// A broken link counts too, so that a report does not tell which files exist.
fn leads_outside(entry: &DirEntry, folder: &Path) -> bool {
    entry.path_is_symlink()
        && !entry.path().canonicalize().is_ok_and(|target| target.starts_with(folder))
}

fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let holds_a_mark = || SKIPPED_IF_HOLDING.iter().any(|mark| entry.path().join(mark).exists());
    name.as_encoded_bytes().starts_with(b".")
        || SKIPPED_FOLDERS.iter().any(|skipped| name == *skipped)
        || (entry.file_type().is_dir() && holds_a_mark())
}
