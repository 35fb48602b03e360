//! Java, which ties a file's name to its public class, and starts a class, not a file.

use super::build::BuildError;
use super::compilation::{Compilation, copy_path};
use super::diagnostic::{Crash, crash};
use super::installation::{Inquiry, Tool, split_arguments};
use super::tokens::start_with;
use super::{
    CLASS_NAME, Checks, Diagnostic, Kind, Missing, Program, Source, SourceFile, Target, Token,
    Toolchain,
};
use crate::error::Result;
use crate::problem::{JavaClass, Language};
use crate::sandbox::{SavedFile, StackSignal};
use crate::text::{after, before, between};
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
    tool: Tool {
        variable: "JAVAC",
        default: "javac",
        search_paths: &[],
        locate: |inquiry| locate(inquiry, "javac", "-J-XshowSettings:properties"),
    },
    version_flag: "-version",
    flags: "",
    standards: &[""],
    start_up: Duration::from_secs(1),
    probe: "class Main {
        public static void main(String[] arguments) {
            System.out.println(new java.util.Scanner(System.in).next());
        }
    }",
    is_entry: |file| file.has(&["void", "main", "("]),
    imports: None,
    build,
    has_watcher: true,
    read_refusal: |_| None,
    read_crash,
    read_missing,
    how_to_install: "add its sources to the solution",
    unopened_file_marks: &[
        ("FileNotFoundException: ", " (No such"),
        ("NoSuchFileException: ", "\n"),
    ],
};

const RUNTIME: Tool = Tool {
    variable: "JAVA",
    default: "java",
    search_paths: &[],
    locate: |inquiry| locate(inquiry, "java", "-XshowSettings:properties"),
};

const QUICK_START: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData";
const JAVAC_OPTIONS: &str =
    "-J-Xmx384m -J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -cp classes -d classes";
/// The classes lie in the run's own folder, since a class path cannot hold a `:`. With a larger
/// stack, endless recursion would take so long to overflow it that it passed for a hang. The
/// heap starts small, so that garbage does not count against a judge's limit on memory.
const JAVA_OPTIONS: &str = "-Xms16m -Xmn8m -Xmx384m -Xss32m -XX:+DisplayVMOutputToStderr -DONLINE_JUDGE=true -Djava.io.tmpdir=. -cp .";
const WATCHER: &str = "HintstreamWatcher.java";
/// With shared classes, Java warns on standard output that the class loader is not its own.
const WATCHER_OPTIONS: &str = "-Djava.system.class.loader=HintstreamWatcher -Xshare:off";

fn build(mut compilation: Compilation) -> Result<Program, BuildError> {
    let target = compilation.target;
    let entry = JavaOutline::of(&target.source.entry);
    // `-J` hands an option to the JVM that javac itself runs in.
    let mut arguments = split_arguments(&QUICK_START.replace("-XX", "-J-XX"));
    arguments.extend(split_arguments(JAVAC_OPTIONS));
    arguments.extend(compilation.flags.iter().map(Into::into));
    let prelude = target.driver.map_or("", |driver| driver.prelude);
    arguments.push(entry.copy(&mut compilation, prelude)?.into());
    let mut others: Vec<OsString> = Vec::new();
    for needed in entry.needed_among(target.source) {
        others.push(needed.copy(&mut compilation, "")?.into());
    }
    if let Some(driver) = target.driver {
        for &(name, text) in driver.supplied.iter().chain(&[("Driver.java", driver.main)]) {
            compilation.scratch.write(name, text)?;
            arguments.push(name.into());
        }
    }
    if target.checks == Checks::Watcher {
        compilation
            .scratch
            .write(WATCHER, include_str!("../assets/shims/HintstreamWatcher.java"))?;
        arguments.push(WATCHER.into());
    }
    compilation.scratch.make_folder("classes")?;
    if let Err(error) = compilation.run(&[&arguments[..], &others].concat()) {
        // Another file's class may only share its name with one of Java's own, or with a variable.
        if others.is_empty() || compilation.run(&arguments).is_err() {
            return Err(error);
        }
    }

    let class_files = compilation.scratch.read_all("classes")?;
    let method = target.driver.map_or("main", |driver| driver.function);
    let classes = entry.classes_with(method, usual_class(target), &class_files);
    let mut command = use_runtime(&mut compilation)?;
    command.extend(split_arguments(QUICK_START));
    command.extend(split_arguments(JAVA_OPTIONS));
    if target.checks == Checks::Watcher {
        command.extend(split_arguments(WATCHER_OPTIONS));
    }
    if target.driver.is_some() {
        command.push("Driver".into());
        command.extend(classes.iter().map(Into::into));
    } else {
        command.push(classes[0].clone().into());
    }
    compilation.copies.start = copy_path(Path::new(""));
    let mut program = compilation.into_program(command);
    program.files = class_files;
    program.stack_signal = Some(StackSignal::Quit);
    program.diagnostics.extend(entry.judge_error(target, &classes[0]));
    Ok(program)
}

