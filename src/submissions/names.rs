//! The order and the kinds of names in a folder, for suites and for classes.

use std::ffi::OsStr;
use std::path::Path;

use crate::escape::lossless;

/// One part of a name: a whole number, or any other byte.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    number: Option<u64>,
    bytes: Vec<u8>,
}

/// A key to sort by, in which digits count as numbers. So `case2` comes before `case10`.
pub fn natural_order(name: &str) -> Vec<Part> {
    let parts = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    let part = |bytes: &[u8]| Part {
        number: String::from_utf8_lossy(bytes).parse().ok(),
        bytes: bytes.to_vec(),
    };
    parts.map(part).collect()
}

pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

pub fn name_of(path: &Path) -> String {
    lossless(path.file_name().unwrap_or_default())
}
