"""Boards that are hard for matching algorithms.

Each family lists, for each of `k` anti-diagonals, the ranges of main diagonals that it meets.
"""

import random
from collections.abc import Callable
from operator import itemgetter
from pathlib import Path

Rows = list[list[range]]


def long_path(k: int, first: int = 0) -> Rows:
    """Greedy is off by one, along a path through every line."""
    return [[range(line, line + 2)] for line in range(first, first + k - 1)] + [[range(first, first + 1)]]


def stairs(k: int) -> Rows:
    """Such paths of every length, so that each textbook phase mends only one."""
    rows: Rows = []
    length = 1
    while len(rows) + length <= k:
        rows += long_path(length, len(rows))
        length += 1
    return rows


def twin_stairs(k: int) -> Rows:
    """Each line twice, so that none has a forced mate."""
    return [[range(2 * span.start, 2 * span.stop) for span in row] for row in stairs(k // 2) for _ in range(2)]


def ballast(k: int) -> Rows:
    """Twin stairs, and a full block that always has one line left over to search from."""
    corner = k // 8 * 2
    rows = twin_stairs(corner)
    return rows + [[]] * (corner - len(rows)) + [[range(corner, k - 1)]] * (k - corner)


def triangle(k: int, extra: int = 0) -> Rows:
    """A single perfect matching, or with `extra` cells a few more."""
    return [[range(min(k, k + extra - line))] for line in range(k)]


def ladder(k: int) -> Rows:
    """A dead end with two ways on at every rung, beside a long path."""
    top = (k - 2) // 3 * 2
    rungs = [[range(line, line + 1), range(line - line % 2 + 2, min(top, line - line % 2 + 4))] for line in range(top)]
    return [*rungs, [range(2)], *long_path(k - top - 1, top + 1)]


FAMILIES: dict[str, Callable[[int], Rows]] = {
    "long path": long_path,
    "stairs": stairs,
    "twin stairs": twin_stairs,
    "ballast": ballast,
    "triangle": triangle,
    "thick triangle": lambda k: triangle(k, 8),
    "ladder": ladder,
}


def write(path: Path, family: str, k: int, shuffled: bool) -> None:
    """Stands the family's matrix on its corner, in a board of side 2k - 1."""
    side = 2 * k - 1
    lefts, rights = list(range(k)), list(range(k))
    if shuffled:
        random.Random(1).shuffle(lefts)
        random.Random(2).shuffle(rights)
    text = bytearray((b"0 " * (side - 1) + b"0\n") * side)
    for left, spans in zip(lefts, FAMILIES[family](k), strict=False):
        cells = bytearray(b"0" * k)
        for span in spans:
            cells[span.start : span.stop] = b"1" * len(span)
        start, step = 2 * (left * side + left + k - 1), 2 * (side - 1)
        text[start : start + k * step : step] = bytes(itemgetter(*rights)(cells))
    path.write_bytes(b"%d\n" % side + text)
