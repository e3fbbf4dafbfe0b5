"""The corpus stages on the default corpus, and on ten times as much with a growing vocabulary."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks._timing import DATA, Row
from softsim.build.vectors.train import save_vectors
from softsim.core.checksum import files
from softsim.resources.vectors import WordVectors
from softsim.study.create import copy_pipeline

HEADER = [
    "stage",
    "1x, s",
    "10x, s",
    "ratio",
    "1x, GB",
    "10x, GB",
    "1x, own GB",
    "10x, own GB",
    "10x, disk GB",
]
STAGES = {
    "corpus": "corpus",
    "windows 21": "windows",
    "esa": "esa",
    "thesaurus": "thesaurus",
    "rbm 21": "rbm",
}


def generate(folder: Path, copies: int) -> None:
    """In each further copy, every word with a j, k, q, x or z in it is a new word."""
    for number, path in enumerate(files(DATA / "raw/wikipedia/wikipedia")):
        original = path.read_bytes()
        for copy in range(copies):
            text = original
            for letter in (b"j", b"k", b"q", b"x", b"z") if copy else ():
                text = text.replace(letter, letter + b" abcdefghi"[copy : copy + 1])
            (folder / str(copy)).mkdir(parents=True, exist_ok=True)
            (folder / f"{copy}/{number:04}").write_bytes(text)


def measure(stage: str, study: Path) -> tuple[float, float, float]:
    """Seconds; then peak GB over all its processes, with and without mapped files."""
    start, resident, own = time.perf_counter(), 0, 0
    process = psutil.Popen(
        [sys.executable, "-m", *f"stages.{stage}".split()], cwd=study, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            found = [each.memory_info() for each in (process, *process.children(recursive=True))]
            resident = max(resident, sum(each.rss for each in found))
            own = max(own, sum(each.rss - getattr(each, "shared", 0) for each in found))
        time.sleep(0.1)
    if process.returncode:
        raise RuntimeError(f"the stage {stage} failed")
    return time.perf_counter() - start, resident / 1e9, own / 1e9


def run() -> Iterator[Row]:
    found: dict[str, list[tuple[float, ...]]] = {stage: [] for stage in STAGES}
    vectors = WordVectors(DATA / "vectors")
    with TemporaryDirectory(dir=".") as name:
        for copies in (1, 10):
            study = Path(name) / str(copies)
            copy_pipeline(study, {})
            generate(study / "data/raw/wikipedia/wikipedia", copies)
            for stage, out in STAGES.items():
                if out == "rbm":
                    words = json.loads((study / "data/corpus/words.json").read_text())
                    save_vectors(study / "data/vectors", list(vectors.rows), vectors.table, words)
                timed = measure(stage, study)
                found[stage].append(
                    (*timed, sum(f.stat().st_size for f in files(study / "data" / out)) / 1e9)
                )
            counts = json.loads((study / "metrics/corpus.json").read_text())
            print(f"{copies}x: {counts['tokens']:,} tokens, {counts['words']:,} distinct words")
            shutil.rmtree(study)
    for stage, (one, ten) in found.items():
        times = [f"{one[0]:.1f}", f"{ten[0]:.1f}", f"{ten[0] / one[0]:.1f}"]
        yield [stage, *times, *(f"{gb:.2f}" for gb in (one[1], ten[1], one[2], ten[2], ten[3]))]
