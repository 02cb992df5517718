"""Runs the Windows and ARM builds that `.ci/platforms` has made, against the native one."""

import os
import pty
import re
import select
import shutil
import signal
import subprocess
import sys
import tempfile
import termios
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 600


@dataclass
class Build:
    name: str
    folder: Path
    runner: list[str]
    ending: str = ""

    @property
    def bishops(self) -> list[str]:
        return [*self.runner, str(self.folder / f"bishops{self.ending}")]

    def shell(self, line: str) -> tuple[int, str]:
        """Runs a line in the present folder, with this build as `bishops` and `./solver`."""
        shutil.copy(self.folder / f"examples/solver{self.ending}", f"solver{self.ending}")
        # qemu starts only one program, so the one that `stress` starts needs it again.
        solver = ["./solver.exe"] if self.ending else [*self.runner, "./solver"]
        script = f'bishops() {{ {" ".join(self.bishops)} "$@"; }}; {line.replace("./solver", " ".join(solver))}'
        with tempfile.TemporaryFile() as output:
            ran = subprocess.run(
                ["bash", "-c", script],
                check=False,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                timeout=PATIENCE,
            )
            output.seek(0)
            return ran.returncode, output.read().decode()

    def typed(self, arguments: list[str], keys: str) -> tuple[int, str]:
        """Types at a terminal that stays open. Returns the status, and the screen without its spaces."""
        child, terminal = pty.fork()
        if child == 0:
            # Ctrl-Z must reach the program, not suspend it.
            modes = termios.tcgetattr(0)
            modes[-1][termios.VSUSP] = b"\0"
            termios.tcsetattr(0, termios.TCSANOW, modes)
            os.execvpe(self.bishops[0], [*self.bishops, *arguments], os.environ | {"LC_ALL": "C.UTF-8"})
        screen, deadline = b"", time.monotonic() + PATIENCE / 20
        while not (ended := os.waitpid(child, os.WNOHANG))[0]:
            if time.monotonic() > deadline:
                os.kill(child, signal.SIGKILL)
                sys.exit(f"{self.name}: still waiting after {screen!r}")
            screen += read_some(terminal)
            if keys and b"Ctrl-" in screen:
                time.sleep(0.5)
                os.write(terminal, keys.encode())
                keys = ""
        screen += read_some(terminal)
        os.close(terminal)
        # Wine draws the screen with cursor movements in place of spaces.
        text = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|\s", "", screen.decode(errors="replace"))
        return os.waitstatus_to_exitcode(ended[1]), text


