"""Boards whose walls repeat a pattern."""

import os
import random
from collections.abc import Callable
from pathlib import Path

PERIOD = 70
# Each tells whether a cell is a wall, and repeats every PERIOD rows.
PATTERNS: dict[str, Callable[[int, int], bool]] = {
    "lattice": lambda row, column: (2 * row + column) % 5 == 0,
    "noisy lattice": lambda row, column: (2 * row + column) % 7 == 0,
    "lattice with holes": lambda row, column: (2 * row + column) % 5 == 0,
    "rooms": lambda row, column: 0 in (row % 10, column % 10) and 5 not in (row % 10, column % 10),
}


def write(path: Path, pattern: str, side: int) -> None:
    """In a noisy pattern, one cell in a thousand is flipped. With holes, one open cell in a hundred is a `2`."""
    is_wall = PATTERNS[pattern]
    rows = [" ".join("0" if is_wall(row, column) else "1" for column in range(side)) + "\n" for row in range(PERIOD)]
    text = bytearray("".join(rows[row % PERIOD] for row in range(side)), "ascii")
    if pattern.startswith("noisy"):
        for cell in random.Random(1).sample(range(side**2), side**2 // 1000):
            text[2 * cell] ^= 1
    if pattern.endswith("with holes"):
        for cell in random.Random(1).sample(range(side**2), side**2 // 100):
            if text[2 * cell] == ord("1"):
                text[2 * cell] = ord("2")
    path.write_bytes(b"%d\n" % side + text)
    os.sync()
