"""Times `bishops`, its yardsticks and its peers on one board."""

import os
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from peers import MISSING

ROOT = Path(__file__).resolve().parent.parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"
BISHOPS = str(RELEASE / "bishops")
LOADER, NOTHING, READING = (str(RELEASE / "examples" / name) for name in ("peer", "nothing", "reading"))
POTHEN_FAN = str(RELEASE / "pothen_fan")

# The one peer that is a whole program. The others are libraries.
CONTEST = "Pothen-Fan"
PEERS = {
    CONTEST: "apt-get install g++",
    "btf": "apt-get install libsuitesparse-dev && pip install numpy",
    "igraph": "pip install igraph numpy",
    "scipy": "pip install scipy",
    "petgraph": "cargo build --release --examples",
}
LIMIT = 6
ROUNDS, PAIRS_PER_ROUND = 5, 4
# Slower than this, in seconds, we run once a round. A peer runs only once, unless it is the fastest.
SLOW = 1.0
skipped: set[str] = set()


def seconds(*command: str) -> float:
    """The time of a whole process, with as little of Python in it as can be."""
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawnp(command[0], command, {"PATH": os.environ["PATH"]}, file_actions=quiet), 0)
    elapsed = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return elapsed


def peak_bytes(command: list[str]) -> int:
    timed = ["/usr/bin/time", "-f", "%M", *command]
    done = subprocess.run(timed, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return 1024 * int(done.stderr.split()[-1])


def build_contest_peer() -> None:
    if shutil.which("g++"):
        source = str(ROOT / "benches/pothen_fan.cpp")
        subprocess.run(["g++", "-O3", "-march=native", "-o", POTHEN_FAN, source], check=True)


def in_turn(first: list[str], second: list[str], times: int) -> list[tuple[float, float]]:
    return [(seconds(*first), seconds(*second)) for _ in range(times)]


def ratio(pairs: list[tuple[float, float]]) -> float:
    return median(first / second for first, second in pairs)


@dataclass
class Peer:
    """The seconds of loading and of matching in each run, or why there are none."""

    runs: list[tuple[float, float]] = field(default_factory=list)
    failure: str = ""

    @property
    def loading(self) -> float:
        return median(run[0] for run in self.runs)

    @property
    def matching(self) -> float:
        return median(run[1] for run in self.runs)

    @property
    def total(self) -> float:
        return median(sum(run) for run in self.runs)

    def run(self, name: str, path: Path, walls: bool, piece: str, answer: int) -> None:
        python = [sys.executable, str(ROOT / "benches/peers.py"), name, LOADER]
        program = {CONTEST: [POTHEN_FAN], "petgraph": [LOADER, name]}.get(name, python)
        command = [*program, str(path), "walls" if walls else "holes", piece]
        if not Path(program[0]).exists():
            self.failure = "skipped"
            skipped.add(name)
            return
        with subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0) as process:
            try:
                words = process.communicate(timeout=LIMIT)[0].split()
            except subprocess.TimeoutExpired:
                self.failure = f"over {LIMIT} s"
                return
            finally:
                if process.returncode is None:
                    os.killpg(process.pid, signal.SIGKILL)
        if process.returncode == MISSING:
            self.failure = "skipped"
            skipped.add(name)
        elif process.returncode != 0:
            self.failure = "crashed"
        elif int(words[0]) != answer:
            sys.exit(f"{name} finds {int(words[0])} where bishops finds {answer}")
        elif name == CONTEST:
            self.runs.append((0, seconds(*command)))
        else:
            self.runs.append((float(words[1]), float(words[2])))


@dataclass
class Result:
    # Our seconds and those of `wc -l`, run in turn.
    pairs: list[tuple[float, float]]
    peak_bytes: int
    peers: dict[str, Peer]

    @property
    def ours(self) -> float:
        return median(pair[0] for pair in self.pairs)

    @property
    def wc(self) -> float:
        return median(pair[1] for pair in self.pairs)

    @property
    def fastest_peer(self) -> float | None:
        return min((peer.total for peer in self.peers.values() if peer.runs), default=None)


def measure(path: Path, walls: bool, peers: list[str], piece: str = "bishop") -> Result:
    """With `walls`, `0` is a wall and `2` a hole. Peers need a board with no spaces."""
    symbols = ["--wall", "0", "--hole", "2"] if walls else []
    solve = [BISHOPS, "solve", "--piece", piece, *symbols, str(path)]
    # This first run also brings the file into the cache.
    answer = int(subprocess.check_output(solve))
    result = Result([], peak_bytes(solve), {name: Peer() for name in peers})
    for _ in range(ROUNDS):
        is_slow = bool(result.pairs) and result.ours > SLOW
        result.pairs += in_turn(solve, ["wc", "-l", str(path)], 1 if is_slow else PAIRS_PER_ROUND)
        for name, peer in result.peers.items():
            is_outrun = bool(peer.runs) and peer.total > SLOW and peer.total != result.fastest_peer
            if not peer.failure and not is_outrun:
                peer.run(name, path, walls, piece, answer)
    return result
