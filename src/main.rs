//! The `hintstream` command.

// Loading libgcc_s would be a tenth of a run on a judge's small input, so the unwinder is linked
// statically. The block declares nothing that could be unsound.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[link(name = "gcc_eh", kind = "static", modifiers = "+whole-archive,-bundle")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    hintstream::command_main().into()
}
