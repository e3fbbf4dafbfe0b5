"""Personalized PageRank on WordNet's synset graph, by local pushes (Andersen, Chung and Lang).

A word costs at most 1 / (tolerance * (1 - damping)) edge visits, whatever the graph's size, and
each synset's rank is short by at most tolerance times its degree.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from softsim.core.artifact import offsets
from softsim.core.compiled import compiled
from softsim.matrices import strongest, unit_rows
from softsim.resources.wordnet.read import WordNet

DAMPING = 0.85
TOLERANCE = 5e-6
KEPT_SYNSETS = 1000
_BATCH = 128


def personalized_pagerank(
    graph: sparse.csr_array, seeds: Sequence[np.ndarray], tolerance: float = TOLERANCE
) -> sparse.csr_array:
    """(seeds, nodes): stationary distributions on an undirected graph, one for each seed set."""
    cells = _push(
        graph.indptr.astype(np.int32),
        graph.indices.astype(np.int32),
        offsets(map(len, seeds)),
        np.concatenate([np.zeros(0, np.int32), *seeds]).astype(np.int32),
        tolerance,
    )
    return sparse.csr_array(cells, (len(seeds), graph.shape[0]))


class PageRank:
    def __init__(self, folder: Path) -> None:
        self.wordnet = WordNet(folder)
        links, size = self.wordnet.links, self.wordnet.size
        cells = np.ones(len(links), np.float32), (links[:, 1], links[:, 2])
        directed = sparse.csr_array(cells, shape=(size, size)).sign()
        self.graph = (directed + directed.T).tocsr()

    def synsets(self, word: str) -> np.ndarray:
        number = self.wordnet.words.get(word)
        start, end = (0, 0) if number is None else self.wordnet.starts[number : number + 2]
        return self.wordnet.senses[start:end, 0]

    def word_vectors(self, lemmas: Sequence[str]) -> sparse.csr_array:
        """(lemmas, synsets), unit rows; empty for a word that WordNet lacks."""
        seeds = [self.synsets(lemma) for lemma in lemmas]
        batches = (seeds[at : at + _BATCH] for at in range(0, max(1, len(seeds)), _BATCH))
        blocks = [strongest(personalized_pagerank(self.graph, b), KEPT_SYNSETS) for b in batches]
        return unit_rows(sparse.vstack(blocks, format="csr"))


@compiled(nogil=True)
def _push(
    starts: np.ndarray,
    edges: np.ndarray,
    seed_starts: np.ndarray,
    seeds: np.ndarray,
    tolerance: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    nodes, words = len(starts) - 1, len(seed_starts) - 1
    rank, residual = np.zeros(nodes), np.zeros(nodes)
    queue, waiting = np.empty(nodes + 1, np.int32), np.zeros(nodes, np.bool_)
    out_values, out_nodes = np.empty(words * nodes, np.float32), np.empty(words * nodes, np.int32)
    out_starts, end = np.zeros(words + 1, np.int64), 0
    for word in range(words):
        head = tail = 0
        for s in range(seed_starts[word], seed_starts[word + 1]):
            residual[seeds[s]] += 1 / (seed_starts[word + 1] - seed_starts[word])
            if not waiting[seeds[s]]:
                queue[tail], waiting[seeds[s]] = seeds[s], True
                tail += 1
        while head != tail:
            node = queue[head]
            head = head + 1 if head < nodes else 0
            mass, degree = residual[node], starts[node + 1] - starts[node]
            residual[node], waiting[node] = 0, False
            # A synset with no pointers keeps its mass, as if it pointed to itself.
            rank[node] += mass * (1 - DAMPING) if degree else mass
            share = mass * DAMPING / max(degree, 1)
            for e in range(starts[node], starts[node + 1]):
                other = edges[e]
                residual[other] += share
                limit = tolerance * (starts[other + 1] - starts[other])
                if residual[other] > limit and not waiting[other]:
                    queue[tail], waiting[other] = other, True
                    tail = tail + 1 if tail < nodes else 0
        if seed_starts[word + 1] > seed_starts[word]:
            for node in range(nodes):
                if rank[node] > 0:
                    out_nodes[end] = node
                    out_values[end] = rank[node] + residual[node] * (1 - DAMPING)
                    end += 1
                rank[node] = residual[node] = 0
        out_starts[word + 1] = end
    return out_values[:end].copy(), out_nodes[:end].copy(), out_starts
