//! The `hintstream` command: the entry point, and the one place that deals with the OS unsafely.
//!
//! On a judge's small input, start-up is the whole run. With glibc, a fifth of it would go to
//! loading libgcc_s and to std's reading `/proc/self/maps`, so both are avoided there.
#![cfg_attr(all(target_os = "linux", target_env = "gnu"), no_main)]

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn main() -> std::process::ExitCode {
    hintstream::command_main().into()
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    // The unwinder, linked statically. The block declares nothing that could be unsound.
    #[cfg(not(target_feature = "crt-static"))]
    #[link(name = "gcc_eh", kind = "static", modifiers = "+whole-archive,-bundle")]
    unsafe extern "C" {}

    // SAFETY: with `no_main`, this is the only `main`. Std gets the arguments from glibc itself.
    #[unsafe(no_mangle)]
    extern "C" fn main() -> libc::c_int {
        // As std's own start-up does, so that a closed pipe is an error and not a death.
        // SAFETY: ignoring a signal installs no handler.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
        hintstream::command_main().into()
    }
}
