//! Java, which ties a file's name to its public class, and starts a class, not a file.

use super::toolchain::{Crash, Feature, Missing, Toolchain, after, between};
use crate::runner::built::{BuildError, Built};
use crate::runner::compilation::{Compilation, Tool, split_arguments};
use crate::runner::rules::{JavaClass, Language};
use crate::runner::run::StackSignal;
use crate::runner::scratch::SavedFile;
use crate::runner::source::SourceFile;
use crate::runner::tokens::Token;
use memchr::memmem;
use std::collections::HashSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub const JAVA: Toolchain = Toolchain {
    language: Language::Java,
    extensions: &["java"],
    tool: Tool { variable: "JAVAC", default: "javac" },
    flags: "",
    standards: &[""],
    setting_prefixes: &["JAVA_", "JDK_", "_JAVA_", "CLASSPATH"],
    start_up: Duration::from_secs(1),
    probe: "class Main {
        public static void main(String[] arguments) {
            System.out.println(new java.util.Scanner(System.in).next());
        }
    }",
    features: &[
        Feature {
            needs: "a compiler for Java 17",
            marks: &[
                "class var\n",
                "error: : expected",
                "= switch",
                "return switch",
                "record ",
                " instanceof ",
                "\"\"\"",
                "method isBlank()",
                "method lines()",
                "method of(",
                "method readAllBytes()",
                "method readString(",
                "method repeat(",
                "method strip",
                "method toList()",
                "method writeString(",
            ],
            example: "record Main() {}",
        },
        Feature {
            needs: "a compiler for Java 25",
            marks: &["preview feature", "\nvoid main(", "variable IO\n", "method getLast()"],
            example: "void main() {}",
        },
    ],
    is_entry: |file| file.has(&["void", "main", "("]),
    build,
    read_crash,
    read_missing,
    unopened_file_marks: &[
        ("FileNotFoundException: ", " (No such"),
        ("NoSuchFileException: ", "\n"),
    ],
};

const QUICK_START: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData";
const JAVAC_OPTIONS: &str = "-J-Xmx384m -encoding UTF-8 -nowarn -proc:none -cp classes -d classes";
/// The classes lie in the run's own folder, since a class path cannot hold a `:`.
const JAVA_OPTIONS: &str =
    "-Xmx384m -XX:+DisplayVMOutputToStderr -DONLINE_JUDGE=true -Djava.io.tmpdir=. -cp .";

fn build(mut compilation: Compilation) -> Result<Built, BuildError> {
    let target = compilation.target;
    let entry = Outline::of(&target.source.entry);
    let mut arguments = split_arguments(&QUICK_START.replace("-XX", "-J-XX"));
    arguments.extend(split_arguments(JAVAC_OPTIONS));
    arguments.extend(compilation.flags.iter().map(Into::into));
    let prelude = target.driver.map_or("", |driver| driver.prelude);
    arguments.push(entry.copy(&mut compilation, prelude)?.into());
    for needed in entry.needed_among(&target.source.others) {
        arguments.push(needed.copy(&mut compilation, "")?.into());
    }
    if let Some(driver) = target.driver {
        compilation.scratch.write("Driver.java", driver.main)?;
        arguments.push("Driver.java".into());
    }
    compilation.scratch.make_folder("classes")?;
    compilation.run(&arguments)?;

    let class_files = compilation.scratch.read_all("classes")?;
    let (method, usual) = match target.driver {
        Some(driver) => (driver.function, "Solution"),
        None => ("main", "Main"),
    };
    let classes = entry.classes_with(method, usual, &class_files);
    let mut command = java_beside(compilation.tool);
    command.extend(split_arguments(QUICK_START));
    command.extend(split_arguments(JAVA_OPTIONS));
    if target.driver.is_some() {
        command.push("Driver".into());
        command.extend(classes.iter().map(Into::into));
    } else {
        command.push(classes[0].clone().into());
    }
    let mut program = compilation.into_program(command);
    program.files = class_files;
    program.stack_signal = Some(StackSignal::Quit);

    let is_well_named = match target.rules.java_class {
        JavaClass::Named => classes[0] == usual && entry.public.is_none_or(|name| name == usual),
        JavaClass::NamedAndHidden => classes[0] == usual && entry.public.is_none(),
        JavaClass::Any => true,
    };
    Ok(Built { wanted_class: (!is_well_named).then_some(usual), ..program.into() })
}

/// `JAVA`, or else the `java` that belongs to this compiler.
fn java_beside(javac: Tool) -> Vec<OsString> {
    let sibling = Path::new(&javac.command()[0]).with_file_name("java");
    let default = sibling.to_str().filter(|_| sibling.is_file()).unwrap_or("java");
    Tool { variable: "JAVA", default }.command()
}

