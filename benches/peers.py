"""The peers that Python calls: `peers.py NAME LOADER FILE holes|walls bishop|rook`.

Prints the answer and the seconds spent loading and matching. Starting Python, importing, and
handing the graph over from the loader are not counted. Exits with MISSING if NAME is not installed.
"""

import ctypes
import ctypes.util
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any

MISSING = 9

# Takes the compressed sparse rows and the number of right lines, and returns the search to time.
Prepare = Callable[[Any, Any, int], Callable[[], int]]


def btf() -> Prepare:
    import numpy as np

    name = ctypes.util.find_library("btf")
    if name is None:
        raise ImportError("btf")
    maxtrans = ctypes.CDLL(name).btf_maxtrans

    def prepare(starts: Any, targets: Any, rights: int) -> Callable[[], int]:
        lefts = len(starts) - 1
        arrays = [starts, targets, np.zeros(1), np.zeros(rights, np.int32), np.zeros(5 * lefts, np.int32)]
        no_work_limit = ctypes.c_double(0)

        def search() -> int:
            columns, rows, work_done, mates, scratch = (ctypes.c_void_p(array.ctypes.data) for array in arrays)
            return int(maxtrans(rights, lefts, columns, rows, no_work_limit, work_done, mates, scratch))

        return search

    return prepare


def igraph() -> Prepare:
    import numpy as np
    from igraph import Graph, GraphBase

    def prepare(starts: Any, targets: Any, rights: int) -> Callable[[], int]:
        lefts = len(starts) - 1
        edges = np.stack([np.repeat(np.arange(lefts), np.diff(starts)), targets + lefts], axis=1)
        graph, sides = Graph(lefts + rights, edges), [False] * lefts + [True] * rights

        def search() -> int:
            # The public method goes on to check and wrap the result in Python, which would be unfair to time.
            mates = GraphBase._maximum_bipartite_matching(graph, sides)
            return int(len(mates) - mates.count(-1)) // 2

        return search

    return prepare


def scipy() -> Prepare:
    import numpy as np
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    def prepare(starts: Any, targets: Any, rights: int) -> Callable[[], int]:
        matrix = csr_array((np.ones(len(targets), bool), targets, starts), shape=(len(starts) - 1, rights))
        return lambda: int((maximum_bipartite_matching(matrix) >= 0).sum())

    return prepare


def main(name: str, loader: str, path: str, closed: str, piece: str) -> None:
    try:
        import numpy as np

        prepare = {"btf": btf, "igraph": igraph, "scipy": scipy}[name]()
    except ImportError:
        sys.exit(MISSING)
    exported = subprocess.run([loader, "export", path, closed, piece], capture_output=True, check=True).stdout
    header, _, body = exported.partition(b"\n")
    reading, lefts, rights = header.split()
    numbers = np.frombuffer(body, np.int32).copy()
    start = time.perf_counter()
    search = prepare(numbers[: int(lefts) + 1], numbers[int(lefts) + 1 :], int(rights))
    loaded = time.perf_counter()
    print(search(), float(reading) + loaded - start, time.perf_counter() - loaded)


if __name__ == "__main__":
    main(*sys.argv[1:])
