//! Sorts the paths that a user gives into solutions: one for each path, or for each student of a download.

use super::platforms::{self, Name, Student, Upload, first_upload_of};
use super::{Alias, HandIn, Item, may_hold_a_program};
use crate::text::{short_name, shown};
use crate::toolchain::language_in_folder;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What gets one report.
pub struct Work {
    /// As it was given. For a student, the path of their first file in the download.
    pub file: String,
    /// Without the folders that all works share.
    pub short_path: PathBuf,
    /// `None` for a command.
    pub hand_in: Option<HandIn>,
    pub student: Option<Student>,
}

impl Work {
    /// With no `items`, it is all that lies at `path`.
    fn of(path: &Path, shared_start: &Path, items: Vec<Listed>) -> Work {
        Work {
            // Names that are not UTF-8 are escaped, so that they stay distinct.
            file: path.to_str().map_or_else(|| shown(path), String::from),
            short_path: path.strip_prefix(shared_start).unwrap_or(path).into(),
            student: student(&items),
            hand_in: Some(if items.is_empty() {
                HandIn::Path(path.into())
            } else {
                hand_in(items)
            }),
        }
    }

    pub fn name(&self) -> String {
        let Some(Student { name, id, is_late, .. }) = &self.student else {
            return short_name(&self.short_path);
        };
        let late = if *is_late == Some(true) { " (late)" } else { "" };
        short_name(format!("{name} {id}{late}").trim_matches(' '))
    }
}

pub struct Roster {
    pub works: Vec<Work>,
    /// It comes of several paths, or of a download.
    pub is_class: bool,
}

/// An item, with the upload that it is or lies in.
type Listed = (Item, Option<Upload>);

impl Roster {
    pub fn of(paths: &[PathBuf]) -> Roster {
        let mut sorting = Sorting::default();
        let mut is_class = paths.len() > 1;
        let given = listed(paths.iter().map(|path| Item::given(path)).collect());
        for (path, (item, upload)) in paths.iter().zip(given) {
            let holds_files = item.is_folder() || item.is_zip();
            if upload.is_some() && path.exists() && (holds_files || paths.len() > 1) {
                sorting.add(path.parent().unwrap_or(path), (item, upload));
            } else if let Some((folder, items)) =
                holds_files.then(|| download(path, &item)).flatten()
            {
                is_class = true;
                items.into_iter().for_each(|item| sorting.add(&folder, item));
            } else {
                sorting.groups.push((path.clone(), Vec::new()));
            }
        }
        let paths: Vec<&Path> = sorting.groups.iter().map(|(path, _)| path.as_path()).collect();
        let shared = shared_start(&paths).to_owned();
        let works = sorting.groups.into_iter().map(|(path, items)| Work::of(&path, &shared, items));
        Roster { works: works.collect(), is_class }
    }

    /// `line` starts `program`.
    pub fn of_command(line: String, program: &Path) -> Roster {
        let short_path = program.file_name().unwrap_or_default().into();
        let work = Work { file: line, short_path, hand_in: None, student: None };
        Roster { works: vec![work], is_class: false }
    }
}

/// The deepest folder that all the paths lie in.
pub fn shared_start<'a>(paths: &[&'a Path]) -> &'a Path {
    let is_shared = |folder: &&Path| {
        paths.iter().all(|path| path.parent().is_some_and(|parent| parent.starts_with(folder)))
    };
    paths.first().and_then(|first| first.ancestors().find(is_shared)).unwrap_or(Path::new(""))
}

fn top_name(item: &Item) -> &OsStr {
    item.path.iter().next().unwrap_or_default()
}

fn listed(items: Vec<Item>) -> Vec<Listed> {
    let is_file = |item: &Item| !item.is_folder() && item.path.iter().count() == 1;
    let names: Vec<Name> = items.iter().map(|item| (top_name(item), is_file(item))).collect();
    let uploads = platforms::uploads(&names);
    items.into_iter().zip(uploads).collect()
}

