"""Timing, and the benchmarks' common input."""

import time
from collections.abc import Callable
from pathlib import Path

from softsim.study.pair_sets import PairSets

DATA = Path("data")
Row = list[str]


def seconds(*works: Callable[[], object], repeats: int = 3) -> list[float]:
    """Each one's best time. They take turns, so a slow spell of the machine hits them alike."""
    best = [float("inf")] * len(works)
    for _ in range(repeats):
        for place, work in enumerate(works):
            # BLAS threads keep spinning for a moment after a call.
            time.sleep(0.3)
            start = time.perf_counter()
            work()
            best[place] = min(best[place], time.perf_counter() - start)
    return best


def rates(work: str, amount: float, unit: str, ours: float, peer: str, theirs: float) -> Row:
    return [
        work,
        f"{amount / ours:,.0f} {unit}/s",
        f"{peer}: {amount / theirs:,.0f}",
        f"{theirs / ours:.2f}",
    ]


def pairs_of(name: str, folder: str = "pairs") -> tuple[list[str], list[str], list[float]]:
    sets = PairSets.load(DATA / folder)
    rows = sets.rows(sets.under(name))
    return (
        [sets.pairs[r][0] for r in rows],
        [sets.pairs[r][1] for r in rows],
        sets.gold[rows].tolist(),
    )
