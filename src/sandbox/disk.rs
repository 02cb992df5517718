//! Watches what one run does to the disk, and whether the disk had room for it.

use std::fs::File;
use std::path::Path;

use super::limits::{Limits, MEGABYTE};
use super::scratch;
use super::system::{self, Group};

/// With less room than this, a compiler or a program may have failed through no fault of its own.
const LEAST_ROOM: u64 = 16 * MEGABYTE;

pub struct DiskWatch<'a> {
    /// The program's own folder. A command has none.
    folder: Option<&'a Path>,
    /// Its stdin and stdout, which are files of ours.
    streams: [&'a File; 2],
    most_bytes: u64,
    pub was_nearly_full: bool,
}

impl<'a> DiskWatch<'a> {
    pub fn new(folder: Option<&'a Path>, streams: [&'a File; 2], limits: &Limits) -> Self {
        Self { folder, streams, most_bytes: limits.file_bytes(), was_nearly_full: false }
    }

    /// Whether the program's files together have reached their limit.
    pub fn is_over_limit(&mut self, group: &Group) -> bool {
        let room = system::room_beside(self.streams[1]);
        self.was_nearly_full |= room.is_some_and(|room| room < LEAST_ROOM);
        let Some(folder) = self.folder else { return false };
        // Only folders that are nested past the longest path cannot be measured.
        let Ok(in_folder) = scratch::bytes_in(folder, self.most_bytes) else { return true };
        in_folder.saturating_add(group.bytes_in_removed_files(self.streams)) >= self.most_bytes
    }
}
