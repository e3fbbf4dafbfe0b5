"""`classic` from text to score, on pairs that it has not seen; loading; and long texts."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from sentence_transformers import SentenceTransformer

import softsim
from benchmarks._timing import DATA, Row, pairs_of, rates, seconds
from softsim.core.packaged import gensim_file
from softsim.neural.spec import KNOWN

_LOAD = (
    "import time; start = time.perf_counter(); import softsim; model = softsim.load();"
    "loaded = time.perf_counter(); model.score(['An owl'], ['A bird']);"
    "print(f'{loaded - start:.1f} s; with the first score, {time.perf_counter() - start:.1f} s')"
)


def run() -> Iterator[Row]:
    model = softsim.load(DATA / "model")
    peer = SentenceTransformer(KNOWN["minilm_en"].model, device="cpu")
    sets = [pairs_of(name) for name in ("sts2013", "stsb-dev", "stsb")]
    first, second = [t for a, _, _ in sets for t in a], [t for _, b, _ in sets for t in b]
    # Warmed on other texts and timed once, so that no cache has seen these.
    model.score(["An owl hunts."], ["A bird feeds."])
    peer.encode(["An owl hunts."])
    ours, theirs = seconds(
        partial(model.score, first, second), partial(peer.encode, first + second), repeats=1
    )
    yield rates("classic, text to score", len(first), "pairs", ours, "all-MiniLM-L6-v2", theirs)
    yield [
        "import and load the model",
        subprocess.check_output([sys.executable, "-c", _LOAD], text=True).strip(),
        "",
        "",
    ]
    words = gensim_file("lee_background.cor").read_text().split()
    for system in ("classic", "system3", "hybrid"):
        model.score(["An owl"], ["A bird"], system=system)
        long = partial(
            model.score, [" ".join(words[:5000])], [" ".join(words[-5000:])], system=system
        )
        yield [f"two 5,000-word texts, {system}", f"{seconds(long, repeats=1)[0]:.1f} s", "", ""]
