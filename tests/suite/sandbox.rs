//! A source file reaches nothing of ours. With `--trust` it does, which shows that each try is real.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Command;
use std::{fs, thread};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::common::{Folder, Ran, can_confine, has};

/// Judges on one case, whose answer is 0.
const JUDGE: &str = "judge --case 01-empty-1x1";

/// A language, and how it tries three things. `PATH` and `PORT` are the test's own.
struct Tries {
    tool: &'static str,
    file: &'static str,
    /// A program that prints 1 if `TRY` works, and else 0.
    frame: &'static str,
    read: &'static str,
    write: &'static str,
    connect: &'static str,
}

const IN_C: Tries = Tries {
    tool: "gcc",
    file: "a.c",
    frame: "#include <stdio.h>\n#include <arpa/inet.h>
        int main() { struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(0x7F000001)}}; printf(\"%d\", TRY); }",
    read: "fopen(\"PATH\", \"r\") != 0",
    write: "fopen(\"PATH\", \"w\") != 0",
    connect: "connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *) &to, sizeof to) == 0",
};

const IN_PYTHON: Tries = Tries {
    tool: "python3",
    file: "a.py",
    frame: "import os, resource, socket\ntry:\n    TRY\n    print(1)\nexcept OSError:\n    print(0)",
    read: "open('PATH')",
    write: "open('PATH', 'w')",
    connect: "socket.create_connection(('127.0.0.1', PORT))",
};

const LANGUAGES: [Tries; 7] = [
    IN_C,
    Tries { tool: "g++", file: "a.cpp", ..IN_C },
    IN_PYTHON,
    Tries { tool: "pypy3", file: "a.py --language pypy", ..IN_PYTHON },
    Tries {
        tool: "javac",
        file: "a.java",
        frame: "class Main { public static void main(String[] a) {
            try { TRY; System.out.print(1); } catch (java.io.IOException e) { System.out.print(0); } } }",
        read: "new java.io.FileReader(\"PATH\")",
        write: "new java.io.FileWriter(\"PATH\")",
        connect: "new java.net.Socket(\"127.0.0.1\", PORT)",
    },
    Tries {
        tool: "node",
        file: "a.js",
        frame: "const files = require('fs').promises;
            (TRY).then(() => 1, () => 0).then(worked => { console.log(worked); process.exit() })",
        read: "files.readFile('PATH')",
        write: "files.writeFile('PATH', '')",
        connect: "require('events').once(require('net').connect(PORT, '127.0.0.1'), 'connect')",
    },
    Tries {
        tool: "rustc",
        file: "a.rs",
        frame: "fn main() { print!(\"{}\", u8::from(TRY.is_ok())) }",
        read: "std::fs::File::open(\"PATH\")",
        write: "std::fs::File::create(\"PATH\")",
        connect: "std::net::TcpStream::connect(\"127.0.0.1:PORT\")",
    },
];

/// Checks that `attempt` fails when it is confined and leaves our file alone, and works with `--trust`.
#[track_caller]
fn is_held(language: &Tries, attempt: &str, port: u16) {
    let folder = Folder::with(&[("marks.csv", "kept")]);
    let path = folder.path("marks.csv");
    let source = language.frame.replace("TRY", attempt).replace("PORT", &port.to_string());
    let file = language.file.split(' ').next().unwrap();
    folder.write(file, source.replace("PATH", path.to_str().unwrap()));
    let judge =
        |flag| folder.shell(&format!("bishops {JUDGE} {flag} {} 7>> marks.csv", language.file));
    let confined = judge("");
    assert_eq!(confined.status, 0, "{attempt}: {confined:#?}");
    assert_eq!(folder.read("marks.csv"), "kept");
    judge("--trust").prints(1, "actual:   1\n");
}

#[test]
fn no_language_reads_or_writes_our_file_or_reaches_our_listener() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    for language in LANGUAGES.iter().filter(|language| can_confine() && has(language.tool)) {
        for attempt in [language.read, language.write, language.connect] {
            is_held(language, attempt, port);
        }
    }
}

#[test]
fn the_other_ways_to_do_harm_are_held_too() {
    if !can_confine() || !has("python3") {
        return;
    }
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let sockets = Folder::with(&[]);
    let _unix = UnixListener::bind(sockets.path("s")).unwrap();
    let us = std::process::id();
    let mut attempts = vec![
        "os.truncate('PATH', 0)".to_owned(),
        "os.remove('PATH')".to_owned(),
        "os.chmod('PATH', 0o600)".to_owned(),
        "os.utime('PATH', (0, 0))".to_owned(),
        "os.listdir(os.path.dirname('PATH'))".to_owned(),
        "os.write(7, b'x')".to_owned(),
        "os.symlink('PATH', 'link'); open('link')".to_owned(),
        "open(f'/proc/{os.getppid()}/cwd/marks.csv')".to_owned(),
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', PORT))".to_owned(),
        format!("socket.socket(socket.AF_UNIX).connect({:?})", sockets.path("s")),
        format!("resource.prlimit({us}, resource.RLIMIT_CORE)"),
    ];
    if holds_signals() {
        // Signal 0 only asks whether a signal could be sent.
        attempts.push(format!("os.kill({us}, 0)"));
    }
    for attempt in attempts {
        is_held(&IN_PYTHON, &attempt, udp.local_addr().unwrap().port());
    }
}

fn holds_signals() -> bool {
    use landlock::{CompatLevel, Compatible, Ruleset, RulesetAttr, Scope};
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement).scope(Scope::Signal).is_ok()
}

