"""Lin's proximity thesaurus: built from the corpus by his 1998 measure, or read from `.lsp`."""

import io
import math
import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from pydantic import PositiveInt
from scipy import sparse

from softsim.core.artifact import save
from softsim.core.checksum import files
from softsim.core.errors import SoftsimError
from softsim.core.numbering import Numbering
from softsim.core.settings import Settings
from softsim.core.threads import side_by_side
from softsim.core.workers import Workers
from softsim.corpus.store import Corpus
from softsim.matrices import as_arrays, entry_rows, strongest
from softsim.resources.contexts import cooccurrence, positive_pmi
from softsim.tables.formats.streams import encoding_of, open_bytes, peek

# The line that opens an entry. Its word is either quoted or bare.
_ENTRY = re.compile(r'\((?:"([^"]+)"|(\S+)) +\(desc [^()]*\) +\(sims')
_LSP_REMEDY = "Write `(word (desc n) (sims`, then `neighbour<TAB>score` lines, then `))`"
_WORDS_PER_TASK = 256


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
    present = information.sign()
    totals = information.sum(axis=1)
    # The product of these two sums both words' information over the contexts that they share.
    left = sparse.hstack([information, present], format="csr")
    right = sparse.hstack([present, information], format="csr").T.tocsr()

    def nearest(first_word: int) -> sparse.csr_array:
        shared = left[first_word : first_word + _WORDS_PER_TASK] @ right
        words = first_word + entry_rows(shared)
        others = shared.indices
        shared.data *= 1 / (totals[words] + totals[others])
        # A word is not its own neighbour.
        shared.data[words == others] = 0
        shared.eliminate_zeros()
        return strongest(shared, neighbours)

    first_words = range(0, len(totals), _WORDS_PER_TASK)
    blocks = side_by_side(nearest, first_words, "Finding neighbours", "blocks")
    return sparse.vstack(blocks, format="csr")


def build_thesaurus(
    corpus: Corpus, settings: ThesaurusSettings, workers: Workers
) -> tuple[list[str], sparse.csr_array]:
    """A context is a lemma one or two places away, together with its side."""
    size = max(1, min(corpus.count_frequent_lemmas(settings.min_count), settings.max_words))
    after = cooccurrence(corpus, size, weights={1: 1, 2: 1}, workers=workers)
    counts = sparse.hstack([after, after.T.tocsr()], format="csr")
    # Mutual information overrates a context seen once.
    information = positive_pmi(counts).multiply(counts > 1).tocsr()
    information.eliminate_zeros()
    information = strongest(information, settings.max_contexts)
    return corpus.lemmas()[:size], lin_neighbours(information, settings.neighbours)


def read_lsp(path: Path, neighbours: int) -> tuple[list[str], sparse.csr_array]:
    """One `.lsp` file, or a folder of them. A neighbour listed twice keeps its higher score."""
    lsp_files = [path]
    if path.is_dir():
        lsp_files = [file for file in files(path) if ".lsp" in file.suffixes]
    numbering = Numbering()
    scores: dict[tuple[int, int], float] = {}
    for file in lsp_files:
        for word, neighbour, score in _lsp_scores(file, numbering):
            scores[word, neighbour] = max(score, scores.get((word, neighbour), 0))
    if not scores:
        raise SoftsimError("no thesaurus entries", _LSP_REMEDY, path)
    words = numbering.names()
    rows, columns = np.array(list(scores)).T
    values = np.array(list(scores.values()), np.float32)
    matrix = sparse.csr_array((values, (rows, columns)), shape=(len(words), len(words)))
    return words, strongest(matrix, neighbours)


def _lsp_scores(file: Path, numbering: Numbering) -> Iterator[tuple[int, int, float]]:
    """A word's number, a neighbour's number and their score, for each such line of the file."""
    # The word whose entry is open.
    word = None
    with open_bytes(file) as raw:
        head, stream = peek(raw, 400)
        text = io.TextIOWrapper(stream, encoding_of(head), errors="replace")
        for line_number, line in enumerate(map(str.strip, text), 1):
            if word is None and (entry := _ENTRY.fullmatch(line)):
                quoted, bare = entry.groups()
                word = numbering.number((quoted or bare).lower())
            elif word is not None and line == "))":
                word = None
            elif word is not None and (neighbour := _neighbour(line)):
                name, score = neighbour
                yield word, numbering.number(name), score
            elif line:
                raise SoftsimError(f"unexpected {line[:40]!r}", _LSP_REMEDY, file, line_number)
    if word is not None:
        raise SoftsimError("the last entry never closes", _LSP_REMEDY, file, line_number)


def _neighbour(line: str) -> tuple[str, float] | None:
    """The name and the score on a line, or None if it does not hold them."""
    try:
        name, written_score = line.rsplit(maxsplit=1)
        score = float(written_score)
    except ValueError:
        return None
    if not math.isfinite(score) or score < 0:
        return None
    return name.strip('"').lower(), score


def save_thesaurus(folder: Path, words: list[str], neighbours: sparse.csr_array) -> None:
    save(folder, "thesaurus", {"words": len(words)}, words=words, **as_arrays(neighbours))
