"""The work of the commands and formats other than a plain `solve`, each beside a baseline."""

import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from measure import BISHOPS

JAVA = "class Main { public static void main(String[] a) { System.out.println(0); } }"


@dataclass
class Work:
    name: str
    command: list[str]
    baseline_name: str
    baseline: list[str]


def bishops(words: str, *files: Path) -> list[str]:
    return [BISHOPS, *words.split(), *map(str, files)]


def save(path: Path, command: list[str]) -> Path:
    path.write_bytes(subprocess.check_output(command))
    return path


def on_board(folder: Path, side: int, rules: str, commands: list[str]) -> list[Work]:
    """Some `commands` on one generated board. A `check` gets a right placement."""
    generate = bishops(f"gen --seed 1 --size {side} {rules}")
    board = save(folder / f"{side}{rules}.in", generate)
    placement = save(folder / f"{side}{rules}.out", bishops(f"solve --format cells {rules}", board))
    special = {
        "gen": generate,
        "validate": bishops(f"validate --size {side} {rules}", board),
        "check": bishops(f"check {rules}", board, placement),
    }
    work = []
    for words in commands:
        name = f"`{f'{words} {rules}'.strip()}`, {side:,}²"
        command = special.get(words, bishops(f"{words} {rules}", board))
        if words == "solve":
            work.append(Work(name, command, "`wc -l`", ["wc", "-l", str(board)]))
        else:
            work.append(Work(name, command, "`solve`", bishops(f"solve {rules}", board)))
    return work


def on_one_line(folder: Path) -> list[Work]:
    words = subprocess.check_output(bishops("gen --seed 1 --size 2890")).split()
    files = {name: folder / name for name in ("spaces", "semicolons", "bars")}
    for file, separator in zip(files.values(), (b" ", b";", b"|"), strict=True):
        file.write_bytes(separator.join(words))
    spaces = bishops("solve", files["spaces"])
    return [
        Work(f"17 MB on one line, {name}", bishops("solve", file), "spaces", spaces) for name, file in files.items()
    ]


def of_java(folder: Path) -> list[Work]:
    if not shutil.which("javac"):
        return []
    source = folder / "Main.java"
    source.write_text(JAVA)
    judge = bishops("judge --case 01-empty-1x1", source)
    return [Work("`judge`, one case of Java", judge, "`javac`", ["javac", str(source)])]


def all_work(folder: Path) -> list[Work]:
    on_any_board = ["gen", "validate", "check", "solve --verify", "solve --format json"]
    pictures = ["solve --show", "solve --format svg", "solve --format dot"]
    work = [
        *on_board(folder, 10, "", ["gen", "validate", "check", "explain"]),
        *on_board(folder, 32, "", ["explain", "explain --format html"]),
        *on_board(folder, 300, "", pictures),
        *on_board(folder, 10_000, "", on_any_board),
        *on_board(folder, 2000, "--problem boj-2570", ["solve", *on_any_board]),
        *on_one_line(folder),
        *of_java(folder),
    ]
    os.sync()
    return work
