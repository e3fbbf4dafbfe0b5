"""The passages in which two texts differ, without the long parts that they share."""

from collections import Counter
from itertools import zip_longest

from sentencex import segment

from softsim.text.sameness import same_text_key
from softsim.text.tokens import Pair

# Fewer shared words than this are often the `Acme Co.` of a name, which only looks like a sentence.
_FEWEST_SHARED_WORDS = 5
# Texts of this many words are compared sentence by sentence, even if they share none.
_WORDS_OF_A_LONG_TEXT = 40
# This many sentences may say the same as one.
_MOST_JOINED = 2
# Within a sentence, a start and an end are set aside if they have this many words in all.
_WORDS_OF_A_LONG_RUN = 30
_WORDS_OF_CONTEXT = 4


def differing_passages(first: str, second: str, language: str) -> list[Pair]:
    """Each is paired with the one in its place, or with a blank if the other text has none.

    It is empty for short texts that share no sentence: their own score says all.
    """
    shorter = min(len(first.split()), len(second.split()))
    if shorter < _FEWEST_SHARED_WORDS:
        return []
    first_sentences, second_sentences = _sentences(first, language), _sentences(second, language)
    first_own = _not_in(first_sentences, second_sentences)
    second_own = _not_in(second_sentences, first_sentences)
    shared_words = _word_count(first_sentences) - _word_count(first_own)
    if shared_words < _FEWEST_SHARED_WORDS and shorter < _WORDS_OF_A_LONG_TEXT:
        return []
    if len(first_own) != len(second_own) and max(len(first_own), len(second_own)) <= _MOST_JOINED:
        first_own, second_own = [" ".join(first_own)], [" ".join(second_own)]
    return [_without_long_run(*pair) for pair in zip_longest(first_own, second_own, fillvalue="")]


def _sentences(text: str, language: str) -> list[str]:
    found = [sentence for line in text.splitlines() for sentence in segment(language, line)]
    return [sentence.strip() for sentence in found if sentence.strip()]


def _word_count(sentences: list[str]) -> int:
    return sum(len(sentence.split()) for sentence in sentences)


def _not_in(sentences: list[str], others: list[str]) -> list[str]:
    unpaired = Counter(map(same_text_key, others))
    own = []
    for sentence in sentences:
        key = same_text_key(sentence)
        if unpaired[key]:
            unpaired[key] -= 1
        else:
            own.append(sentence)
    return own


def _without_long_run(first: str, second: str) -> Pair:
    """For a text with no full stops, which is one long sentence."""
    first_words, second_words = first.split(), second.split()
    start = _shared_at_start(first_words, second_words)
    end = _shared_at_start(first_words[start:][::-1], second_words[start:][::-1])
    if start + end < _WORDS_OF_A_LONG_RUN:
        return first, second
    start = max(0, start - _WORDS_OF_CONTEXT)
    end = max(0, end - _WORDS_OF_CONTEXT)
    first_rest = first_words[start : len(first_words) - end]
    second_rest = second_words[start : len(second_words) - end]
    return " ".join(first_rest), " ".join(second_rest)


def _shared_at_start(first: list[str], second: list[str]) -> int:
    count = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        count += 1
    return count