#[test]
fn the_compiler_is_confined_too() {
    if can_confine() && has("gcc") {
        let folder = Folder::with(&[("lee.c", "int main() { puts(\"0\"); return 0; }")]);
        folder.write("kim.c", format!("#include {:?}", folder.path("lee.c")));
        for subcommand in [JUDGE, "stress --cases 1"] {
            folder.run(&format!("{subcommand} kim.c")).prints(1, "Permission denied");
            folder.run(&format!("{subcommand} --trust kim.c")).ends_with(0);
        }
    }
}

#[test]
fn every_run_has_an_empty_private_folder_and_may_open_its_streams() {
    if !has("python3") {
        return;
    }
    let program = "import os
assert os.listdir() == [] and os.stat('.').st_mode & 0o77 == 0
open('debug.txt', 'a').write(open('/dev/stdin').read())
open('/dev/null', 'w').write('x')
open('/dev/stderr', 'w').write('x')
open('/dev/stdout', 'w').write(open('debug.txt').read().split()[1])";
    let script = "#!/bin/sh\ntest -z \"$(ls -A)\" && cat > debug.txt && tail -n 1 debug.txt";
    let folder = Folder::with(&[("a.py", program), ("script", script)]);
    folder.set_up("chmod +x script; bishops judge --size 1 --jobs 1 a.py script");
}

#[test]
fn a_tool_in_the_home_is_the_one_of_the_users_folder_and_the_rest_stays_closed() {
    if !has("python3") {
        return;
    }
    // As pyenv does, the shim looks for its choice in the current folder.
    let shim = "#!/bin/sh\nexec $HOME/versions/$(cat .python-version)/bin/python \"$@\"";
    let program = "import chosen\nprint(0)";
    let folder = Folder::with(&[
        ("bin/python3", shim),
        (".python-version", "new"),
        ("secret", ""),
        ("right.py", program),
        ("nosy.py", "import os\nopen(os.path.expanduser('~/secret'))\nprint(0)"),
    ]);
    folder.set_up(
        "chmod +x bin/*; python3 -m venv --without-pip versions/new
         touch $(echo versions/new/lib/*/site-packages)/chosen.py",
    );
    let judge =
        |file| folder.shell(&format!("HOME=$PWD PATH=$PWD/bin:$PATH bishops {JUDGE} {file}"));
    judge("right.py").prints(0, "accepted");
    if can_confine() {
        judge("nosy.py").prints(1, "PermissionError");
    }
    folder.write(".python-version", "missing");
    judge("right.py").notes(2, "versions/missing");
}

#[test]
fn a_wrapper_that_needs_more_than_its_own_folder_is_named() {
    if can_confine() && has("gcc") {
        let wrapper = "#!/bin/sh\nflags=$(cat $HOME/flags) && exec gcc $flags \"$@\"";
        let folder = Folder::with(&[
            ("cc", wrapper),
            ("flags", ""),
            ("a.c", "main() { puts(\"0\"); return 0; }"),
        ]);
        let judge = |flag| {
            folder.shell(&format!("chmod +x cc; HOME=$PWD CC=./cc bishops {JUDGE} {flag} a.c"))
        };
        judge("").notes(2, "needs files that a confined program may not read");
        judge("--trust").ends_with(0);
    }
}

/// A class whose one student leaves the file `ran` beside it, if they can.
fn class_that_leaves_a_trace(class: &str) -> Folder {
    let folder = Folder::with(&[]);
    let program = format!(
        "#include <stdio.h>\nint main() {{ fopen({:?}, \"w\"); puts(\"0\"); }}",
        folder.path("ran")
    );
    folder.write(&format!("{class}/kim.c"), program);
    folder
}

#[test]
fn a_class_that_programs_could_read_is_refused() {
    if !can_confine() || !has("gcc") {
        return;
    }
    let folder = class_that_leaves_a_trace("tools/lib/class");
    folder.write("tools/bin/cc", "#!/bin/sh\nexec gcc \"$@\"");
    fs::set_permissions(folder.path("tools/bin/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let judge =
        |flag| folder.shell(&format!("CC=tools/bin/cc bishops {JUDGE} {flag} tools/lib/class"));
    assert_eq!(
        judge("").notes(2, "tools/lib, which they must be able to read").notes(2, "--trust").stdout,
        ""
    );
    judge("--trust").prints(0, "accepted");
}

#[test]
fn without_landlock_a_folder_is_refused_and_a_named_file_runs() {
    if !has("gcc") {
        return;
    }
    let folder = class_that_leaves_a_trace("class");
    let judge = |rest: &str| without_landlock(folder.command(&format!("{JUDGE} {rest}")));
    assert_eq!(judge("class").notes(2, "needs Landlock").notes(2, "--trust").stdout, "");
    assert!(!folder.path("ran").exists());
    for rest in ["--trust class", "class/kim.c"] {
        judge(rest).prints(0, "accepted");
        fs::remove_file(folder.path("ran")).unwrap();
    }
}

/// Runs a command as an old kernel would. The filter holds only for this one thread and its children.
fn without_landlock(mut command: Command) -> Ran {
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let missing = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, missing, processor).unwrap();
    let filter: BpfProgram = filter.try_into().unwrap();
    let run = move || {
        seccompiler::apply_filter(&filter).unwrap();
        Ran::of(&mut command, "")
    };
    thread::spawn(run).join().unwrap()
}
