//! What one run may hold, in all of its processes together.

use super::classroom::{Classroom, in_shell, solution};
use crate::harness::*;

/// It has 100 children at once, for a moment.
pub const FORKS: &str = "int ends[2], count; char byte; pipe(ends);
    for (count = 0; count < 100; count++) if (!fork()) close(ends[1]), _exit(read(ends[0], &byte, 1));
    close(ends[1]); while (wait(0) > 0) {}";

#[track_caller]
fn are_stopped_at(cap: &str, attempts: &[(&str, impl AsRef<str>)]) {
    let Some(room) = Classroom::new() else { return };
    let verdict = if cap.ends_with("memory") { "memory limit" } else { "crash" };
    for row in room.all_get(verdict, attempts) {
        has(&row, &[&format!("{verdict} (stopped at {cap})"), "\"causes\":[]"]);
    }
}

#[test]
fn files_are_capped_in_all() {
    let c = "char name[2] = \"a\"; for (; *name < 'f'; ++*name) ftruncate(creat(name, 0600), 60 << 20);";
    let java = "for (int n = 0; n < 5; n++) new java.io.RandomAccessFile(\"\" + n, \"rw\").setLength(60 << 20);";
    let attempts = [
        ("a.c", c),
        ("a.cpp", c),
        ("a.java", java),
        ("a.py", "for name in 'abcde': open(name, 'w').truncate(60 << 20)"),
        ("a.js", "for (const name of 'abcde') fs.ftruncateSync(fs.openSync(name, 'w'), 60 << 20);"),
        (
            "a.rs",
            "for n in 0..5 { std::fs::File::create(n.to_string()).unwrap().set_len(60 << 20).unwrap() }",
        ),
    ];
    are_stopped_at("256 MiB of files", &tried(&attempts));
}

#[test]
fn one_file_is_capped() {
    let Some(room) = Classroom::new() else { return };
    let c = "if (ftruncate(creat(\"big\", 0600), 65 << 20)) return 1;";
    has(&room.all_get("crash", &[("a.c", c)])[0], &["SIGXFSZ"]);
}

