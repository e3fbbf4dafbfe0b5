"""Lists of names, as a sentence has them."""

from collections.abc import Sequence


def in_words(names: Sequence[str]) -> str:
    """`a`, `a and b`, or `a, b and c`."""
    if len(names) == 1:
        return names[0]
    return f"{', '.join(names[:-1])} and {names[-1]}"


def was_or_were(names: Sequence[str]) -> str:
    """`a was`, or `a and b were`."""
    verb = "was" if len(names) == 1 else "were"
    return f"{in_words(names)} {verb}"
