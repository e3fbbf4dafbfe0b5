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
_WORDS_PER_BATCH = 128


def personalized_pagerank(
    graph: sparse.csr_array, seeds: Sequence[np.ndarray], tolerance: float = TOLERANCE
) -> sparse.csr_array:
    """(seeds, nodes): stationary distributions on an undirected graph, one for each seed set."""
    no_seeds = np.zeros(0, np.int32)
    values, columns, starts = _push(
        starts=graph.indptr.astype(np.int32),
        edges=graph.indices.astype(np.int32),
        seed_starts=offsets(map(len, seeds)),
        seeds=np.concatenate([no_seeds, *seeds]).astype(np.int32),
        tolerance=tolerance,
    )
    return sparse.csr_array((values, columns, starts), shape=(len(seeds), graph.shape[0]))


class PageRank:
    def __init__(self, folder: Path) -> None:
        self.wordnet = WordNet(folder)
        directed = self.wordnet.graph(self.wordnet.links)
        self.graph = (directed + directed.T).tocsr()

    def word_vectors(self, lemmas: Sequence[str]) -> sparse.csr_array:
        """(lemmas, synsets), unit rows; empty for a word that WordNet lacks."""
        if not lemmas:
            return sparse.csr_array((0, self.wordnet.size), dtype=np.float32)
        seeds = [self.wordnet.synsets(lemma) for lemma in lemmas]
        blocks = []
        for start in range(0, len(seeds), _WORDS_PER_BATCH):
            ranks = personalized_pagerank(self.graph, seeds[start : start + _WORDS_PER_BATCH])
            blocks.append(strongest(ranks, KEPT_SYNSETS))
        return unit_rows(sparse.vstack(blocks, format="csr"))


@compiled(nogil=True)
def _push(
    starts: np.ndarray,
    edges: np.ndarray,
    seed_starts: np.ndarray,
    seeds: np.ndarray,
    tolerance: float,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The graph and the seed sets come as CSR arrays, and so does the result.

    A node's residual is the mass that has reached it and has not been passed on.
    """
    nodes = len(starts) - 1
    words = len(seed_starts) - 1
    rank = np.zeros(nodes)
    residual = np.zeros(nodes)
    # A ring buffer of the nodes whose residual is to be pushed. No node is in it twice.
    queue = np.empty(nodes + 1, np.int32)
    queued = np.zeros(nodes, np.bool_)
    out_values = np.empty(words * nodes, np.float32)
    out_nodes = np.empty(words * nodes, np.int32)
    out_starts = np.zeros(words + 1, np.int64)
    end = 0
    for word in range(words):
        own_seeds = seeds[seed_starts[word] : seed_starts[word + 1]]
        head = tail = 0
        for seed in own_seeds:
            residual[seed] += 1 / len(own_seeds)
            if not queued[seed]:
                queued[seed] = True
                queue[tail] = seed
                tail += 1

        while head != tail:
            node = queue[head]
            head = head + 1 if head < nodes else 0
            queued[node] = False
            mass = residual[node]
            residual[node] = 0
            degree = starts[node + 1] - starts[node]
            if degree == 0:
                # A synset with no pointers keeps its mass, as if it pointed to itself.
                rank[node] += mass
                continue
            rank[node] += mass * (1 - DAMPING)
            share = mass * DAMPING / degree
            for edge in range(starts[node], starts[node + 1]):
                other = edges[edge]
                residual[other] += share
                limit = tolerance * (starts[other + 1] - starts[other])
                if residual[other] > limit and not queued[other]:
                    queued[other] = True
                    queue[tail] = other
                    tail = tail + 1 if tail < nodes else 0

        if len(own_seeds) > 0:
            for node in range(nodes):
                if rank[node] > 0:
                    out_nodes[end] = node
                    out_values[end] = rank[node] + residual[node] * (1 - DAMPING)
                    end += 1
                rank[node] = 0
                residual[node] = 0
        out_starts[word + 1] = end
    return out_values[:end].copy(), out_nodes[:end].copy(), out_starts
