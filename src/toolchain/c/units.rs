//! Links a C or C++ program with those other files of its folder that it needs.
//!
//! Each file is compiled by itself, and its symbols say whether it is needed. The entry's own folder
//! comes first, as with `cc *.c`. Files further off are tried only while the linker is not content.

use super::compiler::CCompiler;
use super::includes::is_header;
use crate::error::{Error, Result};
use crate::problem::Language;
use crate::text::short_name;
use crate::toolchain::build::BuildError;
use crate::toolchain::compilation::{Compilation, copy_path};
use crate::toolchain::{Refusal, RefusalKind, SourceFile, Target};
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

pub struct Linked {
    /// Of the files that are in the program.
    pub warnings: String,
    /// Files that do not compile, and lie beside one that was needed.
    pub left_out: Vec<String>,
}

struct Object<'a> {
    file: &'a SourceFile,
    path: String,
    warnings: String,
    needs: BTreeSet<String>,
    defines: HashSet<String>,
    /// Those of its symbols that other files may define too, such as inline functions.
    shares: HashSet<String>,
}

/// Only the compiler can say whether it defines one.
pub fn mentions_main(file: &SourceFile) -> bool {
    file.has(&["main"])
}

/// `main` is the path of the file that the program starts in.
pub fn link_program(compiler: &CCompiler, main: &Path) -> Result<Linked, BuildError> {
    let compilation = compiler.compilation;
    let target = compilation.target;
    if target.source.single_file.is_some() {
        return Ok(Linked { warnings: compiler.link(&[], Some(main))?, left_out: Vec::new() });
    }
    let entry = Object::of(compiler, &target.source.entry, main, 0)?;
    let mut numbers = 1..;
    let mut needed = vec![entry];
    let mut spare: Vec<Object> = Vec::new();
    let mut rounds = rounds(target).into_iter().peekable();
    loop {
        let mut broken: Vec<(&SourceFile, Refusal)> = Vec::new();
        for (file, number) in rounds.next().unwrap_or_default().into_iter().zip(&mut numbers) {
            match Object::of(compiler, file, &copy_path(&file.path), number) {
                Ok(object) if object.has_main() => {}
                Ok(object) => spare.push(object),
                Err(BuildError::Refused(_)) if mentions_main(file) => {}
                Err(BuildError::Refused(refusal)) => broken.push((file, refusal)),
                Err(error) => return Err(error),
            }
        }
        take_needed(target, &mut needed, &mut spare)?;
        let paths: Vec<&str> = needed.iter().map(|object| object.path.as_str()).collect();
        let mut refusal = match compiler.link(&paths, None) {
            Ok(_) => {
                let warnings = needed.iter().map(|object| object.warnings.as_str()).collect();
                let left_out = broken.iter().filter(|_| needed.len() > 1);
                let left_out = left_out.map(|(file, _)| short_name(&file.inner_path)).collect();
                return Ok(Linked { warnings, left_out });
            }
            Err(BuildError::Refused(refusal)) => refusal,
            Err(error) => return Err(error),
        };
        if !needed[0].has_main() {
            refusal.kind = RefusalKind::NoMain;
        } else if broken.is_empty() && rounds.peek().is_some() {
            continue;
        }
        // What the linker lacks is likely in a file that did not compile.
        let errors: String = broken.iter().map(|(_, refusal)| refusal.messages.as_str()).collect();
        refusal.messages.insert_str(0, &errors);
        return Err(BuildError::Refused(refusal));
    }
}

/// The files that may be linked, in groups that are equally near.
fn rounds(target: Target<'_>) -> Vec<Vec<&SourceFile>> {
    let source = target.source;
    let can_link = |file: &&SourceFile| {
        let is_cpp_for_c = file.language == Language::Cpp && source.entry.language == Language::C;
        !is_header(&file.path) && !file.is_alias && !is_cpp_for_c && !file.is_of_unit_tests()
    };
    // Most files that mention `main` are other programs, so they are compiled only if need be.
    let turn = |file: &SourceFile| (source.distance(file), mentions_main(file));
    let files = source.others.iter().map(AsRef::as_ref).filter(can_link);
    let mut files: Vec<_> = files.map(|file| (turn(file), file)).collect();
    files.sort_by_key(|(turn, _)| *turn);
    // A judge takes a function as one file.
    let first_turn = target.driver.is_none().then(|| (source.distance(&source.entry), false));
    let mut rounds = Vec::new();
    if files.first().map(|(turn, _)| *turn) != first_turn {
        rounds.push(Vec::new());
    }
    for round in files.chunk_by(|one, other| one.0 == other.0) {
        rounds.push(round.iter().map(|(_, file)| *file).collect());
    }
    rounds
}

/// Takes objects from `spare` as a linker takes them from a library. That would take the first of two
/// with one symbol in silence, and it may be an old copy.
fn take_needed<'a>(
    target: Target,
    needed: &mut Vec<Object<'a>>,
    spare: &mut Vec<Object<'a>>,
) -> Result<()> {
    loop {
        let is_lacking =
            |symbol: &&String| !needed.iter().any(|object| object.defines.contains(*symbol));
        let mut lacking = needed.iter().flat_map(|object| &object.needs).filter(is_lacking);
        let found = lacking.find_map(|symbol| {
            Some((symbol, spare.iter().position(|object| object.defines.contains(symbol))?))
        });
        let Some((symbol, index)) = found else { return Ok(()) };
        let taken = spare.remove(index);
        let is_rival = |other: &&Object| {
            let is_as_near =
                target.source.distance(other.file) == target.source.distance(taken.file);
            is_as_near && other.defines.contains(symbol) && !other.shares.contains(symbol)
        };
        if let Some(rival) = spare.iter().find(is_rival) {
            let [one, other] = [&taken, rival].map(|object| short_name(&object.file.inner_path));
            return Err(Error::Lacks(format!(
                "`{one}` and `{other}` both define something that it needs; take the old one out"
            )));
        }
        needed.push(taken);
    }
}

impl<'a> Object<'a> {
    fn of(
        compiler: &CCompiler,
        file: &'a SourceFile,
        copy: &Path,
        number: usize,
    ) -> Result<Object<'a>, BuildError> {
        let path = format!("unit-{number}.o");
        let warnings = compiler.compile(copy, &path)?;
        let (needs, defines, shares) = Default::default();
        let mut object = Object { file, path, warnings, needs, defines, shares };
        // POSIX gives the form of these lines: a name, a letter for its kind, and more.
        for line in symbols(compiler.compilation, &object.path)?.lines() {
            let mut words = line.split(' ');
            let (Some(name), Some(kind)) = (words.next(), words.next()) else { continue };
            match kind {
                "U" => object.needs.extend([name.into()]),
                "w" | "v" => {}
                _ => object.defines.extend([name.into()]),
            }
            if ["W", "V", "C", "u"].contains(&kind) {
                object.shares.insert(name.into());
            }
        }
        Ok(object)
    }

    fn has_main(&self) -> bool {
        self.defines.contains(if cfg!(target_os = "macos") { "_main" } else { "main" })
    }
}

fn symbols(compilation: &Compilation, object: &str) -> Result<String, BuildError> {
    match compilation.run_tool(&["nm".into()], &["-gP".into(), object.into()]) {
        Ok(run) => Ok(String::from_utf8_lossy(&run.output).into()),
        Err(BuildError::Refused(refusal)) => {
            let said = refusal.first_error().message;
            Err(Error::Broken(format!("nm fails here: {said}")).into())
        }
        Err(error) => Err(error),
    }
}
