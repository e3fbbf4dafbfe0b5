"""Builds the token store from a corpus, streaming, its parts tokenised in parallel."""

from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import NonNegativeInt, PositiveInt
from tqdm import tqdm

from softsim.core.artifact import ArrayWriter, offsets, save
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.corpus.pages import SKIP_REASONS, Part, describe, read_part
from softsim.corpus.readers import corpus_parts
from softsim.corpus.store import SHARD_TOKENS
from softsim.text.lemmas import lemmatiser
from softsim.text.sentences import sentences

_LEMMAS_PER_TASK = 50_000


class CorpusSettings(Settings):
    source: str
    sha256: str | None
    language: str
    min_words: NonNegativeInt
    max_tokens: PositiveInt | None


@dataclass(frozen=True)
class _Tokenised:
    """One part, with word ids of its own. The offsets are those of `Corpus`."""

    titles: list[str]
    words: list[str]
    tokens: np.ndarray
    sentences: np.ndarray
    articles: np.ndarray
    skipped: Counter[str]


def _tokenise(part: Part, settings: CorpusSettings) -> _Tokenised:
    articles, skipped = read_part(part, settings.min_words)
    split = [(each.title, sentences(each.text, settings.language)) for each in articles]
    split = [(title, found) for title, found in split if found]
    skipped["empty"] += len(articles) - len(split)
    flat = [sentence for _, found in split for sentence in found]
    ids: dict[str, int] = defaultdict(count().__next__)
    tokens = np.fromiter(map(ids.__getitem__, chain.from_iterable(flat)), np.int32)
    bounds = offsets(map(len, flat)), offsets(len(found) for _, found in split)
    return _Tokenised([title for title, _ in split], list(ids), tokens, *bounds, skipped)


def build_corpus(
    path: Path, folder: Path, settings: CorpusSettings, workers: Workers
) -> dict[str, Any]:
    """Write the store to `folder` and return its counts.

    With a token budget, reading stops after the article that reaches it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    ids: dict[str, int] = defaultdict(count().__next__)
    titles: list[str] = []
    skipped: Counter[str] = Counter()
    budget = settings.max_tokens or np.iinfo(np.int64).max
    parts: Any = workers.map(partial(_tokenise, settings=settings), corpus_parts(path))
    with (
        closing(parts),
        ArrayWriter(folder / "unsorted.npy", np.int32) as tokens,
        ArrayWriter(folder / "sentences.npy", np.int64) as sentence_ends,
        ArrayWriter(folder / "articles.npy", np.int64) as article_ends,
        tqdm(desc="corpus", unit=" tokens", unit_scale=True, disable=None) as progress,
    ):
        sentence_ends.append(np.zeros(1))
        article_ends.append(np.zeros(1))
        for part in parts:
            starts = part.sentences[part.articles[:-1]]
            keep = int(np.searchsorted(starts, budget - tokens.length))
            ends = part.sentences[: part.articles[keep] + 1]
            kept = part.tokens[: ends[-1]]
            words = part.words[: kept.max(initial=-1) + 1]
            article_ends.append(part.articles[1 : keep + 1] + sentence_ends.length - 1)
            sentence_ends.append(ends[1:] + tokens.length)
            tokens.append(np.fromiter(map(ids.__getitem__, words), np.int32)[kept])
            titles += part.titles[:keep]
            skipped += part.skipped
            progress.update(len(kept))
            if tokens.length >= budget:
                break
    if not titles:
        remedy = "Check corpus.source, or lower corpus.min_words"
        raise SoftsimError(f"no articles ({describe(0, skipped)})", remedy, path)
    words, counts = _number_by_frequency(folder, list(ids))
    ids.clear()
    lemmas, lemma_of, lemma_counts = _lemmatise(words, counts, settings.language, workers)
    facts = {
        "pages": len(titles) + skipped.total(),
        "articles": len(titles),
        "skipped": {reason: skipped[reason] for reason in SKIP_REASONS},
        "sentences": sentence_ends.length - 1,
        "tokens": tokens.length,
        "words": len(words),
        "budget_reached": tokens.length >= budget,
    }
    save(
        folder,
        "corpus",
        {"language": settings.language, **facts},
        words=words,
        counts=counts,
        titles=titles,
        lemmas=lemmas,
        lemma_of=lemma_of,
        lemma_counts=lemma_counts,
    )
    return facts


def _ranked(names: list[str], counts: np.ndarray) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Names and counts from the most frequent down, and each old id's new one."""
    order = np.argsort(-counts, kind="stable")
    return [names[i] for i in order.tolist()], counts[order], np.argsort(order).astype(np.int32)


def _number_by_frequency(folder: Path, words: list[str]) -> tuple[list[str], np.ndarray]:
    unsorted = np.load(folder / "unsorted.npy", mmap_mode="r")
    blocks = [unsorted[i : i + SHARD_TOKENS] for i in range(0, len(unsorted), SHARD_TOKENS)]
    counts = np.zeros(len(words), np.int64)
    for block in blocks:
        counts += np.bincount(block, minlength=len(words))
    words, counts, rank = _ranked(words, counts)
    with ArrayWriter(folder / "tokens.npy", np.int32) as tokens:
        for block in blocks:
            tokens.append(rank[block])
    (folder / "unsorted.npy").unlink()
    return words, counts


def _lemmas_of(words: list[str], language: str) -> list[str]:
    return list(map(lemmatiser(language), words))


def _lemmatise(
    words: list[str], counts: np.ndarray, language: str, workers: Workers
) -> tuple[list[str], np.ndarray, np.ndarray]:
    tasks = (words[i : i + _LEMMAS_PER_TASK] for i in range(0, len(words), _LEMMAS_PER_TASK))
    found = chain.from_iterable(workers.map(partial(_lemmas_of, language=language), tasks))
    ids: dict[str, int] = defaultdict(count().__next__)
    lemma_of = np.fromiter(map(ids.__getitem__, found), np.int32)
    lemmas, totals, rank = _ranked(list(ids), np.bincount(lemma_of, counts).astype(np.int64))
    return lemmas, rank[lemma_of], totals
