//! The `bishops` command. Its code is in `cli/`, inside the library's crate, so that what only the
//! command needs does not have to be public.

fn main() -> std::process::ExitCode {
    bishops::run_command()
}
