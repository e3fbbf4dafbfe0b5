"""The stages that read the corpus, on the study's corpus and on one ten times as long.

The long one is ten copies. In each further copy, a share of the tokens is replaced by words of
about the same frequency, so that pairs of words keep turning up. That share is chosen so that
they grow at the rate fitted on the real corpus.
"""

import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks._timing import DATA, Row, python, say
from softsim.core.artifact import ArrayWriter, write_json
from softsim.corpus.store import Corpus
from softsim.study.create import copy_pipeline

HEADER = ["stage", "1x, s", "10x, s", "ratio", "1x, GB", "10x, GB"]
STAGES = ("esa", "thesaurus", "lexicon", "vectors")
COPIES = 10
# Pairs are counted among this many lemmas, and one pair in this many stands for the rest.
_LEMMAS, _ONE_IN = 60_000, 61


def _pairs(corpus: Corpus, tokens: np.ndarray) -> np.ndarray:
    """A sample of the distinct pairs of lemmas two places apart."""
    lemmas = corpus.lemma_of[tokens]
    known = (lemmas[:-2] < _LEMMAS) & (lemmas[2:] < _LEMMAS)
    codes = lemmas[:-2][known].astype(np.int64) * _LEMMAS + lemmas[2:][known]
    return np.unique(codes[codes % _ONE_IN == 0])


def _copy(corpus: Corpus, number: int, share: float, length: int | None = None) -> np.ndarray:
    """Words are numbered by frequency, so a near number is a word of like frequency."""
    tokens, rng = np.array(corpus.tokens[:length]), np.random.default_rng(number)
    chosen = rng.random(len(tokens), np.float32) < share * (number > 0)
    moved = tokens[chosen] * np.exp(0.2 * rng.standard_normal(chosen.sum(), np.float32))
    tokens[chosen] = np.minimum(np.rint(moved), len(corpus.counts) - 1)
    return tokens


def _fitted_share(corpus: Corpus) -> tuple[float, float]:
    """The share with which a tenth grows as many pairs as the whole; and the real exponent."""
    tenth = len(corpus.tokens) // COPIES
    small, whole = (len(_pairs(corpus, corpus.tokens[:length])) for length in (tenth, None))
    shares = np.linspace(0.1, 1, 4)
    grown = [
        len(
            np.unique(
                np.hstack([_pairs(corpus, _copy(corpus, n, s, tenth)) for n in range(COPIES)])
            )
        )
        for s in shares
    ]
    return float(np.interp(whole, grown, shares)), float(np.log10(whole / small))


def generate(corpus: Corpus, folder: Path) -> None:
    share, exponent = _fitted_share(corpus)
    shutil.copytree(corpus.folder, folder, copy_function=shutil.copyfile)
    counts, pairs = np.zeros_like(corpus.counts), []
    with ArrayWriter(folder / "tokens.npy", corpus.tokens.dtype) as writer:
        for number in range(COPIES):
            writer.append(tokens := _copy(corpus, number, share))
            counts += np.bincount(tokens, minlength=len(counts))
            pairs.append(_pairs(corpus, tokens))
    for name, starts in (("sentences", corpus.sentences), ("articles", corpus.articles)):
        shifted = (starts[1:] + number * starts[-1] for number in range(COPIES))
        np.save(folder / f"{name}.npy", np.concatenate([starts[:1], *shifted]))
    np.save(folder / "counts.npy", np.maximum(counts, 1))
    by_lemma = np.bincount(corpus.lemma_of, np.maximum(counts, 1)).astype(counts.dtype)
    np.save(folder / "lemma_counts.npy", by_lemma)
    write_json(folder / "titles.json", corpus.titles() * COPIES)
    reached = np.log10(len(np.unique(np.hstack(pairs))) / len(pairs[0]))
    say(
        f"  pairs grow as tokens^{exponent:.2f}; with {share:.0%} replaced, as tokens^{reached:.2f}"
    )


def run() -> Iterator[Row]:
    found: dict[str, list[tuple[float, float]]] = {stage: [] for stage in STAGES}
    with TemporaryDirectory(dir=".") as name:
        for copies in (1, COPIES):
            study = Path(name, str(copies))
            copy_pipeline(study, {"vectors.epochs": 1, "vectors.threads": None})
            (study / "data/wordnet").symlink_to((DATA / "wordnet").resolve())
            if copies == 1:
                (study / "data/corpus").symlink_to((DATA / "corpus").resolve())
            else:
                generate(Corpus(DATA / "corpus"), study / "data/corpus")
            for stage in STAGES:
                found[stage].append(python("-m", f"stages.{stage}", folder=study))
                say(f"  {stage}, {copies}x: {found[stage][-1][0]:.0f} s")
    for stage, (one, ten) in found.items():
        times = f"{one[0]:.0f}", f"{ten[0]:.0f}", f"{ten[0] / one[0]:.1f}"
        yield [stage, *times, f"{one[1]:.1f}", f"{ten[1]:.1f}"]
