"""Times `bishops judge` on a class of students."""

import json
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from measure import BISHOPS, ROOT

# The students hand in these programs in turn. Three are right, and three are wrong.
PROGRAMS = [
    "tests/class/1799-첫번째.java",
    "tests/class/random.py",
    "tests/class/deep.js",
    "tests/class/stack.cpp",
    "data/student.c",
    "tests/class/typo.cpp",
]


@dataclass
class Run:
    files: int
    jobs: int
    seconds: float
    megabytes: float
    verdicts: list[str]


def one_file(jobs: int) -> list[str]:
    return [BISHOPS, "judge", "--jobs", str(jobs), str(ROOT / "tests/class/deep.js")]


def with_tool_files(folder: Path, files: int) -> list[str]:
    """The command for two students, one of whom has this many files in `node_modules`."""
    shutil.rmtree(folder, ignore_errors=True)
    for student in ("kim", "lee"):
        (folder / student).mkdir(parents=True)
        shutil.copy(ROOT / "tests/class/freopen.c", folder / student)
    for number in range(files):
        package = folder / f"kim/node_modules/{number // 100}"
        package.mkdir(parents=True, exist_ok=True)
        (package / f"{number}.js").touch()
    return [BISHOPS, "judge", str(folder)]


def judge(folder: Path, files: int, jobs: int) -> Run:
    shutil.rmtree(folder, ignore_errors=True)
    for number in range(files):
        student = folder / f"student{number}"
        student.mkdir(parents=True)
        shutil.copy(ROOT / PROGRAMS[number % len(PROGRAMS)], student)

    command = [BISHOPS, "judge", str(folder), "--format", "json", "--jobs", str(jobs)]
    verdicts = []
    kilobytes = 0
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bishops:
        for line in bishops.stdout or []:
            verdicts.append(json.loads(line)["verdict"])
            # GNU time would report the largest compiler, so we read the peak of `bishops` itself.
            if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{bishops.pid}/status").read_text()):
                kilobytes = int(peak[1])
    return Run(files, jobs, time.perf_counter() - start, kilobytes * 1024 / 1e6, verdicts)
