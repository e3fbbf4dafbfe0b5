"""ESA scoring from words, on the study's index and on a generated one of a million concepts."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from joblib import cpu_count
from scipy import sparse
from sparse_dot_topn import sp_matmul_topn

from benchmarks._timing import DATA, Row, pairs_of, rates, say, seconds
from softsim.core.artifact import offsets, save
from softsim.matrices import unit_rows
from softsim.resources.esa.read import Esa, TextIndex, cosines
from softsim.text.texts import Texts

TOP, MILLION, POSTINGS = 1000, 1_000_000, 10_000
Words = list[list[str]]


def by_sparse_dot_topn(esa: Esa, index: sparse.csr_matrix, texts: Words) -> np.ndarray:
    found = sp_matmul_topn(sparse.csr_matrix(esa.queries(texts)), index, TOP, n_threads=cpu_count())
    vectors = unit_rows(sparse.csr_array(found))
    return vectors[::2].multiply(vectors[1::2]).sum(axis=1)


def _compare(label: str, esa: Esa, texts: Words) -> Row:
    stored = esa.index
    cells = np.array(stored.values), np.array(stored.columns), stored.starts.astype(np.int32)
    left = np.arange(0, len(texts), 2)

    def ours() -> np.ndarray:
        return cosines(esa.text_vectors(texts, TOP), left, left + 1)

    theirs = partial(
        by_sparse_dot_topn, esa, sparse.csr_matrix(cells, (len(esa.idf), stored.width)), texts
    )
    tracemalloc.start()
    scores = ours()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    difference = abs(scores - theirs()).max()
    say(f"  {label}: scores differ by at most {difference:.1e}; peak {peak / 1e6:.0f} MB")
    times = seconds(ours, theirs)
    return rates(label, len(texts) / 2, "pairs", times[0], "sparse_dot_topn", times[1])


def run() -> Iterator[Row]:
    first, second, _ = pairs_of("stsb")
    both = [text for pair in zip(first, second, strict=True) for text in pair]
    texts, esa = Texts(both, "en").tokens, TextIndex(DATA / "esa")
    yield _compare(f"ESA, {esa.index.width:,} concepts", esa, texts)
    texts = texts[:600]
    words = sorted({word for text in texts for word in text if word in esa.rows})
    rows, rng = [esa.rows[word] for word in words], np.random.default_rng(0)
    # Each word is in the same share of the articles as in the real index, up to the pruning limit.
    lengths = np.minimum(np.diff(esa.index.starts)[rows] * MILLION // esa.index.width, POSTINGS)
    columns = np.concatenate([np.sort(rng.choice(MILLION, n, replace=False)) for n in lengths])
    with TemporaryDirectory() as folder:
        save(
            Path(folder),
            "ESA index",
            {"concepts": MILLION},
            words=words,
            idf=esa.idf[rows],
            starts=offsets(lengths),
            columns=columns.astype(np.int32),
            values=rng.random(len(columns), np.float32),
        )
        yield _compare("ESA, a million concepts", Esa(Path(folder)), texts)
