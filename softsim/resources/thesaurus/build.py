"""Lin's proximity thesaurus: built from the corpus by his 1998 measure, or read from `.lsp`."""

import io
import math
import re
from collections import defaultdict
from itertools import count
from pathlib import Path

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from softsim.core.artifact import save
from softsim.core.checksum import files
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.core.threads import side_by_side
from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.matrices import as_arrays, strongest
from softsim.resources.contexts import cooccurrence, positive_pmi
from softsim.tables.formats.streams import encoding_of, open_bytes, peek

_ENTRY = re.compile(r'\((?:"([^"]+)"|(\S+)) +\(desc [^()]*\) +\(sims')
_BLOCK = 256


class ThesaurusSettings(Settings):
    path: str | None
    sha256: str | None
    max_words: PositiveInt
    min_count: PositiveInt
    max_contexts: PositiveInt
    neighbours: PositiveInt


def lin_neighbours(information: sparse.csr_array, neighbours: int) -> sparse.csr_array:
    """(words, words): the information in two words' shared contexts, over that in all of theirs.

    information: (words, contexts), positive mutual information.
    """
    present, totals = information.sign(), information.sum(axis=1)
    left = sparse.hstack([information, present], format="csr")
    right = sparse.hstack([present, information], format="csr").T.tocsr()

    def block(first: int) -> sparse.csr_array:
        shared = left[first : first + _BLOCK] @ right
        rows = first + np.repeat(np.arange(shared.shape[0]), np.diff(shared.indptr))
        shared.data *= (rows != shared.indices) / (totals[rows] + totals[shared.indices])
        shared.eliminate_zeros()
        return strongest(shared, neighbours)

    return sparse.vstack(side_by_side(block, range(0, len(totals), _BLOCK)), format="csr")


def build_thesaurus(
    corpus: Corpus, settings: ThesaurusSettings, workers: Workers
) -> tuple[list[str], sparse.csr_array]:
    """A context is a lemma one or two places away, together with its side."""
    size = max(1, min(int((corpus.lemma_counts >= settings.min_count).sum()), settings.max_words))
    after = cooccurrence(corpus, size, {1: 1, 2: 1}, workers)
    counts = sparse.hstack([after, after.T.tocsr()], format="csr")
    # Mutual information overrates a context seen once.
    information = positive_pmi(counts).multiply(counts > 1).tocsr()
    information.eliminate_zeros()
    information = strongest(information, settings.max_contexts)
    return corpus.lemmas()[:size], lin_neighbours(information, settings.neighbours)


def read_lsp(path: Path, neighbours: int) -> tuple[list[str], sparse.csr_array]:
    """One `.lsp` file, or a folder of them. A neighbour listed twice keeps its higher score."""
    ids: dict[str, int] = defaultdict(count().__next__)
    scores: dict[tuple[int, int], float] = {}
    remedy = "Write `(word (desc n) (sims`, then `neighbour<TAB>score` lines, then `))`"
    for file in [f for f in files(path) if ".lsp" in f.suffixes] if path.is_dir() else [path]:
        word, number = None, 0
        with open_bytes(file) as raw:
            head, stream = peek(raw, 400)
            text = io.TextIOWrapper(stream, encoding_of(head), errors="replace")
            for number, line in enumerate(map(str.strip, text), 1):
                if word is None and (entry := _ENTRY.fullmatch(line)):
                    word = ids[(entry[1] or entry[2]).lower()]
                elif word is not None and line == "))":
                    word = None
                elif word is not None and (found := _neighbour(line)):
                    cell = word, ids[found[0]]
                    scores[cell] = max(found[1], scores.get(cell, 0))
                elif line:
                    raise SoftsimError(f"unexpected {line[:40]!r}", remedy, file, number)
        if word is not None:
            raise SoftsimError("the last entry never closes", remedy, file, number)
    if not scores:
        raise SoftsimError("no thesaurus entries", remedy, path)
    cells = np.array(list(scores.values()), np.float32), tuple(np.array(list(scores)).T)
    return list(ids), strongest(sparse.csr_array(cells, (len(ids), len(ids))), neighbours)


def _neighbour(line: str) -> tuple[str, float] | None:
    try:
        name, score = line.rsplit(maxsplit=1)
        return (name.strip('"').lower(), float(score)) if 0 <= float(score) < math.inf else None
    except ValueError:
        return None


def save_thesaurus(folder: Path, words: list[str], neighbours: sparse.csr_array) -> None:
    save(folder, "thesaurus", {"words": len(words)}, words=words, **as_arrays(neighbours))
