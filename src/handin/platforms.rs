//! How Canvas and Moodle name the files of a download, and the reports that they take back.
//!
//! The forms are those of `lib/content_zipper.rb` in Canvas, and of `mod/assign/classes/downloader.php`
//! in Moodle. Canvas reads a report's name in `infer_comment_context_from_filename`.

use crate::text::shown;
use std::collections::HashSet;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

/// In bytes. A zip allows far longer ones, and the work on a name grows with its square.
const LONGEST_NAME: usize = 1024;

#[derive(Clone)]
pub struct Student {
    /// Empty where Canvas hides the names.
    pub name: String,
    /// Empty for the default group of Moodle.
    pub id: String,
    /// Only Canvas says so.
    pub is_late: Option<bool>,
    /// What follows the name in that of a report, before `.txt`, so that the platform takes it back.
    pub report_ending: String,
}

/// A file or a folder at the top of a download.
pub struct Upload {
    pub student: Student,
    /// Its name when it was handed in; empty for a folder of Moodle's. `None` for text that was
    /// typed into the page.
    pub original: Option<PathBuf>,
    /// A later upload has a higher number. Only Canvas has them.
    pub number: Option<u64>,
}

/// One at the top of a download, and whether it is a file's.
pub type Name<'a> = (&'a OsStr, bool);

/// Each way to read a name, the one with the shortest student's name first.
fn readings((name, is_file): Name) -> Vec<Upload> {
    if name.len() > LONGEST_NAME {
        return Vec::new();
    }
    let parts: Vec<&[u8]> = name.as_bytes().split(|&byte| byte == b'_').collect();
    let from_canvas = (1..parts.len()).filter_map(|id_at| from_canvas(&parts, id_at));
    // Canvas makes no folders.
    from_moodle(&parts).into_iter().chain(from_canvas.filter(|_| is_file)).collect()
}

/// What each of the names in one download says. Canvas never repeats a file's number, so a number
/// that two names share is a year, or the id of a group whose own name ends in a number.
pub fn uploads(names: &[Name]) -> Vec<Option<Upload>> {
    let mut seen = HashSet::new();
    let mut repeated = HashSet::new();
    for name in HashSet::<Name>::from_iter(names.iter().copied()) {
        let numbers: HashSet<u64> =
            readings(name).iter().filter_map(|upload| upload.number).collect();
        repeated.extend(numbers.into_iter().filter(|&number| !seen.insert(number)));
    }
    let fits = |upload: &Upload| upload.number.is_none_or(|number| !repeated.contains(&number));
    names.iter().map(|&name| readings(name).into_iter().find(fits)).collect()
}

/// `Full Name_id_assignsubmission_file`, and then `_` and a file's name, or only `_`, or nothing.
fn from_moodle(parts: &[&[u8]]) -> Option<Upload> {
    let at = parts.iter().position(|part| *part == b"assignsubmission")?;
    let (name, id) = match &parts[..at] {
        [name @ .., id] if is_number(id) => (name, text(&[id])),
        name => (name, String::new()),
    };
    let [plugin, original @ ..] = &parts[at + 1..] else { return None };
    let report_ending = format!("_{id}_assignsubmission_file_report");
    Some(Upload {
        student: Student { name: text(name), id, is_late: None, report_ending },
        original: (*plugin == b"file").then(|| joined(original)),
        number: None,
    })
}

/// `name_[LATE_]userid_fileid_original`, or `[LATE_]anon_id_fileid_original`. Text and links have
/// `text.html` or `link.html` after the user's id.
fn from_canvas(parts: &[&[u8]], id_at: usize) -> Option<Upload> {
    let (before, id) = (&parts[..id_at], parts[id_at]);
    let is_hidden = matches!(before, [b"anon"] | [b"LATE", b"anon"]);
    let after = &parts[id_at + 1..];
    let (number, original) = match after {
        _ if !is_hidden && !is_number(id) => return None,
        [b"text.html" | b"link.html"] => (None, None),
        [number, original @ ..] if is_number(number) && !original.is_empty() => {
            (Some(text(&[number]).parse().ok()?), Some(joined(original)))
        }
        _ => return None,
    };
    let (name, is_late) = match before {
        _ if is_hidden => (&[][..], before.len() == 2),
        [name @ .., b"LATE" | b"late"] if !name.is_empty() => (name, true),
        name => (name, false),
    };
    // Canvas finds the submission by two of these numbers, and only it knows a group's name.
    let first = if is_hidden { id_at } else { name.len() };
    let last = id_at + after.iter().take_while(|part| is_number(part)).count();
    let report_ending = format!("_{}_report", text(&parts[first..=last]));
    let student =
        Student { name: text(name), id: text(&[id]), is_late: Some(is_late), report_ending };
    Some(Upload { student, original, number })
}

/// `main.c` for `main-1.c`. Canvas numbers a name that the student has used before, or gives it a UUID.
pub fn first_upload_of(name: &Path) -> Option<PathBuf> {
    const UUID: usize = 36;
    let stem = name.file_stem()?.as_bytes();
    let is_copy_mark = |mark: &[u8]| match mark.len() {
        UUID => mark.iter().all(|byte| byte.is_ascii_hexdigit() || *byte == b'-'),
        _ => is_number(mark) && mark[0] != b'0',
    };
    let first = [1, 2, UUID].into_iter().find_map(|length| {
        let (start, mark) = stem.split_at(stem.len().checked_sub(length)?);
        start.strip_suffix(b"-").filter(|start| !start.is_empty() && is_copy_mark(mark))
    })?;
    Some(OsStr::from_bytes(&[first, name.extension()?.as_bytes()].join(&b'.')).into())
}

fn is_number(part: &[u8]) -> bool {
    !part.is_empty() && part.iter().all(u8::is_ascii_digit)
}

fn joined(parts: &[&[u8]]) -> PathBuf {
    OsStr::from_bytes(&parts.join(&b'_')).into()
}

fn text(parts: &[&[u8]]) -> String {
    shown(&joined(parts))
}
