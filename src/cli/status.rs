//! The exit statuses.

/// Of the first four, a later one outranks an earlier one. `check` gives them testlib's meanings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    /// The user's answer or program is wrong.
    Wrong = 1,
    /// Bad usage or unreadable input.
    BadInput = 2,
    /// Our own checks disagree, or the judge's own files are broken.
    Internal = 3,
    /// Kattis's two verdicts.
    Accepted = 42,
    Rejected = 43,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
    /// As a shell reports a closed pipe.
    CutShort = 141,
}

impl Status {
    /// Keeps the status that outranks the other.
    pub fn raise_to(&mut self, other: Self) {
        *self = other.max(*self);
    }
}
