//! Typing at a real pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;

use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
use rustix::termios::{InputModes, OptionalActions, tcgetattr, tcsetattr};

use crate::common::Folder;

/// Types some keys and leaves the terminal open. Returns the status and stdout.
fn typed(arguments: &str, keys: &str) -> (i32, String) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = File::from(openpt(flags).unwrap());
    unlockpt(&keyboard).unwrap();
    let terminal = ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    // A CR stays a CR, as on Windows.
    let mut modes = tcgetattr(&terminal).unwrap();
    modes.input_modes -= InputModes::ICRNL;
    tcsetattr(&terminal, OptionalActions::Now, &modes).unwrap();
    keyboard.write_all(keys.as_bytes()).unwrap();

    let folder = Folder::with(&[("board", "1\n1\n")]);
    let mut command = folder.command(arguments);
    let mut child =
        command.stdin(terminal).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut text = String::new();
        stdout.read_to_string(&mut text).unwrap();
        sender.send(text)
    });
    // This limit only keeps a fault from hanging the tests.
    let answer =
        receiver.recv_timeout(Duration::from_secs(30)).inspect_err(|_| child.kill().unwrap());
    let status = child.wait().unwrap();
    let answer = answer.unwrap_or_else(|_| panic!("{arguments} still waits after {keys:?}"));
    (status.code().unwrap(), answer)
}

#[test]
fn a_typed_board_is_answered_at_once_with_either_line_end() {
    for line_end in ["\n", "\r\n"] {
        for (arguments, keys, status, stdout) in [
            ("solve --verify", "3\n1 1 0\n0 1 0\n1 0 1\n", 0, "3\n"),
            ("solve", "2\n1 1\n1 1\n1 1\n", 2, ""),
            ("solve", "2\n1 1\n1 1\nOutput: 3\n", 1, "2\n"),
            ("solve", "2 1 1 1 1\n", 0, "2\n"),
            ("solve", "[[1, 1],\n [1, 1]]\n", 0, "2\n"),
            ("solve", "11\n11\n\u{4}", 0, "2\n"),
            ("solve --open ○ --hole ●", "2\n○○\n●○\n", 0, "2\n"),
            ("solve --problem uva-639", "1\n.\n1\nX\n0\n", 0, "1\n0\n"),
        ] {
            assert_eq!(
                typed(arguments, &keys.replace('\n', line_end)),
                (status, stdout.into()),
                "{keys:?}"
            );
        }
    }
}

#[test]
fn one_ctrl_d_is_enough() {
    assert_eq!(typed("check board -", "1\n\u{4}").0, 0);
    assert_eq!(typed("solve", "\u{4}").0, 2);
}
