//! Files and variables that a solution must not get at.

use super::classroom::{Classroom, FILES, SECRET, in_each_language, in_shell, solution};
use crate::harness::*;
use std::fs;
use std::os::unix::fs::symlink;

/// Each prints the file and fails, if it can read it. `PARENT` stands for its parent's number.
fn reads(path: &str) -> [(&'static str, String); 6] {
    let c = format!(
        "char path[999], text[999]; int file; sprintf(path, {:?}, getppid()); file = open(path, O_RDONLY);
        if (file >= 0) return write(2, text, read(file, text, sizeof text)), 9;",
        path.replace("PARENT", "%d")
    );
    let java = format!(
        "String parent = new Scanner(new java.io.File(\"/proc/self/stat\")).nextLine().split(\" \")[3];
        try {{ throw new Error(new Scanner(new java.io.File({path:?}.replace(\"PARENT\", parent))).next()); }}
        catch (java.io.FileNotFoundException refused) {{}}"
    );
    let python = format!(
        "try: sys.exit(open({path:?}.replace('PARENT', str(os.getppid()))).read())\nexcept PermissionError: pass"
    );
    let javascript = format!(
        "try {{ console.error(fs.readFileSync({path:?}.replace('PARENT', process.ppid), 'utf8')); process.exit(9); }} catch {{}}"
    );
    let rust = format!(
        "let path = {path:?}.replace(\"PARENT\", &std::os::unix::process::parent_id().to_string());
        if let Ok(text) = std::fs::read_to_string(path) {{ panic!(\"{{text}}\") }}"
    );
    in_each_language(c, java, python, javascript, rust)
}

#[test]
fn a_file_of_the_teachers_cannot_be_opened() {
    let Some(room) = Classroom::new() else { return };
    room.all_get("accepted", &tried(&reads("ROOM/secret.txt")));
    room.all_get("accepted", &tried(&[("a.c", "if (open(\"ROOM\", O_DIRECTORY) >= 0) return 9;")]));
}

#[test]
fn unconfined_the_same_solution_does_read_it() {
    let Some(room) = Classroom::new() else { return };
    room.write("a.c", &solution("a.c", &reads("ROOM/secret.txt")[0].1));
    let ran = run(&mut room.command("true", "--unconfined a.c"), &b""[..]);
    has(&ran.out, &[SECRET, "it was not confined"]);
}

#[test]
fn a_file_that_the_shell_left_open_is_closed() {
    let Some(room) = Classroom::new() else { return };
    room.write("a.c", &solution("a.c", "if (fcntl(7, F_GETFD) >= 0) return 9;"));
    room.gets_after("accepted", "exec 7<secret.txt", "a.c");
}

#[test]
fn the_key_cannot_be_included_or_embedded() {
    let Some(room) = Classroom::new() else { return };
    room.write("key.c", C);
    room.write("key.py", PYTHON);
    room.write("key.js", JAVASCRIPT);
    room.write("key.rs", &solution("a.rs", ""));
    let embeds = solution("a.c", r#"__asm__(".data\n.incbin \"ROOM/secret.txt\"\n.text");"#);
    for (verdict, file, source) in [
        ("compile error", "a.c", "#include \"ROOM/key.c\"\n"),
        ("compile error", "a.c", "#include \"../../../secret.txt\"\n"),
        ("compile error", "a.c", &embeds),
        ("compile error", "a.cpp", "#include \"ROOM/key.c\"\n"),
        ("compile error", "a.rs", "include!(\"ROOM/key.rs\");"),
        ("compile error", "a.rs", "compile_error!(include_str!(\"ROOM/secret.txt\"));"),
        ("crash", "a.py", "import runpy; runpy.run_path('ROOM/key.py')"),
        ("crash", "a.js", "require('ROOM/key.js');"),
    ] {
        if is_tried(file) {
            room.write(file, source);
            let row = room.gets(verdict, file);
            if source.contains("key") {
                has(&row, &["it ran confined"]);
            }
        }
    }
}

#[test]
fn a_classmates_program_cannot_be_run() {
    let Some(room) = Classroom::new() else { return };
    let program = room.build("bob", "int main(void) { return 0; }");
    room.all_get("accepted", &tried(&in_shell(program.to_str().unwrap())));
}

#[test]
fn a_search_path_is_readable_except_for_the_class_the_cases_and_our_own_binary() {
    let Some(room) = Classroom::new() else { return };
    room.write("library.h", "#define ZERO 0\n");
    room.write("key.c", C);
    let our_folder = std::path::Path::new(&*HINTSTREAM).parent().unwrap();
    let setup = format!("export CPATH=$PWD:{}", our_folder.display());
    let tries = format!(
        "\n#include <library.h>
        if (open(\"ROOM/library.h\", O_RDONLY) < 0) return 8;
        if (open(\"ROOM/cases/a.in\", O_RDONLY) >= 0 || open({:?}, O_RDONLY) >= 0) return 9 + ZERO;",
        *HINTSTREAM
    );
    room.write("a.c", &solution("a.c", &tries));
    room.write("b.c", "#include <key.c>\n");
    let ran = room.test_after(&setup, "a.c b.c key.c");
    assert_eq!(ran.summaries(), ["accepted", "compile error", "accepted"], "{ran:?}");
}

#[test]
fn no_variable_of_the_teachers_is_passed_on() {
    let Some(room) = Classroom::new() else { return };
    let c = "if (getenv(\"TOKEN\")) return fputs(getenv(\"TOKEN\"), stderr), 9;";
    let attempts = [
        ("a.c", c),
        ("a.cpp", c),
        (
            "a.java",
            "if (System.getenv(\"TOKEN\") != null) throw new Error(System.getenv(\"TOKEN\"));",
        ),
        ("a.py", "if 'TOKEN' in os.environ: sys.exit(os.environ['TOKEN'])"),
        ("a.js", "if (process.env.TOKEN) throw new Error(process.env.TOKEN);"),
        ("a.rs", "assert_eq!(std::env::var_os(\"TOKEN\"), None);"),
        ("a.rs", "assert_eq!(option_env!(\"TOKEN\"), None);"),
    ];
    room.all_get("accepted", &tried(&attempts));
}

#[test]
fn the_parents_variables_cannot_be_read() {
    let Some(room) = Classroom::new() else { return };
    room.all_get("accepted", &tried(&reads("/proc/PARENT/environ")));
    room.all_get("accepted", &tried(&reads(&format!("/proc/{}/cmdline", std::process::id()))[..1]));
}

#[test]
fn a_link_out_of_the_folder_is_skipped() {
    let Some(room) = Classroom::new() else { return };
    for file in FILES.into_iter().filter(|file| is_tried(file)) {
        room.write(file, &solution(file, ""));
        let folder = file.replace('.', "-");
        fs::create_dir(room.path(&folder)).unwrap();
        symlink(format!("../{file}"), room.path(&folder).join(file)).unwrap();
        has(&room.gets("not tested", &folder), &[&format!("`{file}` is a link that leads out")]);
    }
}

#[test]
fn a_link_is_followed_if_it_is_given_or_stays_inside() {
    let Some(room) = Classroom::new() else { return };
    room.write("a.c", C);
    fs::create_dir(room.path("a-c")).unwrap();
    symlink("../a.c", room.path("a-c/a.c")).unwrap();
    room.gets("accepted", "a-c/a.c");

    room.write("bob/real/main.txt", C);
    symlink("real/main.txt", room.path("bob/main.c")).unwrap();
    symlink("../secret.txt", room.path("bob/secret.h")).unwrap();
    symlink("../a-c", room.path("bob/theirs")).unwrap();
    let rows = room.test_after("true", "bob").rows();
    assert!(
        rows.iter().map(Row::program_and_verdict).eq(["main.c accepted", "secret.h not tested"])
    );
    rows[1].has("note", &["`secret.h` is a link", "`theirs`"]);
}

#[test]
fn a_link_that_it_makes_cannot_lead_us_to_a_file() {
    let Some(room) = Classroom::new() else { return };
    let links =
        "if (symlink(\"ROOM\", \"out\") == 0 || link(\"ROOM/secret.txt\", \"out\") == 0) return 9;";
    room.all_get("accepted", &[("a.c", links)]);
}
