"""Holds `src/` to the table of folders in docs/architecture.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
SRC = ROOT / "src"
NAME = r"`(\w+)(?:/|\.rs)`"
ONLY_FOR_CLI = r"\bclap\b|\be?print(?:ln)?!\((?!\{)|io::std(?:out|err)\b"


def table() -> dict[str, set[str]]:
    """Each part of `src/`, and all that it may use: the parts in its row, and what those may use."""
    page = (ROOT / "docs/architecture.md").read_text()
    section = page.split("## Folders")[1].split("\n## ")[0]
    allowed: dict[str, set[str]] = {}
    for row in re.findall(r"^\| `.*", section, re.MULTILINE):
        _, parts, _job, uses, _ = row.split("|")
        for part in re.findall(NAME, parts):
            # A name that is not in an earlier row fails here, so the table can have no circle.
            allowed[part] = {part}.union(*(allowed[used] for used in re.findall(NAME, uses)))
    return allowed


def public_names() -> dict[str, str]:
    """The part from which each public name of the crate comes."""
    homes = {}
    for part, rest in re.findall(r"pub use (\w+)::([^;]*);", (SRC / "lib.rs").read_text()):
        for name in re.findall(r"\w+\b(?!::)", rest):
            homes[name] = part
    return homes


def used_parts(code: str, depth: int, homes: dict[str, str]) -> set[str]:
    """`depth` is the number of `super`s that lead from this file to the crate's root."""
    code = code.replace("super::" * depth, "crate::")
    names = re.findall(r"crate::(\w+)", code)
    for group in re.findall(r"crate::\{([^;]*)\};", code):
        names += re.findall(r"(?:^|,)\s*(\w+)", group)
    return {name if (SRC / name).exists() else homes.get(name, name) for name in names}


def faults() -> list[str]:
    allowed = table()
    homes = public_names()
    tree = {path.stem for path in SRC.iterdir()} - {"lib", "main"}
    found = [f"{part} is not in both the table and src/" for part in tree ^ allowed.keys()]
    for file in sorted(SRC.rglob("*.rs")):
        steps = file.relative_to(SRC).with_suffix("").parts
        part = steps[0]
        if part not in allowed or file.name in ("tests.rs", "samples.rs"):
            continue
        text = file.read_text().split("#[cfg(test)]\nmod tests {")[0]
        if steps == (part, "mod") and "may use" not in text:
            found.append(f"{file} does not say what it may use")
        code = re.sub(r"//.*", "", text)
        depth = len(steps) - (file.name == "mod.rs")
        for used in used_parts(code, depth, homes) - allowed[part]:
            found.append(f"{file} may not use {used}")
        if part != "cli" and re.search(ONLY_FOR_CLI, code):
            found.append(f"{file} prints, or uses clap")
        if 'feature = "cli"' in code:
            found.append(f"{file} asks for the cli feature; that belongs in lib.rs")
    return found


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
