"""Why a pair got its score."""

from dataclasses import dataclass
from math import comb

import numpy as np

from softsim.features._base import Batch, Pair, Setup, canonical
from softsim.resources.vectors import WordVectors, unit
from softsim.systems.recipes import families_of
from softsim.systems.system import System

MATCH_THRESHOLD = 0.25
_SHOWN = 5
_WINDOW_TOKENS = 2000


@dataclass(frozen=True)
class Match:
    """A word or window of the first text, and the one of the second that it is closest to."""

    text1: str
    text2: str
    similarity: float


@dataclass(frozen=True)
class Explanation:
    """`score` is `base`, the score of an average training pair, plus the `contributions`.

    `concepts` are the shared Wikipedia articles, each with its share of the ESA cosine.
    """

    system: str
    score: float
    base: float
    contributions: dict[str, float]
    words: list[Match]
    unmatched1: list[str]
    unmatched2: list[str]
    windows: list[Match]
    concepts: dict[str, float]
    unknown_words: list[str]


def explain(system: System, pair: Pair, has_resources: bool) -> Explanation:
    setup = system.setup
    scored = Batch([canonical(pair)], setup.language)
    table = system.table(scored)
    score = float(system.scores(table, scored.blank)[0])
    base, parts = _contributions(system, table[0])
    if abs(rest := score - base - sum(parts.values())) > 1e-6:
        parts["no words" if scored.blank[0] else "held to the scale"] = rest
    batch = Batch([pair], setup.language)

    def has(resource: str) -> bool:
        return has_resources and (setup.root / resource).is_dir() and not batch.blank[0]

    words, unmatched = _aligned_words(batch, setup) if has("lexicon") else _same_words(batch)
    return Explanation(
        system=system.name,
        score=round(score, 6),
        base=round(base, 6),
        contributions={name: round(part, 6) for name, part in parts.items()},
        words=words,
        unmatched1=unmatched[0],
        unmatched2=unmatched[1],
        windows=_windows(batch, setup) if has("vectors") else [],
        concepts=_concepts(batch, setup) if has("esa") else {},
        unknown_words=list(
            dict.fromkeys(w for t in (0, 1) for w in system.unknown_words(batch, t))
        ),
    )


def _contributions(system: System, row: np.ndarray) -> tuple[float, dict[str, float]]:
    """Exact Shapley values of the families, a family left out taking its training mean."""
    families = families_of(system.columns)
    member = np.array([families.index(name.partition(".")[0]) for name in system.columns])
    if system.regressor is None:
        return 0.0, {
            name: float(row[member == i].sum() / len(row)) for i, name in enumerate(families)
        }
    count = len(families)
    present = (np.arange(1 << count)[:, None] >> np.arange(count)) & 1 > 0
    mixed = np.where(present[:, member], row, system.regressor.mean)
    values = system.on_scale(system.regressor.raw(mixed))
    parts = {}
    for place, name in enumerate(families):
        without = np.flatnonzero(~present[:, place])
        weights = [1 / (count * comb(count - 1, size)) for size in present[without].sum(axis=1)]
        parts[name] = float((values[without | 1 << place] - values[without]) @ weights)
    return float(values[0]), parts


def _same_words(batch: Batch) -> tuple[list[Match], list[list[str]]]:
    first, second = (dict.fromkeys(text) for text in batch.tokens)
    unmatched = [[w for w in first if w not in second], [w for w in second if w not in first]]
    return [Match(word, word, 1.0) for word in first if word in second], unmatched


def _aligned_words(batch: Batch, setup: Setup) -> tuple[list[Match], list[list[str]]]:
    from softsim.features._terms import analyse, term_of

    terms = analyse(batch, setup)
    shown: list[str] = []
    for cased, lemmas in zip(batch.cased, batch.lemmas, strict=True):
        written: dict[str, str] = {}
        for word, lemma in zip(cased, lemmas, strict=True):
            written.setdefault(term_of(lemma), word)
        shown += written.values()
    matches: dict[tuple[int, int], Match] = {}
    unmatched: list[list[str]] = [[], []]
    for item in np.argsort(-terms.weight, kind="stable").tolist():
        side = terms.text[item]
        if terms.match[item] < MATCH_THRESHOLD:
            unmatched[side].append(shown[item])
        else:
            a, b = sorted([item, int(terms.starts[1 - side] + terms.partner[item])])
            matches.setdefault(
                (a, b), Match(shown[a], shown[b], round(float(terms.match[item]), 3))
            )
    return list(matches.values()), unmatched


def _windows(batch: Batch, setup: Setup) -> list[Match]:
    """The closest windows of each size that both texts are long enough for."""
    vectors = setup.open(WordVectors, "vectors")
    texts = [vectors.of(tokens[:_WINDOW_TOKENS]) for tokens in batch.tokens]
    found = []
    for size in (n for n in setup.windows if n <= min(map(len, texts))):
        first, second = (unit(vectors.windows(text, size)) for text in texts)
        cosines = first @ second.T
        for i in np.argsort(-cosines.max(axis=1), kind="stable")[:2]:
            j = cosines[i].argmax()
            a, b = " ".join(batch.cased[0][i : i + size]), " ".join(batch.cased[1][j : j + size])
            found.append(Match(a, b, round(float(cosines[i, j]), 3)))
    return [match for match in found if match.similarity >= MATCH_THRESHOLD]


def _concepts(batch: Batch, setup: Setup) -> dict[str, float]:
    from softsim.resources.esa import Esa

    esa = setup.open(Esa, "esa")
    vectors = esa.text_vectors(batch.lemmas, setup.settings.esa_top).sorted_indices()
    shared = vectors[[0]].multiply(vectors[[1]]).tocsr()
    best = np.argsort(-shared.data, kind="stable")[:_SHOWN]
    return {
        esa.titles[shared.indices[i]]: round(float(shared.data[i] / shared.sum()), 4) for i in best
    }
