//! The `bishops` command. It begins in `cli/`, inside the library's crate, so that what only the
//! command needs does not have to be public.

#[global_allocator]
static ALLOCATOR: bishops::CommandAllocator = bishops::CommandAllocator;

fn main() -> std::process::ExitCode {
    bishops::run_command()
}
