"""Timing, and the benchmarks' common input."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from compileall import compile_dir
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median

import psutil

import softsim
from softsim.study.pair_sets import PairSets

DATA = Path("data")
RAW = DATA / "raw/pairs"
Row = list[str]
Times = list[float]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def seconds(*works: Callable[[], object], repeats: int = 3) -> list[Times]:
    """Each one's times. They take turns, so a slow spell of the machine hits them alike."""
    found: list[Times] = [[] for _ in works]
    for turn in range(1, repeats + 1):
        for times, work in zip(found, works, strict=True):
            # BLAS threads keep spinning for a moment after a call.
            time.sleep(0.2)
            start = time.perf_counter()
            work()
            times.append(time.perf_counter() - start)
        say(f"  turn {turn} of {repeats}: {', '.join(f'{times[-1]:.2f} s' for times in found)}")
    return found


def spread(values: Sequence[float], unit: str = "") -> str:
    """The median, and the range."""
    middle = median(values)
    style = ",.0f" if middle >= 100 else ".1f" if middle >= 10 else ".2f"
    bounds = f" ({min(values):{style}} to {max(values):{style}})" * (len(values) > 1)
    return f"{middle:{style}}{' ' * bool(unit)}{unit}{bounds}"


def lead(ours: Times, theirs: Times) -> str:
    return spread([b / a for a, b in zip(ours, theirs, strict=True)])


def rates(work: str, amount: float, unit: str, ours: Times, peer: str, theirs: Times) -> Row:
    own, other = (amount / median(times) for times in (ours, theirs))
    return [work, f"{own:,.0f} {unit}/s", f"{peer}: {other:,.0f}", lead(ours, theirs)]


def durations(work: str, ours: Times, peer: str, theirs: Times) -> Row:
    return [work, f"{median(ours):.1f} s", f"{peer}: {median(theirs):.1f} s", lead(ours, theirs)]


def python(*arguments: object, folder: Path | None = None) -> tuple[float, float]:
    """Run a process. Its seconds, and the peak GB of it and its children together."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, *map(str, arguments)]
    process = psutil.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while True:
        with suppress(psutil.Error):
            every = process, *process.children(recursive=True)
            peak = max(peak, sum(each.memory_info().rss for each in every))
        with suppress(psutil.TimeoutExpired):
            if process.wait(0.1):
                raise RuntimeError(f"this failed: {' '.join(command)}")
            return time.perf_counter() - start, peak / 1e9


def first_score(system: str, encoder: str, pair: tuple[str, str]) -> Row:
    """From a new process to one score, beside importing sentence-transformers and encoding."""
    ours = f"import softsim; softsim.load(None, system={system!r}).score(*{pair})"
    theirs = "from sentence_transformers import SentenceTransformer;"
    theirs += (
        f"SentenceTransformer({encoder!r}, device='cpu', local_files_only=True).encode({pair})"
    )
    # As after an installation, the byte code is on the disk.
    compile_dir(Path(softsim.__file__).parent, quiet=1)

    def start(code: str) -> None:
        subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)

    own, peer = seconds(partial(start, ours), partial(start, theirs))
    return durations(f"{system}, start to first score", own, "sentence-transformers", peer)


def pairs_of(*names: str, folder: str = "pairs") -> tuple[list[str], list[str], list[float]]:
    sets = PairSets.load(DATA / folder)
    rows = sets.rows(each for name in names for each in sets.under(name))
    first, second = zip(*sets.pairs_at(rows), strict=True)
    return list(first), list(second), sets.gold[rows].tolist()
