"""The benchmark. Prints the tables of docs/speed.md, and redraws docs/speed.svg."""

import json
import os
import platform
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import classroom
import commands
import hard
import regular
import shapes
from measure import (
    BISHOPS,
    CONTEST,
    NOTHING,
    PEERS,
    READING,
    ROOT,
    Peer,
    Result,
    build_contest_peer,
    in_turn,
    measure,
    peak_bytes,
    ratio,
    seconds,
    skipped,
)

# The boards on which we meet the peers.
SIZES = [
    (3000, 0.5, "holes", "bishop"),
    (12_000, 0.003, "holes", "bishop"),
    (700, 0.93, "walls", "bishop"),
    (700, 0.93, "walls", "rook"),
    (2000, 0.93, "walls", "bishop"),
    (2000, 0.93, "walls", "rook"),
]
# Writes a board of some side, for some piece, into a file.
Writer = Callable[[Path, int, str], None]
Curves = dict[str, list[tuple[int, float]]]


def generate(
    path: Path, side: int, density: float | None, family: str = "random", piece: str = "bishop", seed: int = 1
) -> None:
    flags = ["--size", str(side), "--family", family, "--piece", piece, "--seed", str(seed)]
    flags += ["--density", str(density)] if density else []
    with path.open("wb") as file:
        subprocess.run([BISHOPS, "gen", *flags], stdout=file, check=True)
        # Writing back to the disk must not run beside the timings.
        os.fsync(file)


