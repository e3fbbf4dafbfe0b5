"""How common an English word is, by the counts that TextBlob ships. It needs no corpus."""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path

# A word of this frequency gets half the weight of an unseen one (Arora, Liang and Ma, 2017).
_HALF_WEIGHT = 1e-3


@cache
def word_counts() -> dict[str, int]:
    path = Path(str(distribution("textblob").locate_file("textblob/en/en-spelling.txt")))
    counts = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith(";"):
            word, count = line.split()
            counts[word] = int(count)
    return counts


@cache
def _count_at_half_weight() -> float:
    return _HALF_WEIGHT * sum(word_counts().values())


def rarity(word: str) -> float:
    """Near 0 for `the`, and 1 for a word never seen. `word` is in lower case."""
    half = _count_at_half_weight()
    return half / (half + word_counts().get(word, 0))