fn usual_class(target: Target) -> &'static str {
    if target.driver.is_some() { "Solution" } else { "Main" }
}

/// `JAVA`, or else the `java` that belongs to the compiler, which is the first on its path.
fn use_runtime(compilation: &mut Compilation) -> Result<Vec<OsString>> {
    if RUNTIME.command() == [RUNTIME.default] {
        return Ok(RUNTIME.command());
    }
    compilation.installation = RUNTIME.installation(compilation.target.launcher)?;
    Ok(compilation.installation.command.clone())
}

/// `option` makes the tool called `name` list its JVM's properties.
fn locate(inquiry: &mut Inquiry, name: &str, option: &str) -> Result<()> {
    let said = inquiry.ask(&[option, "-version"])?;
    if let Some(home) = between(&said, " java.home = ", "\n") {
        let home = Path::new(home);
        inquiry.allow_installation(home.join("lib"));
        inquiry.allow(home.join("conf"));
        // Java 8 has its runtime in a folder inside the JDK.
        let jdk = if home.ends_with("jre") { home.parent().unwrap_or(home) } else { home };
        inquiry.use_real_program(&jdk.join("bin").join(name));
    }
    Ok(())
}

/// What a file declares outside all braces, and what it mentions.
struct JavaOutline<'a> {
    file: &'a Arc<SourceFile>,
    package: String,
    /// Where imports may be added: after the package, if there is one.
    imports_at: usize,
    types: Vec<&'a str>,
    public_type: Option<&'a str>,
    /// The text of every token, at any depth, less the names of its own types.
    mentions: HashSet<&'a str>,
}