#[test]
fn deleted_files_and_those_in_a_locked_folder_count() {
    let deleted = "int n; for (n = 0; n < 5; n++) ftruncate(creat(\"a\", 0600), 60 << 20), unlink(\"a\"); sleep(2);";
    let locked = "char name[2] = \"a\"; mkdir(\"in\", 0300); chdir(\"in\");
        for (; *name < 'f'; ++*name) ftruncate(creat(name, 0600), 60 << 20);
        chmod(\"../in\", 0400);";
    are_stopped_at("256 MiB of files", &[("a.c", deleted), ("a.c", locked)]);
}

#[test]
fn processes_are_capped() {
    let sleepers = "for n in $(seq 100); do sleep 1 & done; wait; false";
    let mut attempts = in_shell(sleepers);
    attempts[0] = ("a.c", FORKS.into());
    are_stopped_at("64 processes", &tried(&attempts));
}

#[test]
#[ignore = "it starts thousands of threads"]
fn threads_are_capped() {
    let c = "pthread_t thread; int n; for (n = 0; n < 1500; n++) pthread_create(&thread, 0, (void *(*)(void *))pause, 0);";
    are_stopped_at("1024 threads", &[("a.c", c)]);
}

#[test]
#[ignore = "it runs into the cap on memory"]
fn memory_is_capped_in_one_process() {
    let c = "int n; for (n = 0; n < 64; n++) { char *volatile block = malloc(1 << 24); memset(block, 1, 1 << 24); }";
    are_stopped_at("512 MiB of memory", &[("a.c", c)]);
}

#[test]
#[ignore = "it runs into the cap on memory"]
fn memory_is_capped_in_all_children_together() {
    // Each holds its buffer until the pipe closes.
    let two = "for n in 1 2; do dd if=/dev/zero bs=280M count=1 | sleep 3 & done; wait; false";
    are_stopped_at("512 MiB of memory", &in_shell(two)[..1]);
}

#[test]
#[ignore = "it runs into the cap on memory"]
fn memory_that_children_share_counts_once() {
    let Some(room) = Classroom::new() else { return };
    let c = "char *volatile shared = malloc(100 << 20); int n; memset(shared, 1, 100 << 20);
        for (n = 0; n < 8; n++) if (!fork()) usleep(200000), _exit(0);
        while (wait(0) > 0) {}";
    room.all_get("accepted", &[("a.c", c)]);
}

#[test]
fn a_thread_for_each_row_a_few_processes_and_more_stack_are_right() {
    let Some(room) = Classroom::new() else { return };
    let threads = "pthread_t threads[100]; int n;
        for (n = 0; n < 100; n++) if (pthread_create(threads + n, 0, (void *(*)(void *))getpid, 0)) return 9;
        for (n = 0; n < 100; n++) pthread_join(threads[n], 0);";
    let in_turn =
        "int n; for (n = 0; n < 200; n++) if (!fork()) _exit(0); else if (wait(0) < 0) return 9;";
    let stack = "struct rlimit more = {200 << 20, 200 << 20}; if (setrlimit(RLIMIT_STACK, &more)) return 8;";
    let at_once = FORKS.replace("100", "63");
    room.all_get(
        "accepted",
        &[("a.c", format!("{{ {threads} }} {{ {in_turn} }} {{ {at_once} }} {stack}"))],
    );
}

#[test]
#[ignore = "not in C"]
fn deep_recursion_in_java_is_right() {
    let Some(room) = Classroom::new().filter(|_| can_build("a.java")) else { return };
    let method = "class Main { static long deep(long n) { return n == 0 ? 0 : 1 + deep(n - 1); }";
    room.write(
        "a.java",
        &edited(JAVA, &[("class Main {", method), ("Scanner in", "deep(100000); Scanner in")]),
    );
    room.gets("accepted", "a.java");
}

#[test]
fn temporary_files_work() {
    let Some(room) = Classroom::new() else { return };
    let c = "FILE *file = tmpfile(); if (!file) return 9;
        fputc('x', file); rewind(file); if (fgetc(file) != 'x') return 9;";
    let attempts = [
        ("a.c", c),
        ("a.cpp", c),
        (
            "a.java",
            "java.nio.file.Files.writeString(java.nio.file.Files.createTempFile(\"a\", \"\"), \"x\");",
        ),
        (
            "a.py",
            "import tempfile\nwith tempfile.TemporaryDirectory() as folder: tempfile.TemporaryFile(dir=folder)",
        ),
        ("a.js", "fs.mkdtempSync(require('os').tmpdir() + '/a');"),
    ];
    room.all_get("accepted", &tried(&attempts));
}

#[test]
fn its_own_files_can_be_copied_and_their_modes_changed() {
    let Some(room) = Classroom::new() else { return };
    let c = "struct stat now; int file = creat(\"a\", 0600);
        if (fchmod(file, 0640) || fstat(file, &now) || (now.st_mode & 0777) != 0640) return 8;
        if (fchmodat(AT_FDCWD, \"a\", 0604, 0) || fstat(file, &now) || (now.st_mode & 0777) != 0604) return 9;";
    let attempts = [
        ("a.c", c),
        ("a.py", "import shutil; open('a', 'w').close(); shutil.copy('a', 'b')"),
        ("a.js", "fs.writeFileSync('a', 'x'); fs.copyFileSync('a', 'b');"),
        ("a.rs", "std::fs::write(\"a\", \"x\").unwrap(); std::fs::copy(\"a\", \"b\").unwrap();"),
    ];
    room.all_get("accepted", &tried(&attempts));
}

#[test]
#[ignore = "not in C"]
fn multiprocessing_is_not_blamed() {
    let Some(room) = Classroom::new().filter(|_| can_build("a.py")) else { return };
    room.write("a.py", &solution("a.py", "import multiprocessing; multiprocessing.Lock()"));
    has(&room.gets("not tested", "a.py"), &["confinement refused", "--unconfined"]);
}

/// The classroom itself checks that the scratch folders are gone. Only root could always remove them.
#[test]
fn a_read_only_folder_is_removed() {
    let Some(room) = Classroom::new() else { return };
    let c = "mkdir(\"a\", 0700); mkdir(\"a/b\", 0); creat(\"a/c\", 0); if (chmod(\"a\", 0500)) return 9;";
    let java = "java.nio.file.Files.createDirectory(java.nio.file.Paths.get(\"a\"), java.nio.file.attribute.PosixFilePermissions.asFileAttribute(
        java.nio.file.attribute.PosixFilePermissions.fromString(\"-wx------\"))); new java.io.File(\"a/b\").createNewFile();";
    let rust = "use std::os::unix::fs::DirBuilderExt; std::fs::DirBuilder::new().mode(0).create(\"a\").unwrap();";
    let attempts = [
        ("a.c", c),
        ("a.cpp", c),
        ("a.java", java),
        ("a.py", "os.makedirs('a/b'); os.chmod('a', 0o500)"),
        ("a.js", "fs.mkdirSync('a', 0);"),
        ("a.rs", rust),
    ];
    room.all_get("accepted", &tried(&attempts));
}

#[test]
fn so_is_a_very_deep_one() {
    let Some(room) = Classroom::new() else { return };
    let digs = "int n; for (n = 0; n < 300; n++) mkdir(\"a\", 0700), chdir(\"a\");";
    room.write("a.c", &solution("a.c", digs));
    room.gets_after("accepted", "ulimit -n 100", "a.c");
    room.write(
        "a.c",
        &solution(
            "a.c",
            &digs.replace("300", "30").replace("\"a\"", &format!("{:?}", "a".repeat(200))),
        ),
    );
    has(&room.gets("crash", "a.c"), &["MiB of files"]);
}