/// The items of a folder or a zip, and where they lie, if most of its programs are named as uploads.
/// What cannot be listed is left to be refused as a solution.
fn download(path: &Path, given: &Item) -> Option<(PathBuf, Vec<Listed>)> {
    let mut folder = path.to_owned();
    let mut items = listed(given.children().ok()?);
    // A download may have been put in a folder, and that packed again.
    while items.iter().all(|(_, upload)| upload.is_none()) {
        let (first, _) = items.first()?;
        if items.iter().any(|(item, _)| top_name(item) != top_name(first)) {
            return None;
        }
        folder.push(top_name(first));
        let inside = |(item, _): Listed| Item { path: item.path.iter().skip(1).collect(), ..item };
        let inner = if first.is_folder() {
            first.children().ok()?
        } else {
            items.into_iter().map(inside).collect()
        };
        items = listed(inner.into_iter().filter(|item| item.path != Path::new("")).collect());
    }
    items.retain(|(item, upload)| upload.is_some() || has_program(item));
    let strays = items.iter().filter(|(_, upload)| upload.is_none()).count();
    let uploads =
        items.iter().filter(|(item, upload)| upload.is_some() && has_program(item)).count();
    (uploads > strays).then_some((folder, items))
}

fn has_program(item: &Item) -> bool {
    if !item.is_folder() {
        return may_hold_a_program(item);
    }
    item.files().ok().is_none_or(|files| files.iter().any(may_hold_a_program))
}

#[derive(Default)]
struct Sorting {
    /// The path and the items of each work.
    groups: Vec<(PathBuf, Vec<Listed>)>,
    /// The index of each student's group, by its folder, name and id.
    known: HashMap<(PathBuf, String, String), usize>,
}

impl Sorting {
    /// An item of a download that is no upload, as one that a teacher has added, is a work of its own.
    fn add(&mut self, folder: &Path, (item, upload): Listed) {
        let path = folder.join(top_name(&item));
        let key = match &upload {
            Some(Upload { student, .. }) => {
                (folder.into(), student.name.clone(), student.id.clone())
            }
            None => (path.clone(), String::new(), String::new()),
        };
        let index = *self.known.entry(key).or_insert_with(|| {
            self.groups.push((path, Vec::new()));
            self.groups.len() - 1
        });
        self.groups[index].1.push((item, upload));
    }
}

/// Canvas hands a report back under the name of the file whose number it has. As `essay.pdf` it
/// would not open, so a source's number is taken.
fn student(items: &[Listed]) -> Option<Student> {
    let uploads = items.iter().filter_map(|(item, upload)| Some((item, upload.as_ref()?)));
    let (_, best) = uploads.clone().min_by_key(|(item, upload)| {
        (language_in_folder(&item.path).is_none(), upload.number.is_none())
    })?;
    let is_late = uploads.filter_map(|(_, upload)| upload.student.is_late).max();
    Some(Student { is_late, ..best.student.clone() })
}

/// The items under the student's own names.
fn hand_in(mut listed: Vec<Listed>) -> HandIn {
    // The latest upload of a name is the first to ask for it.
    listed.sort_by_key(|(_, upload)| Reverse(upload.as_ref().map(|upload| upload.number)));
    let mut items = Vec::new();
    let mut aliases = Vec::new();
    for (mut item, upload) in listed {
        if let Some(Upload { original, number, .. }) = upload {
            let Some(original) = original else { continue };
            item.path = restored(&original, &item.path);
            let first_name = number.and(first_upload_of(&item.path));
            aliases.extend(first_name.map(|name| Alias { name, of: item.path.clone() }));
        }
        items.push(item);
    }
    let mut taken: HashSet<PathBuf> = items.iter().map(|item| item.path.clone()).collect();
    aliases.retain(|alias| taken.insert(alias.name.clone()));
    items.sort_by(|one, other| one.path.cmp(&other.path));
    HandIn::Items(items, aliases)
}

/// `path` with `original` in place of its first name. That is the student's, and may be `..`.
fn restored(original: &Path, path: &Path) -> PathBuf {
    original.file_name().into_iter().chain(path.iter().skip(1)).collect()
}