def remove_spaces(path: Path) -> None:
    path.write_bytes(path.read_bytes().replace(b" ", b""))
    os.sync()


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def table(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    row("---", *["--:"] * (len(columns) - 1))


def ms(time: float) -> str:
    return f"{time * 1000:,.{1 if time < 0.01 else 0}f}"


def megabytes(result: Result) -> str:
    return f"{result.peak_bytes / 1e6:,.0f}"


def holes(path: Path) -> None:
    def add(name: str) -> None:
        result = measure(path, False, [])
        reading = median(seconds(READING, str(path)) for _ in range(20))
        row(name, ms(reading), ms(result.wc), ms(result.ours), f"{ratio(result.pairs):.2f}", megabytes(result))

    table("Bishops among holes, in ms", "board", "only reading", "`wc -l`", "bishops", "× `wc -l`", "MB")
    for density in (1, 0.5, 0.2, 0.05, 0.02, 0.01, 0.003, 0.001):
        generate(path, 10_000, density)
        add(f"10,000², {density * 100:g}% open")
    for density in (1, 0.02):
        generate(path, 10_000, density, "unique")
        add(f"10,000², `unique`, density {density}")
    for family in hard.FAMILIES:
        for shuffled in (False, True):
            hard.write(path, family, 3000, shuffled)
            os.sync()
            add(f"5,999², {family}{', shuffled' if shuffled else ''}")


def write_holes(path: Path, side: int, piece: str) -> None:
    generate(path, side, 0.5, piece=piece)


def scattered_walls(density: float) -> Writer:
    return lambda path, side, _piece: generate(path, side, density)


def regular_walls(pattern: str) -> Writer:
    return lambda path, side, _piece: regular.write(path, pattern, side)


def write_snake(path: Path, side: int, piece: str) -> None:
    generate(path, side, None, "snake", piece)


WALLED: dict[str, Writer] = {
    "50% walls": scattered_walls(0.5),
    "10% walls": scattered_walls(0.9),
    "7% walls": scattered_walls(0.93),
    "3% walls": scattered_walls(0.97),
    **{pattern: regular_walls(pattern) for pattern in regular.PATTERNS},
    "`snake`": write_snake,
}


def walls(path: Path) -> None:
    table("Among walls, 2,000²", "board", "bishops: ms", "× `wc -l`", "MB", "rooks: ms", "× `wc -l`", "MB")
    for name, write in WALLED.items():
        cells = []
        for piece in ("bishop", "rook"):
            write(path, 2000, piece)
            result = measure(path, True, [], piece)
            cells += [ms(result.ours), f"{ratio(result.pairs):.0f}", megabytes(result)]
        row(name, *cells)


def one_wall(path: Path) -> None:
    columns = [f"{piece}s, {side:,}²" for side in (2000, 4000) for piece in ("bishop", "rook")]
    table("One wall: time ÷ that of the same shape without it", "shape", *columns)
    other = path.with_name("other")
    for shape in shapes.SHAPES:
        cells = []
        for side in (2000, 4000):
            shapes.write(path, shape, side, "2")
            shapes.write(other, shape, side, "0")
            for piece in ("bishop", "rook"):
                solve = [BISHOPS, "solve", "--piece", piece, "--wall", "2"]
                cells.append(f"{ratio(in_turn([*solve, str(path)], [*solve, str(other)], 10)):.1f}")
        row(shape, *cells)


def peer_cell(name: str, peer: Peer) -> str:
    if not peer.runs:
        return "—"
    return ms(peer.total) if name == CONTEST else f"{ms(peer.loading)} + {ms(peer.matching)}"


def peers(path: Path) -> None:
    table("Peers, in ms", "board", "bishops", *PEERS, "our lead")
    for side, density, closed, piece in SIZES:
        generate(path, side, density)
        remove_spaces(path)
        result = measure(path, closed == "walls", list(PEERS), piece)
        cells = [peer_cell(name, peer) for name, peer in result.peers.items()]
        lead = f"{result.fastest_peer / result.ours:.1f}×" if result.fastest_peer else "—"
        row(f"{side:,}², {piece}s, {100 - density * 100:.3g}% {closed}", ms(result.ours), *cells, lead)


def growth(path: Path) -> None:
    table("Growth", "board", "ms", "MB", "bits a cell", "a smaller side", "time a cell ÷ that side's")
    for name, piece, smaller, larger in (
        ("50% holes", "bishop", 10_000, 50_000),
        ("7% walls", "bishop", 2000, 6325),
        ("7% walls", "rook", 2000, 6325),
        ("noisy lattice", "rook", 2000, 6325),
        ("lattice with holes", "rook", 2000, 4430),
    ):
        per_cell = []
        for side in (smaller, larger):
            WALLED.get(name, write_holes)(path, side, piece)
            result = measure(path, name in WALLED, [], piece)
            per_cell.append(result.ours / side**2)
        memory = megabytes(result), f"{8 * result.peak_bytes / larger**2:.1f}"
        change = f"{smaller:,}", f"{per_cell[1] / per_cell[0]:.2f}"
        row(f"{larger:,}², {piece}s, {name}", ms(result.ours), *memory, *change)


def solve(path: Path, *flags: str, program: str = BISHOPS) -> list[str]:
    return [program, "solve", str(path), *flags]


def compare(name: str, command: list[str], other_name: str, other: list[str], runs: int, digits: int = 2) -> None:
    row(name, other_name, f"{ratio(in_turn(command, other, runs)):.{digits}f}")


def spellings(path: Path) -> None:
    """The same board with other blank space."""
    generate(path, 10_000, 0.5)
    other = path.with_name("other")
    for name, old, new in (("CRLF", b"\n", b"\r\n"), ("trailing spaces", b"\n", b" \n"), ("unspaced", b" ", b"")):
        other.write_bytes(path.read_bytes().replace(old, new))
        os.sync()
        compare(f"10,000², {name}", solve(other), "the judge's form", solve(path), 20)


def verification(path: Path) -> None:
    generate(path, 10_000, 0.5)
    compare("10,000², `--verify`", solve(path, "--verify"), "`wc -l`", ["wc", "-l", str(path)], 20)


def without_avx2(path: Path) -> None:
    folder = ROOT / "target/portable"
    build = ["cargo", "build", "--release", "--locked", "--target-dir", str(folder)]
    subprocess.run(build, cwd=ROOT, env=os.environ | {"RUSTFLAGS": "--cfg portable_kernel"}, check=True)
    portable = str(folder / "release/bishops")
    generate(path, 10_000, 0.5)
    compare("10,000², without AVX2", solve(path, program=portable), "`wc -l`", ["wc", "-l", str(path)], 20)
    generate(path, 2000, 0.93)
    among_walls = solve(path, "--wall", "0", program=portable)
    compare("2,000², 7% walls, without AVX2", among_walls, "with AVX2", solve(path, "--wall", "0"), 20)


def json_list(path: Path) -> None:
    generate(path, 2000, 0.5)
    other = path.with_name("other")
    rows = path.read_text().splitlines()[1:]
    other.write_text(json.dumps([list(map(int, line.split())) for line in rows]))
    compare("2,000², as a JSON list", solve(other), "the judge's form", solve(path), 10, digits=0)


def thin_boards(path: Path) -> None:
    longer = path.with_name("other")
    flags = ["--problem", "poj-2226", "--open", "1", "--hole", "0", "--density", "0.08", "--seed", "1"]
    for file, size in ((longer, "40x50000"), (path, "40x5000")):
        file.write_bytes(subprocess.check_output([BISHOPS, "gen", "--size", size, *flags]))
    compare("40×50,000, 8% open", solve(longer), "40×5,000", solve(path), 40, digits=1)


def start_up(path: Path) -> None:
    generate(path, 10, 0.5)
    compare("10×10", solve(path), "an empty Rust program", [NOTHING], 2000)


def forms(path: Path) -> None:
    table("Forms, options and start-up", "input", "time ÷", "ratio")
    for experiment in (spellings, verification, without_avx2, json_list, thin_boards, start_up):
        experiment(path)


def other_commands(path: Path) -> None:
    table("The other commands", "work", "ms", "MB", "time ÷", "ratio")
    for work in commands.all_work(path.parent):
        pairs = in_turn(work.command, work.baseline, 7)
        time = median(pair[0] for pair in pairs)
        row(work.name, ms(time), f"{peak_bytes(work.command) / 1e6:.0f}", work.baseline_name, f"{ratio(pairs):.1f}")


def a_class(path: Path) -> None:
    table("A class", "files", "`--jobs`", "s", "÷ the row above", "MB of `bishops`")
    runs = [classroom.judge(path.with_name("class"), files, jobs) for files, jobs in ((6, 1), (60, 1), (60, 2))]
    for above, run in zip([None, *runs], runs, strict=False):
        if run.verdicts != runs[0].verdicts * (run.files // runs[0].files):
            sys.exit(f"the verdicts differ: {run.verdicts}")
        ratio = f"{run.seconds / above.seconds:.2f}" if above else ""
        row(run.files, run.jobs, f"{run.seconds:.1f}", ratio, f"{run.megabytes:.1f}")
    table("One file, and files of tools", "input", "time ÷", "ratio")
    compare("JavaScript, `--jobs 2`", classroom.one_file(2), "`--jobs 1`", classroom.one_file(1), 7)
    many, none = (classroom.with_tool_files(path.with_name(str(files)), files) for files in (100_000, 0))
    compare("two students, and 100,000 files of a tool", many, "the two alone", none, 7)


def sides(path: Path) -> None:
    curves: Curves = {name: [] for name in ("bishops", "wc -l", *PEERS, "backtracker")}
    table("The backtracker", "side, 50% open", "`--verify`, ms", "outcome")
    for side in range(10, 65, 5):
        generate(path, side, 0.5)
        verify = [BISHOPS, "solve", "--verify", str(path)]
        finished = b"agrees" in subprocess.run(verify, capture_output=True, check=True).stderr
        time = median(seconds(*verify) for _ in range(5))
        row(side, ms(time), "agrees" if finished else "stopped")
        if not finished:
            break
        curves["backtracker"].append((side, time))

    running = list(PEERS)
    empty_program = median(seconds(NOTHING) for _ in range(200))
    for side in (10, 30, 100, 200, 300, 1000, 3000, 10_000):
        generate(path, side, 0.5)
        remove_spaces(path)
        result = measure(path, False, running)
        running = [name for name, peer in result.peers.items() if peer.runs]
        times = {name: result.peers[name].total + (0 if name == CONTEST else empty_program) for name in running}
        for name, time in (times | {"bishops": result.ours, "wc -l": result.wc}).items():
            curves[name].append((side, time))
    plot(curves)


def plot(curves: Curves) -> None:
    try:
        import matplotlib
        from matplotlib.figure import Figure
    except ImportError:
        print("\nThe plot is skipped: pip install matplotlib")
        return
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    for (name, points), marker in zip(curves.items(), "o.Ps^vDx", strict=True):
        if points:
            style = {"bishops": "k-", "wc -l": "k:"}.get(name, "-")
            axes.loglog(*zip(*points, strict=True), style, marker=marker, label=name, lw=2.5 if style == "k-" else 1.2)
    axes.set(xlabel="side of a board that is 50% open", ylabel="seconds, loading included")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "bishops"}):
        figure.savefig(ROOT / "docs/speed.svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))


def main() -> None:
    parts = {
        part.__name__: part for part in (holes, walls, one_wall, peers, growth, forms, other_commands, a_class, sides)
    }
    if set(sys.argv[1:]) - set(parts):
        sys.exit(f"usage: run.py [{'|'.join(parts)}]...")
    subprocess.run(["cargo", "build", "--release", "--locked", "--bins", "--examples"], cwd=ROOT, check=True)
    build_contest_peer()
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    compiler = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    print(f"Machine: {model[1] if model else platform.machine()}, {os.cpu_count()} cores, Linux, Rust {compiler}.")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder) / "board")
    for name in sorted(skipped):
        print(f"\n{name} is skipped. To install it: {PEERS[name]}")


if __name__ == "__main__":
    main()
