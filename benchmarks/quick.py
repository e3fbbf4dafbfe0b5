"""`python -m benchmarks.quick RELEASE`: `quick` on STS-B test, beside a release's.

Run it in a study that `dvc repro` has built, on an idle machine. RELEASE is a checkout of the
release, which needs no build.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import click
import numpy as np

import softsim
from benchmarks.__main__ import HEADER
from benchmarks._timing import Times, pairs_of, rates, say
from softsim.evaluation.correlation import spearman
from softsim.study.report.table import ReportTable

_TURNS = 5
_WARMING_PAIRS = 100
# A new process for each turn, so that none gains from the texts of the one before.
_SCORE = """
import json, sys, time, softsim
warming, timed = json.load(sys.stdin)
model = softsim.load(None, system="quick")
model.score(*warming)
start = time.perf_counter()
scores = model.score(*timed)
print(json.dumps([time.perf_counter() - start, scores.tolist()]))
"""


def _score_in(checkout: Path, given: str) -> tuple[float, list[float]]:
    """The seconds, and the scores."""
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, "-c", _SCORE]
    said = subprocess.check_output(command, input=given, text=True, cwd=checkout, env=environment)
    return json.loads(said)


@click.command()
@click.argument("release", type=click.Path(exists=True, resolve_path=True, path_type=Path))
def main(release: Path) -> None:
    """Time `quick` from text to score, in this checkout and in RELEASE."""
    first, second, gold = pairs_of("stsb")
    warming = [side[:_WARMING_PAIRS] for side in pairs_of("stsb-dev")[:2]]
    given = json.dumps([warming, [first, second]])
    checkouts = {"quick": Path(softsim.__file__).parents[1], "the release": release}
    times: dict[str, Times] = {name: [] for name in checkouts}
    labels = {}
    for turn in range(1, _TURNS + 1):
        say(f"  turn {turn} of {_TURNS}")
        for name, checkout in checkouts.items():
            taken, scores = _score_in(checkout, given)
            times[name].append(taken)
            labels[name] = f"{name}, Spearman {spearman(np.array(gold), np.array(scores)):.4f}"
    ours, theirs = checkouts
    row = rates(labels[ours], len(first), "pairs", times[ours], labels[theirs], times[theirs])
    click.echo(ReportTable("quick", "quick", HEADER, [row]).markdown())


if __name__ == "__main__":
    main()
