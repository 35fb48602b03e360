//! The `hintstream` command.

fn main() -> std::process::ExitCode {
    hintstream::command_main()
}
