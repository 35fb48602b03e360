//! The `hintstream` command.

// Links the unwinder statically: loading libgcc_s is a tenth of a run on a judge's small input.
// The block declares nothing, so there is nothing in it to be unsound.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[link(name = "gcc_eh", kind = "static", modifiers = "+whole-archive,-bundle")]
unsafe extern "C" {}

fn main() -> std::process::ExitCode {
    hintstream::command_main()
}
