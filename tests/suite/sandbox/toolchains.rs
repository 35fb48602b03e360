//! Toolchains and libraries in a home folder, which a confined run cannot otherwise read.

use super::classroom::{Classroom, FILES, solution};
use crate::harness::*;

#[test]
fn a_wrapper_may_name_headers_anywhere() {
    let Some(room) = Classroom::new() else { return };
    room.write("headers/zero.h", "#define ZERO 0\n");
    room.write("bin/my-cc", "#!/bin/sh\nexec cc -IROOM/headers \"$@\"\n");
    room.write("bin/private", "");
    let c = "\n#include <zero.h>\nif (open(\"ROOM/bin/private\", O_RDONLY) >= ZERO) return 9;";
    room.write("a.c", &solution("a.c", c));
    room.gets_after("accepted", "chmod +x bin/my-cc; export CC=bin/my-cc", "a.c");
}

#[test]
fn a_search_path_opens_nothing_beside_it() {
    let Some(room) = Classroom::new() else { return };
    room.write("lib/libzero.a", "");
    room.write("bin/private", "");
    room.write("a.c", &solution("a.c", "if (open(\"ROOM/bin/private\", O_RDONLY) >= 0) return 9;"));
    room.gets_after("accepted", "export LIBRARY_PATH=$PWD/lib", "a.c");
}

#[test]
fn a_tool_that_is_broken_anyway_is_not_put_down_to_the_sandbox() {
    let Some(room) = Classroom::new() else { return };
    room.write("message", "no version is chosen");
    room.write("my-cc", "#!/bin/sh\ncat ROOM/message >&2; exit 1\n");
    room.write("a.c", &solution("a.c", ""));
    let row = room.gets_after("not tested", "chmod +x my-cc; export CC=./my-cc", "a.c");
    has(&row, &["no version is chosen; mend that"]);
}

#[test]
#[ignore = "not in C"]
fn a_version_manager_may_need_its_own_files_and_variables() {
    let Some(room) = Classroom::new() else { return };
    let tools = ["javac", "python3", "node", "rustc"];
    let shim = "#!/bin/sh\nPATH=$(cat \"$ASDF_DATA_DIR/path\") && exec \"${0##*/}\" \"$@\"\n";
    let setup =
        "chmod +x shims/*; echo \"$PATH\" > path; export ASDF_DATA_DIR=$PWD PATH=$PWD/shims:$PATH";
    for (tool, file) in tools.into_iter().zip(&FILES[2..]).filter(|(_, file)| can_build(file)) {
        room.write(&format!("shims/{tool}"), shim);
        room.write("shims/java", shim);
        room.write(file, &solution(file, ""));
        room.gets_after("accepted", setup, file);
    }
}

#[test]
#[ignore = "not in C"]
fn modules_are_found_where_pip_and_the_search_paths_put_them() {
    let Some(room) = Classroom::new().filter(|_| can_build("a.py") && can_build("a.js")) else {
        return;
    };
    let installs = "mkdir -p \"$site\"; : > \"$site/installed.py\"; export PYTHONPATH=$PWD/modules";
    room.write("modules/named.py", "");
    room.write("a.py", &solution("a.py", "import installed, named"));
    for finds_site in [
        "export PYTHON=$(python3 -c 'import sys; print(sys.executable)') HOME=$PWD
        site=$($PYTHON -m site --user-site)",
        "python3 -m venv --without-pip venv; PATH=$PWD/venv/bin:$PATH
        site=$(echo venv/lib/*/site-packages)",
    ] {
        room.gets_after("accepted", &format!("{finds_site}; {installs}"), "a.py");
    }
    room.write("modules/named.js", "");
    room.write("a.js", &solution("a.js", "require('named');"));
    room.gets_after("accepted", "export NODE_PATH=$PWD/modules", "a.js");
}
