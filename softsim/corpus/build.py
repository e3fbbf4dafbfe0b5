"""Builds the token store from a corpus, streaming, its parts tokenised in parallel."""

from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from softsim.core.artifact import ArrayWriter, offsets, save
from softsim.core.errors import SoftsimError
from softsim.core.numbering import Numbering
from softsim.core.progress import Progress
from softsim.core.settings import Settings
from softsim.core.workers import Workers
from softsim.corpus.pages import SKIP_REASONS, Part, describe, read_part
from softsim.corpus.readers import corpus_parts
from softsim.corpus.store import SHARD_TOKENS
from softsim.text.lemmas import lemmatiser
from softsim.text.sentences import sentences

_LEMMAS_PER_TASK = 50_000
# The tokens, while their words are still numbered in order of appearance.
_UNRANKED = "unranked.npy"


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

    def up_to(self, tokens: int) -> "_Tokenised":
        """Only the articles that start before token number `tokens`."""
        article_starts = self.sentences[self.articles[:-1]]
        count = int(np.searchsorted(article_starts, tokens))
        articles = self.articles[: count + 1]
        sentences = self.sentences[: articles[-1] + 1]
        kept = self.tokens[: sentences[-1]]
        # Words are numbered as they appear, so those of the kept tokens come first.
        words = self.words[: kept.max(initial=-1) + 1]
        return _Tokenised(self.titles[:count], words, kept, sentences, articles, self.skipped)


@dataclass
class _Written:
    """What `_write_parts` put in the store. `words` are in order of appearance."""

    titles: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    skipped: Counter[str] = field(default_factory=Counter)
    sentences: int = 0
    tokens: int = 0
    budget_reached: bool = False


def build_corpus(
    path: Path, folder: Path, settings: CorpusSettings, workers: Workers
) -> dict[str, Any]:
    """Write the store to `folder` and return its counts.

    With a token budget, reading stops after the article that reaches it.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with closing(workers.map(partial(_tokenise, settings=settings), corpus_parts(path))) as parts:
        written = _write_parts(parts, folder, settings.max_tokens)
    if not written.titles:
        remedy = "Check corpus.source, or lower corpus.min_words"
        raise SoftsimError(f"no articles ({describe(0, written.skipped)})", remedy, path)
    words, counts = _renumber_by_frequency(folder, written.words)
    # Windows deletes no file that is still mapped.
    (folder / _UNRANKED).unlink()
    lemmas, lemma_of, lemma_counts = _lemmatise(words, counts, settings.language, workers)
    facts = {
        "pages": len(written.titles) + written.skipped.total(),
        "articles": len(written.titles),
        "skipped": {reason: written.skipped[reason] for reason in SKIP_REASONS},
        "sentences": written.sentences,
        "tokens": written.tokens,
        "words": len(words),
        "budget_reached": written.budget_reached,
    }
    save(
        folder,
        "corpus",
        {"language": settings.language, **facts},
        words=words,
        counts=counts,
        titles=written.titles,
        lemmas=lemmas,
        lemma_of=lemma_of,
        lemma_counts=lemma_counts,
    )
    return facts


def _tokenise(part: Part, settings: CorpusSettings) -> _Tokenised:
    articles, skipped = read_part(part, settings.min_words)
    titles = []
    all_sentences: list[list[str]] = []
    sentence_counts = []
    for article in articles:
        own_sentences = sentences(article.text, settings.language)
        if not own_sentences:
            skipped["empty"] += 1
            continue
        titles.append(article.title)
        all_sentences += own_sentences
        sentence_counts.append(len(own_sentences))
    numbering = Numbering()
    tokens = numbering.numbers(chain.from_iterable(all_sentences))
    return _Tokenised(
        titles=titles,
        words=numbering.names(),
        tokens=tokens,
        sentences=offsets(map(len, all_sentences)),
        articles=offsets(sentence_counts),
        skipped=skipped,
    )


def _write_parts(parts: Iterable[_Tokenised], folder: Path, budget: int | None) -> _Written:
    """Write the tokens and the offsets, with one numbering of the words for all the parts."""
    written = _Written()
    numbering = Numbering()
    with (
        ArrayWriter(folder / _UNRANKED, np.int32) as tokens,
        ArrayWriter(folder / "sentences.npy", np.int64) as sentence_offsets,
        ArrayWriter(folder / "articles.npy", np.int64) as article_offsets,
        Progress("Reading the corpus", budget, "tokens") as progress,
    ):
        sentence_offsets.append(np.zeros(1))
        article_offsets.append(np.zeros(1))
        for part in parts:
            if budget is not None:
                part = part.up_to(budget - written.tokens)
            tokens.append(numbering.numbers(part.words)[part.tokens])
            sentence_offsets.append(written.tokens + part.sentences[1:])
            article_offsets.append(written.sentences + part.articles[1:])
            written.titles += part.titles
            written.skipped += part.skipped
            written.sentences += len(part.sentences) - 1
            written.tokens += len(part.tokens)
            progress.advance(len(part.tokens))
            if budget is not None and written.tokens >= budget:
                written.budget_reached = True
                break
    written.words = numbering.names()
    return written


def _ranked(names: list[str], counts: np.ndarray) -> tuple[list[str], np.ndarray, np.ndarray]:
    """Names and counts from the most frequent down, and each old id's new one."""
    order = np.argsort(-counts, kind="stable")
    new_ids = np.argsort(order).astype(np.int32)
    return [names[i] for i in order.tolist()], counts[order], new_ids


def _renumber_by_frequency(folder: Path, words: list[str]) -> tuple[list[str], np.ndarray]:
    """Write `tokens.npy`. Return the words and their counts, in the new order."""
    unranked = np.load(folder / _UNRANKED, mmap_mode="r")
    blocks = [unranked[i : i + SHARD_TOKENS] for i in range(0, len(unranked), SHARD_TOKENS)]
    counts = np.zeros(len(words), np.int64)
    for block in blocks:
        counts += np.bincount(block, minlength=len(words))
    words, counts, new_ids = _ranked(words, counts)
    with ArrayWriter(folder / "tokens.npy", np.int32) as tokens:
        for block in blocks:
            tokens.append(new_ids[block])
    return words, counts


def _lemmas_of(words: list[str], language: str) -> list[str]:
    return list(map(lemmatiser(language), words))


def _lemmatise(
    words: list[str], counts: np.ndarray, language: str, workers: Workers
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The lemmas from the most frequent down, each word's lemma id, and the lemmas' counts."""
    tasks = (words[i : i + _LEMMAS_PER_TASK] for i in range(0, len(words), _LEMMAS_PER_TASK))
    results = workers.map(partial(_lemmas_of, language=language), tasks)
    numbering = Numbering()
    lemma_of = numbering.numbers(chain.from_iterable(results))
    lemma_counts = np.bincount(lemma_of, weights=counts).astype(np.int64)
    lemmas, lemma_counts, new_ids = _ranked(numbering.names(), lemma_counts)
    return lemmas, new_ids[lemma_of], lemma_counts
