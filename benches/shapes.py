"""Shapes of open cells among holes, on which one wall can make a solver slow."""

import os
from collections.abc import Callable
from math import isqrt
from pathlib import Path


def disc(row: int, side: int) -> range:
    half = isqrt(side * side // 4 - (row - side // 2) ** 2)
    return range(side // 2 - half, side // 2 + half)


# Each gives the open columns of a row.
SHAPES: dict[str, Callable[[int, int], range]] = {
    "triangle": lambda row, side: range(side - row),
    "triangle and floor": lambda row, side: range(side if row == side - 1 else side - row),
    "diamond": lambda row, side: range(abs(row - side // 2), side - abs(row - side // 2)),
    "roof": lambda row, side: range(side // 2 - row, side // 2 + row) if row <= side // 2 else range(0),
    "band": lambda row, side: range(max(0, side - row - side // 10), min(side, side - row + side // 10)),
    "disc": disc,
}


def write(path: Path, shape: str, side: int, last: str) -> None:
    """`1` is open and `0` a hole. `last` is the bottom right cell."""
    rows = []
    for row in range(side):
        columns = SHAPES[shape](row, side)
        rows.append(("0 " * columns.start + "1 " * len(columns) + "0 " * side)[: 2 * side - 1])
    path.write_text(f"{side}\n" + "\n".join(rows)[:-1] + f"{last}\n")
    os.sync()
