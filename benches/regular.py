"""Boards whose walls repeat a pattern."""

from collections.abc import Callable
from pathlib import Path

# Each tells whether a cell is a wall, and repeats every ten rows.
PATTERNS: dict[str, Callable[[int, int], bool]] = {
    "lattice": lambda row, column: (2 * row + column) % 5 == 0,
    "rooms": lambda row, column: 0 in (row % 10, column % 10) and 5 not in (row % 10, column % 10),
}


def write(path: Path, pattern: str, side: int) -> None:
    is_wall = PATTERNS[pattern]
    rows = [" ".join("0" if is_wall(row, column) else "1" for column in range(side)) + "\n" for row in range(10)]
    path.write_text(f"{side}\n" + "".join(rows[row % 10] for row in range(side)))
