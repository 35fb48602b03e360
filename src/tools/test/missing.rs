//! A solution that fails for want of a library or a file, which may be no fault of its own.

use crate::api::excerpt::shortened;
use crate::problems::judge::Judge;
use crate::runner::languages::{language_of, toolchain};
use crate::runner::rules::Libraries;
use crate::runner::source::Source;
use std::io;
use std::path::{self, Path};

/// A package may start this many folders above a file.
const PACKAGE_DEPTH: usize = 3;

/// Reads the `messages` of a compiler or a crash. Returns a note if a file beside the solution is
/// wanted, and fails if the judge would have had what this machine lacks.
pub fn check(judge: &Judge, source: &Source, messages: &str) -> io::Result<Option<String>> {
    let Some(missing) = (toolchain(source.language()).read_missing)(messages) else {
        return Ok(None);
    };
    let name = shortened(&missing.name, 60);
    if source.single_file.as_ref().is_some_and(|file| lies_beside(file, &missing.name)) {
        return Ok(Some(format!(
            "it needs `{name}`, which lies beside it; a file is built alone, as on a judge, so give the folder"
        )));
    }
    let why = match judge.build.libraries {
        Libraries::Only(libraries) if libraries.contains(&first_part(&missing.name)) => {
            format!("it needs `{name}`, which {} supplies and this machine lacks", judge.name)
        }
        Libraries::Only(_) => return Ok(None),
        Libraries::Any => {
            format!("it needs `{name}`, which was not handed in and is not installed here")
        }
    };
    if missing.is_library { Err(io::Error::other(why)) } else { Ok(None) }
}

/// Of a name such as `atcoder/all`, `board.h` or `./board`.
fn first_part(name: &str) -> &str {
    name.split(['/', '.']).find(|part| !part.is_empty()).unwrap_or_default()
}

fn lies_beside(file: &Path, name: &str) -> bool {
    let Ok(file) = path::absolute(file) else { return false };
    let folder = file.parent().unwrap_or(&file);
    let first = first_part(name);
    let is_wanted = |sibling: &Path| {
        sibling != file
            && sibling.file_stem() == Some(first.as_ref())
            && language_of(sibling).is_some()
    };
    let mut siblings = folder.read_dir().into_iter().flatten().flatten();
    let mut above =
        folder.ancestors().take(1 + PACKAGE_DEPTH).filter(|above| *above != Path::new("/"));
    folder.join(name).is_file()
        || siblings.any(|sibling| is_wanted(&sibling.path()))
        || above.any(|folder| folder.join(first).is_dir())
}
