//! The engine's source files, and their assembly into inline modules.

macro_rules! engine_files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_str!(concat!("../../engine/", $path)))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = engine_files![
    "mod.rs", "buffers.rs", "lexer.rs", "limits.rs", "reader.rs", "stop.rs", "writer.rs",
    "simd/mod.rs", "simd/avx2.rs", "simd/bits.rs", "simd/isa.rs", "simd/neon.rs", "simd/sse2.rs", "simd/vector.rs",
    "mines/mod.rs", "mines/fast.rs", "mines/format.rs", "mines/kernel.rs", "mines/label.rs",
    "mines/parse.rs", "mines/prefix.rs", "mines/solver.rs", "mines/squeeze.rs", "mines/window.rs",
    "bulls/mod.rs", "bulls/counters.rs", "bulls/fast.rs", "bulls/format.rs", "bulls/index.rs", "bulls/labels.rs",
    "bulls/lanes.rs", "bulls/long.rs", "bulls/parse.rs", "bulls/period.rs", "bulls/score.rs", "bulls/short.rs", "bulls/solver.rs",
];

/// The engine's module at `path` (empty for the root), with its submodules inlined. Comments,
/// tests and any mode but `mode` are left out.
pub fn module(path: &str, mode: &str) -> String {
    let name = path.rsplit('/').next().filter(|name| !name.is_empty()).unwrap_or("engine");
    let mut body = String::new();
    for line in source(path).lines().map(str::trim_end) {
        let code = line.trim_start();
        let is_test_attribute = code.starts_with("#[cfg(") && code.contains("test");
        let (visibility, item) = line.split_at(if line.starts_with("pub ") { 4 } else { 0 });
        match item.strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';')) {
            Some("tests") => {}
            Some(child) if path.is_empty() && child != mode && is_solver(child) => {}
            Some(child) => {
                let child = module(format!("{path}/{child}").trim_start_matches('/'), mode);
                body += &format!("{visibility}{child}\n");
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

fn source(path: &str) -> &'static str {
    match path {
        "deps" => return include_str!("templates/deps.rs"),
        "spelling" => return include_str!("templates/spelling.rs"),
        _ => {}
    }
    let is_module = |file: &str| {
        file.trim_end_matches(".rs").trim_end_matches("mod").trim_end_matches('/') == path
    };
    let file = FILES.iter().find(|(file, _)| is_module(file));
    file.unwrap_or_else(|| panic!("the engine's module `{path}` is missing from FILES")).1
}
