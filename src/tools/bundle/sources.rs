//! The engine's source files, and their assembly into inline modules.

macro_rules! engine_files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../engine/", $path)))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = engine_files![
    "mod.rs", "buffers.rs", "lexer.rs", "limits.rs", "reader.rs", "stop.rs", "writer.rs",
    "simd/mod.rs", "simd/avx2.rs", "simd/isa.rs", "simd/neon.rs", "simd/sse2.rs", "simd/vector.rs",
    "mines/mod.rs", "mines/fast.rs", "mines/format.rs", "mines/kernel.rs", "mines/label.rs",
    "mines/parse.rs", "mines/prefix.rs", "mines/solver.rs", "mines/window.rs",
    "bulls/mod.rs", "bulls/counters.rs", "bulls/format.rs", "bulls/labels.rs", "bulls/long.rs",
    "bulls/parse.rs", "bulls/score.rs", "bulls/solver.rs",
];

/// In place of the modules that use other crates, or that a judge's size limit has no room for.
/// A module that is in neither list is left out.
const STAND_INS: &[(&str, &str)] = &[
    ("deps.rs", include_str!("stand_ins/deps.rs")),
    ("spelling.rs", include_str!("stand_ins/spelling.rs")),
    ("mines/squeeze.rs", include_str!("stand_ins/squeeze.rs")),
    ("bulls/fast.rs", include_str!("stand_ins/fast_pairs.rs")),
];

/// The engine's module at `path` (empty for the root), with its submodules inlined. Comments,
/// tests and any mode but `mode` are left out.
pub fn module(path: &str, mode: &str) -> String {
    let name = path.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("engine");
    let mut body = String::new();
    for line in source(path).unwrap_or_default().lines().map(str::trim_end) {
        let code = line.trim_start();
        let is_test_attribute = code.starts_with("#[cfg(") && code.contains("test");
        let (visibility, item) = line.split_at(if line.starts_with("pub ") { 4 } else { 0 });
        match item.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            Some("tests") => {}
            Some(child) if path.is_empty() && child != mode && is_solver(child) => {}
            Some(child) => {
                let child = format!("{path}/{child}");
                let child = child.trim_start_matches('/');
                body.extend(
                    source(child).map(|_| format!("{visibility}{}\n", module(child, mode))),
                );
            }
            None if code.starts_with("//") || is_test_attribute => {}
            None => body += &format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4)),
        }
    }
    // Modules are not indented, and code only by tabs: spaces would cost a third of the size allowed.
    format!("mod {name} {{\n{}\n}} // mod {name}\n", body.replace("\n\n\n", "\n\n").trim())
}

fn is_solver(module: &str) -> bool {
    FILES.iter().any(|(file, _)| file.strip_suffix("/solver.rs") == Some(module))
}

fn source(path: &str) -> Option<&'static str> {
    let is_module = |file: &str| {
        file.trim_end_matches(".rs").trim_end_matches("mod").trim_end_matches('/') == path
    };
    FILES.iter().chain(STAND_INS).find(|(file, _)| is_module(file)).map(|(_, text)| *text)
}
