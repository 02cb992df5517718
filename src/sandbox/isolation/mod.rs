//! Keeps a stranger's program away from the user's files, the network and other processes.
//!
//! We list what a program may do, and all else fails. So what we have not thought of is refused.

mod rights;
#[cfg_attr(
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")),
    path = "linux/mod.rs"
)]
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    path = "elsewhere.rs"
)]
mod this_system;

pub use rights::Rights;
pub use this_system::{isolate, why_not};
