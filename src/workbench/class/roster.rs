//! Sorts the paths that a user gives into solutions: one for each path, or for each student of a download.

use super::platforms::{Student, Upload, first_upload_of};
use crate::workbench::runner::files::item::Item;
use crate::workbench::runner::files::{HandIn, may_hold_a_program};
use crate::workbench::runner::shortening::short_name;
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What gets one row.
pub struct Work {
    /// As it was given. For a student, that of their first file in the download.
    pub path: PathBuf,
    pub hand_in: HandIn,
    pub student: Option<Student>,
    pub notes: Vec<String>,
}

pub struct Roster {
    pub works: Vec<Work>,
    /// It comes of several paths, or of a download.
    pub is_class: bool,
}

impl Roster {
    pub fn of(paths: &[PathBuf]) -> Roster {
        let mut sorting = Sorting::default();
        let mut is_class = paths.len() > 1;
        for path in paths {
            let item = Item::given(path);
            let folder = path.parent().unwrap_or(path);
            let holds_files = item.is_folder() || item.is_zip();
            if upload(&item).is_some() && path.exists() && (holds_files || paths.len() > 1) {
                sorting.add(folder, item);
            } else if let Some((folder, items)) =
                holds_files.then(|| download(path, &item)).flatten()
            {
                is_class = true;
                items.into_iter().for_each(|item| sorting.add(&folder, item));
            } else {
                let hand_in = HandIn::Path(path.clone());
                sorting.works.push(Work {
                    path: path.clone(),
                    hand_in,
                    student: None,
                    notes: Vec::new(),
                });
            }
        }
        Roster { works: sorting.finish(), is_class }
    }
}

fn top_name(item: &Item) -> &OsStr {
    item.path.iter().next().unwrap_or_default()
}

/// The upload that an item is, or lies in.
fn upload(item: &Item) -> Option<Upload> {
    let upload = Upload::named(top_name(item))?;
    // Canvas makes no folders.
    let is_in_folder = item.is_folder() || item.path.iter().count() > 1;
    (upload.number.is_none() || !is_in_folder).then_some(upload)
}

/// The items of a folder or a zip, and where they lie, if most of its programs are named as uploads.
/// What cannot be listed is left to be refused as a solution.
fn download(path: &Path, given: &Item) -> Option<(PathBuf, Vec<Item>)> {
    let mut folder = path.to_owned();
    let mut items = given.children().ok()?;
    // A download may have been put in a folder, and that packed again.
    while let [first, ..] = &items[..]
        && upload(first).is_none()
        && items.iter().all(|item| top_name(item) == top_name(first))
    {
        folder.push(top_name(first));
        if first.is_folder() {
            items = first.children().ok()?;
        } else {
            items.iter_mut().for_each(|item| item.path = item.path.iter().skip(1).collect());
            items.retain(|item| item.path != Path::new(""));
        }
    }
    if !items.iter().any(|item| upload(item).is_some()) {
        return None;
    }
    let (mut uploads, mut strays) = (0, 0);
    items.retain(|item| {
        let (is_upload, has_program) = (upload(item).is_some(), has_program(item));
        if has_program && is_upload {
            uploads += 1;
        } else if has_program {
            strays += 1;
        }
        is_upload || has_program
    });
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
    works: Vec<Work>,
    /// The index of each student's work, by its folder, name and id.
    known: HashMap<(PathBuf, String, String), usize>,
    /// The files of each, with the numbers of their uploads.
    files: HashMap<usize, Vec<(Option<u64>, Item)>>,
}

impl Sorting {
    /// An item of a download that is no upload, as one that a teacher has added, gets a row of its own.
    fn add(&mut self, folder: &Path, mut item: Item) {
        let path = folder.join(top_name(&item));
        let upload = upload(&item);
        let key = match &upload {
            Some(Upload { student, .. }) => {
                (folder.into(), student.name.clone(), student.id.clone())
            }
            None => (path.clone(), String::new(), String::new()),
        };
        let index = *self.known.entry(key).or_insert(self.works.len());
        if index == self.works.len() {
            let student = upload.as_ref().map(|upload| upload.student.clone());
            self.works.push(Work {
                path,
                hand_in: HandIn::Items(Vec::new()),
                student,
                notes: Vec::new(),
            });
        }
        let number = upload.as_ref().and_then(|upload| upload.number);
        if let Some(Upload { student, original, .. }) = upload {
            if student.is_late == Some(true) {
                self.works[index].student = Some(student);
            }
            let Some(original) = original else { return };
            item.path = restored(&original, &item.path);
        }
        self.files.entry(index).or_default().push((number, item));
    }

    fn finish(mut self) -> Vec<Work> {
        for (index, files) in self.files {
            let work = &mut self.works[index];
            work.hand_in = HandIn::Items(latest_uploads(files, &mut work.notes));
        }
        self.works
    }
}

/// `path` with `original` in place of its first name. That is the student's, and may be `..`.
fn restored(original: &Path, path: &Path) -> PathBuf {
    original.file_name().into_iter().chain(path.iter().skip(1)).collect()
}

/// Gives an upload that was made again its first name, in place of the earlier one.
fn latest_uploads(mut files: Vec<(Option<u64>, Item)>, notes: &mut Vec<String>) -> Vec<Item> {
    files.sort_by_key(|(number, _)| *number);
    let first_name = |(number, item): &(Option<u64>, Item)| number.and(first_upload_of(&item.path));
    let mut versions: HashMap<PathBuf, Vec<Item>> = HashMap::new();
    for file in files {
        versions.entry(first_name(&file).unwrap_or(file.1.path.clone())).or_default().push(file.1);
    }
    let mut items = Vec::new();
    for (name, mut versions) in versions {
        // Without a `part.c`, `part-1.c` and `part-2.c` may be two files.
        if versions.len() > 1 && versions.iter().all(|item| item.path != name) {
            items.extend(versions);
            continue;
        }
        let Some(latest) = versions.pop() else { continue };
        if !versions.is_empty() {
            notes.push(format!(
                "`{}` was handed in again, and the latest counts",
                short_name(&name)
            ));
        }
        items.push(Item { path: name, ..latest });
    }
    items.sort_by(|one, other| one.path.cmp(&other.path));
    notes.sort();
    items
}