/// What a file declares outside all braces, and what it mentions.
struct Outline<'a> {
    file: &'a Arc<SourceFile>,
    package: String,
    /// Where imports may be added: after the package, if there is one.
    imports_at: usize,
    types: Vec<&'a str>,
    public: Option<&'a str>,
    /// All that stand in its code, at any depth.
    words: HashSet<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(file: &'a Arc<SourceFile>) -> Outline<'a> {
        let mut tokens = file.tokens();
        let words = tokens.iter().map(|token| token.text).collect();
        let mut outline = Outline {
            file,
            package: String::new(),
            imports_at: 0,
            types: Vec::new(),
            public: None,
            words,
        };
        tokens.retain(|token| token.depth == 0);
        for declaration in tokens.split_inclusive(|token| matches!(token.text, ";" | "}")) {
            if let [Token { text: "package", .. }, name @ .., end] = declaration {
                outline.package = name.iter().map(|token| token.text).collect();
                outline.imports_at = end.end;
            }
            let heading = declaration.windows(2).find(|pair| {
                matches!(pair[0].text, "class" | "interface" | "enum" | "record")
                    && pair[1].is_word()
            });
            let Some([_, name]) = heading else { continue };
            outline.types.push(name.text);
            if declaration.iter().any(|token| token.text == "public") {
                outline.public.get_or_insert(name.text);
            }
        }
        outline
    }

    /// The files whose types this one uses, directly or not. Of two with one type, the first is taken.
    /// So tests, generators and old copies that would not compile are left out.
    fn needed_among(&self, others: &'a [Arc<SourceFile>]) -> Vec<Outline<'a>> {
        let mut unused: Vec<Outline> = others.iter().map(Outline::of).collect();
        let mut needed: Vec<Outline> = Vec::new();
        loop {
            let used = || needed.iter().chain([self]);
            let is_wanted = |other: &Outline| {
                other.types.iter().any(|name| {
                    used().any(|user| user.uses(&other.package, name))
                        && !used()
                            .any(|user| user.package == other.package && user.types.contains(name))
                })
            };
            let Some(index) = unused.iter().position(is_wanted) else { return needed };
            needed.push(unused.remove(index));
        }
    }

    fn uses(&self, package: &str, name: &str) -> bool {
        let names_package = !package.is_empty() && self.file.text.contains(&format!("{package}."));
        self.words.contains(name) && (self.package == package || names_package)
    }

    /// javac takes only UTF-8, in a file that is named after its public class.
    fn copy(&self, compilation: &mut Compilation, imports: &str) -> io::Result<PathBuf> {
        let (package, rest) = self.file.text.split_at(self.imports_at);
        let name = self.public.or(self.types.first().copied()).unwrap_or("solution");
        let path = self.file.folder().join(format!("{name}.java"));
        compilation.copy(self.file, &path, [package, imports, rest].concat().as_bytes())
    }

    /// The full names of this file's classes that mention `method`, the likeliest first. If there is
    /// none, Java is left to say that `usual` lacks it.
    fn classes_with(&self, method: &str, usual: &str, class_files: &[SavedFile]) -> Vec<String> {
        // A name as it stands in a class file's constant pool.
        let constant = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
        let mut found = Vec::new();
        for SavedFile { path, contents } in class_files {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let outermost = name.split('$').next().unwrap_or_default();
            if self.types.contains(&outermost) && memmem::find(contents, &constant).is_some() {
                let rank = (name != usual, Some(&*name) != self.public);
                found.push((rank, path.with_extension("").to_string_lossy().replace('/', ".")));
            }
        }
        if found.is_empty() {
            return vec![usual.into()];
        }
        found.sort();
        found.into_iter().map(|(_, class)| class).collect()
    }
}

fn read_crash(lines: &[&str]) -> Option<Crash> {
    lines.iter().enumerate().find_map(|(at, line)| {
        let thread_and_error = after(line, "Exception in thread ")?;
        Some(Crash::new(at, after(thread_and_error, "\" ")?))
    })
}

fn read_missing(messages: &str) -> Option<Missing> {
    // A slip such as `system.out` is taken for a package too, but not on the line of an import.
    let lines: Vec<&str> = messages.lines().map(str::trim).collect();
    for pair in lines.windows(2).filter(|pair| pair[1].starts_with("import ")) {
        match between(pair[0], "error: package ", " does not exist") {
            Some(name) if !name.starts_with("java.") => return Some(Missing::library(name)),
            _ => {}
        }
    }
    let mut symbols =
        lines.iter().filter_map(|line| line.strip_prefix("symbol:")?.rsplit(' ').next());
    symbols.find(|name| name.starts_with(char::is_uppercase)).map(Missing::file)
}