NATIVE = Build("native", ROOT / "target/release", [])
WINDOWS = Build("Windows", ROOT / "target/x86_64-pc-windows-gnu/release", ["wine"], ".exe")
ARM = Build("ARM", ROOT / "target/aarch64-unknown-linux-gnu/release", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"])


def read_some(terminal: int) -> bytes:
    try:
        return os.read(terminal, 1 << 16) if select.select([terminal], [], [], 0.1)[0] else b""
    except OSError:
        # The program has closed its end.
        return b""


def expect(build: Build, what: str, holds: bool, seen: object) -> None:
    if not holds:
        sys.exit(f"{build.name}: FAILED: {what}\n{seen}")
    print(f"{build.name}: {what}", flush=True)


def readme_examples(build: Build) -> None:
    def without_commands(text: str) -> str:
        return re.sub(r"(?m)^(repeat|retry):.*\n", "", text)

    pages = "".join((ROOT / page).read_text() for page in ("README.md", "docs/judge.md", "docs/testing.md"))
    for block in re.findall(r"```console\n(.*?)```", pages, re.DOTALL):
        for example in block.split("$ ")[1:]:
            line, shown = example.split("\n", 1)
            if build is WINDOWS and "student.c" in line:
                # Wine has no C compiler, so the file is built here.
                subprocess.run(["x86_64-w64-mingw32-gcc", "-O2", "-o", "student.exe", "data/student.c"], check=True)
                line = line.replace("data/student.c", "student.exe")
            # Starting a program in an emulator is slow.
            _, output = build.shell(line.replace("stress", "stress --shrink-time 600"))
            output = output.replace("600s", "15s").replace("student.exe", "data/student.c")
            # The examples are from a machine that has the sandbox.
            output = re.sub(r"(?m)^It ran with all your rights.*\n", "", output)
            expect(build, line, without_commands(output) == without_commands(shown), output)


def same_bytes(build: Build) -> None:
    for line in [
        "bishops gen --problem hdu-5093 --seed 1 --placement --suite set && cat set/* && rm -r set",
        "bishops gen --size 2000 --seed 1 --density 0.9 > large && bishops solve --format json large",
        "bishops solve --wall 0 --piece rook --format json large",
    ]:
        ours, native = build.shell(line), NATIVE.shell(line)
        expect(build, f"the native bytes for {line}", ours == native and ours[0] == 0, ours[1][:500])


def typing(build: Build) -> None:
    end_of_input = "\x1a\r" if build is WINDOWS else "\x04"
    for arguments, keys, status, words in [
        (["--verify"], "2\r1 1\r1 1\r", 0, "agrees (2)"),
        (["--verify", "--open", "○", "--hole", "●"], "2\r○●\r●●\r", 0, "agrees (1)"),
        (["--verify"], f"111\r111\r{end_of_input}", 0, "agrees (4)"),
        ([], "2\r1 1\r1 1\r1 1\r", 2, "this follows the end of the board"),
    ]:
        seen = build.typed(["solve", *arguments], keys)
        expect(build, f"typing {keys!r}", seen[0] == status and words.replace(" ", "") in seen[1], seen)


def stress(build: Build) -> None:
    seen = build.shell("bishops stress --cases 60 -- ./solver none")
    expect(build, "stress clears a right program", seen[0] == 0 and "No failure" in seen[1], seen)


def judge(build: Build) -> None:
    Path("set").mkdir(exist_ok=True)
    # Without pruning, the search never ends on a full board.
    Path("set/full.in").write_text("10\n" + "1 1 1 1 1 1 1 1 1 1\n" * 10)
    Path("set/full.out").write_text("18\n")
    for fault, verdict in [("none", "accepted"), ("slow", "time limit"), ("large", "memory limit"), ("crash", "crash")]:
        seen = build.shell(f"bishops judge --suite set --time-limit 3 -- ./solver {fault}")
        expect(build, f"judge says {verdict}", re.match(rf"full +{verdict} ", seen[1]) is not None, seen)
    shutil.rmtree("set")


def files(build: Build) -> None:
    Path("class").mkdir()
    for name in ("random.py", "prompt.py"):
        shutil.copy(ROOT / "tests/class" / name, "class")
    Path("class/typo.py").write_text("print(")
    # On Windows, `bishops` expands the pattern itself.
    seen = build.shell("bishops judge --trust --size 4 " + ("'class/*'" if build is WINDOWS else "class/*"))
    verdicts = re.findall(r"(?m)^class.(\w+)\.py +(\w+)", seen[1])
    wanted = [("prompt", "unreadable"), ("random", "accepted"), ("typo", "compile")]
    expect(build, "a class of Python files is judged", (seen[0], verdicts) == (1, wanted), seen)


def node_on_windows() -> None:
    answer = "console.log(text.toString().trim().split(/\\s+/)[1])"
    by_platform = "process.platform === 'linux' ? '/dev/stdin' : './input.txt'"
    for name, program, status, said in [
        ("reads /dev/stdin", f"const text = require('fs').readFileSync('/dev/stdin'); {answer}", 0, "accepted"),
        ("asks for the platform", f"const text = require('fs').readFileSync({by_platform}); {answer}", 0, "accepted"),
        ("reads only input.txt", f"const text = require('fs').readFileSync('input.txt'); {answer}", 1, "crash"),
        ("recurses deeply", "const deep = n => n && deep(n - 1) + 0; console.log(deep(400000))", 2, "less stack"),
    ]:
        Path("a.js").write_text(program)
        seen = WINDOWS.shell("bishops judge --case 01-empty-1x1 a.js")
        expect(WINDOWS, f"Node that {name} gets {said}", seen[0] == status and said in seen[1], seen)


def only_on_windows() -> None:
    node_on_windows()
    seen = WINDOWS.shell("bishops judge class")
    expect(WINDOWS, "a folder is refused without --trust", seen[0] == 2 and "add --trust" in seen[1], seen)
    seen = WINDOWS.shell(r"bishops solve 'data\whole-*.txt'")
    expect(
        WINDOWS, "patterns are expanded", seen == (0, "data\\whole-lines-7.txt: 5\ndata\\whole-lines-9.txt: 8\n"), seen
    )
    seen = WINDOWS.shell(r"bishops stress --seed 1 -- '.\solver.exe' greedy")
    expect(WINDOWS, "commands suit PowerShell", "--seed 1 -- .\\solver.exe greedy\n" in seen[1], seen)

    # The child would write a file after three seconds, if it outlived its parent.
    Path("child.bat").write_text("@ping -n 4 127.0.0.1 > nul\r\n@echo late > late.txt\r\n")
    Path("parent.bat").write_text("@start /b cmd /c child.bat\r\n@echo 0\r\n")
    for line, survives in [("bishops stress --cases 1 -- cmd /c parent.bat", False), ("wine cmd /c parent.bat", True)]:
        seen = WINDOWS.shell(f"{line} && sleep 6")
        holds = seen[0] == 0 and Path("late.txt").exists() == survives
        expect(WINDOWS, f"a child {'outlives' if survives else 'ends with'} {line}", holds, seen)


def main() -> None:
    for build in (WINDOWS, ARM):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            shutil.copytree(ROOT / "data", "data")
            for check in (readme_examples, typing, stress, judge, files, same_bytes):
                check(build)
            if build is WINDOWS:
                only_on_windows()


if __name__ == "__main__":
    main()