impl<'a> JavaOutline<'a> {
    fn of(file: &'a Arc<SourceFile>) -> JavaOutline<'a> {
        let mut tokens = file.tokens();
        let mut mentions: HashSet<&str> = tokens.iter().map(|token| token.text).collect();
        for name in tokens.windows(2).filter_map(declared_type) {
            mentions.remove(name);
        }
        let mut outline = JavaOutline {
            file,
            package: String::new(),
            imports_at: 0,
            types: Vec::new(),
            public_type: None,
            mentions,
        };
        tokens.retain(|token| token.depth == 0);
        // A compact file, of Java 25, is itself a class, which takes the name of its copy.
        if tokens.windows(3).any(|three| start_with(three, &["void", "main", "("])) {
            outline.types.push("Main");
            return outline;
        }
        for declaration in tokens.split_inclusive(|token| matches!(token.text, ";" | "}")) {
            if let [Token { text: "package", .. }, name @ .., semicolon] = declaration {
                let words = name.iter().filter(|token| token.is_word()).map(|token| token.text);
                outline.package = words.collect::<Vec<&str>>().join(".");
                outline.imports_at = semicolon.end;
            }
            let Some(name) = declaration.windows(2).find_map(declared_type) else { continue };
            outline.types.push(name);
            if declaration.iter().any(|token| token.text == "public") {
                outline.public_type.get_or_insert(name);
            }
        }
        outline
    }

    /// The files whose types this one uses, directly or not. So tests, generators and old copies that
    /// would not compile are left out. Of two with one type, the nearer is taken, and then the one
    /// that javac would look in.
    fn needed_among(&self, source: &'a Source) -> Vec<JavaOutline<'a>> {
        let mut unused: Vec<JavaOutline> = source.others.iter().map(JavaOutline::of).collect();
        unused.sort_by_key(|other| {
            let stem = other.file.path.file_stem().unwrap_or_default();
            (source.distance(other.file), other.types.iter().all(|name| stem != *name))
        });
        let mut needed: Vec<JavaOutline> = Vec::new();
        loop {
            let used: Vec<&JavaOutline> = needed.iter().chain([self]).collect();
            let Some(index) = unused.iter().position(|other| other.supplies_a_type_to(&used))
            else {
                return needed;
            };
            needed.push(unused.remove(index));
        }
    }

    /// Whether it declares a type that one of `files` uses and none of them declares.
    fn supplies_a_type_to(&self, files: &[&JavaOutline]) -> bool {
        self.types.iter().any(|name| {
            let is_used = files.iter().any(|file| file.uses(&self.package, name));
            let is_declared = files.iter().any(|file| file.declares(&self.package, name));
            is_used && !is_declared
        })
    }

    fn declares(&self, package: &str, name: &str) -> bool {
        self.package == package && self.types.contains(&name)
    }

    fn uses(&self, package: &str, name: &str) -> bool {
        let names_package = !package.is_empty() && self.file.text.contains(&format!("{package}."));
        self.mentions.contains(name) && (self.package == package || names_package)
    }

    /// `start` is the full name of the class that the program starts in.
    fn judge_error(&self, target: Target, start: &str) -> Option<Diagnostic> {
        let rule = if target.driver.is_some() { JavaClass::Named } else { target.judge.java_class };
        let usual = usual_class(target);
        let (words, is_certain) = match (rule, self.public_type) {
            (JavaClass::Any, _) => return None,
            _ if start != usual => (format!("the class must be `{usual}` and in no package"), true),
            (_, Some(public)) if public != usual => {
                (format!("only `{usual}` may be public; take `public` off `{public}`"), true)
            }
            (JavaClass::NamedNotPublic, Some(_)) => {
                (format!("its rules ask for a `{usual}` that is not public"), false)
            }
            _ => return None,
        };
        Some(Diagnostic::at(Kind::JudgeError { warning: CLASS_NAME, is_certain }, &words, None))
    }

    /// javac takes only UTF-8, in a file that is named after its public class. The folder is the
    /// package's, since that is all that a stack says of it.
    fn copy(&self, compilation: &mut Compilation, imports: &str) -> io::Result<PathBuf> {
        let (package, rest) = self.file.text.split_at(self.imports_at);
        let name = self.public_type.or(self.types.first().copied()).unwrap_or("solution");
        let folder: PathBuf = self.package.split('.').collect();
        let path = folder.join(format!("{name}.java"));
        compilation.copy(self.file, &path, [package, imports, rest].concat().as_bytes())
    }

    /// The full names of this file's classes that mention `method`, the likeliest first. If there is
    /// none, Java is left to say that `usual_class` lacks it.
    fn classes_with(
        &self,
        method: &str,
        usual_class: &str,
        class_files: &[SavedFile],
    ) -> Vec<String> {
        // In a class file, a name is the tag 1, a length of two bytes, and the text.
        let constant = [&[1, 0, method.len() as u8], method.as_bytes()].concat();
        let mut found = Vec::new();
        for SavedFile { path, contents } in class_files {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let outermost = before(&name, "$");
            if self.types.contains(&outermost) && memmem::find(contents, &constant).is_some() {
                let rank = (name != usual_class, self.public_type != Some(&name));
                let full_name = path.with_extension("").to_string_lossy().replace('/', ".");
                found.push((rank, full_name));
            }
        }
        if found.is_empty() {
            return vec![usual_class.into()];
        }
        found.sort();
        found.into_iter().map(|(_, class)| class).collect()
    }
}

fn declared_type<'a>(pair: &[Token<'a>]) -> Option<&'a str> {
    let is_keyword = matches!(pair[0].text, "class" | "interface" | "enum" | "record");
    (is_keyword && pair[1].is_word()).then_some(pair[1].text)
}

fn read_crash(lines: &[&str]) -> Option<Crash> {
    lines.iter().enumerate().find_map(|(at, line)| {
        let thread_and_error = after(line, "Exception in thread ")?;
        Some(crash(at, after(thread_and_error, "\" ")?))
    })
}

fn read_missing(messages: &str) -> Option<Missing> {
    let lines: Vec<&str> = messages.lines().map(str::trim).collect();
    // javac quotes the source line below each error. Only an import counts, since a slip such as
    // `system.out` is taken for a package too.
    for pair in lines.windows(2) {
        let Some(package) = between(pair[0], "error: package ", " does not exist") else {
            continue;
        };
        if pair[1].starts_with("import ") && !package.starts_with("java.") {
            return Some(Missing::library(package));
        }
    }
    // An unknown name that starts with a capital is likely a class from another file.
    for line in lines {
        let Some(symbol) = line.strip_prefix("symbol:") else { continue };
        let name = symbol.rsplit(' ').next().unwrap_or_default();
        if name.starts_with(char::is_uppercase) {
            return Some(Missing::file(name));
        }
    }
    None
}
