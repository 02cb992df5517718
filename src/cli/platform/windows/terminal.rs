//! Standard input, where a person may be typing.
#![allow(unsafe_code)]

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::{AsHandle, AsRawHandle};
use std::time::Duration;

use windows_sys::Win32::System::Console::{INPUT_RECORD, KEY_EVENT, PeekConsoleInputW};

pub const END_OF_INPUT_KEY: &str = "Ctrl-Z and Enter";
const CTRL_Z: u8 = 0x1A;

/// Standard input with no buffer in between.
pub fn stdin_as_file() -> io::Result<File> {
    io::stdin().as_handle().try_clone_to_owned().map(File::from)
}

/// Read as a file, the console gives its legacy code page. `Stdin` reads it as text, in UTF-8.
pub fn read_typed(_console: &File, buffer: &mut [u8]) -> io::Result<usize> {
    let bytes = io::stdin().read(buffer)?;
    Ok(if buffer[..bytes].starts_with(&[CTRL_Z]) { 0 } else { bytes })
}

/// Whether more keys arrive within a `moment`, as those of a paste do. False for a pipe.
pub fn is_waiting(input: &File, moment: Duration) -> bool {
    has_key(input) || {
        std::thread::sleep(moment);
        has_key(input)
    }
}

/// The console also queues the mouse, the focus and released keys, which give no text.
fn has_key(console: &File) -> bool {
    let mut events = [INPUT_RECORD::default(); 64];
    let mut count = 0;
    // SAFETY: the handle is open, and `events` has room for as many records as we ask for.
    let is_console = unsafe {
        PeekConsoleInputW(
            console.as_raw_handle(),
            events.as_mut_ptr(),
            events.len() as u32,
            &mut count,
        ) != 0
    };
    let gives_text = |event: &INPUT_RECORD| {
        // SAFETY: this union holds only integers, so any of its fields may be read.
        let key = unsafe { event.Event.KeyEvent };
        // SAFETY: so does this one.
        let character = unsafe { key.uChar.UnicodeChar };
        // The LF of a pasted CRLF enters nothing.
        u32::from(event.EventType) == KEY_EVENT
            && key.bKeyDown != 0
            && ![0, u16::from(b'\n')].contains(&character)
    };
    is_console && events.iter().take(count as usize).any(gives_text)
}
