"""What the readers of facts find, and what their comparison gives."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Value(NamedTuple):
    """A number, quantity, version, date or time, at `start:end` of its text.

    kind: `number`, `quantity`, `date` or `time`. A version is a number.
    amount, unit: the same for every way to write it. For `1 km` they are `1000` and `m`.
    plain: how to write it in place of `start:end`; None to leave it as it is.
    stated: False for what is often only a turn of speech, as in `the first one` and `a day`.
    """

    kind: str
    amount: str
    unit: str
    start: int
    end: int
    plain: str | None = None
    stated: bool = True

    @property
    def key(self) -> str:
        """Two values agree if their keys are equal. It is never a word."""
        return f"={self.amount} {self.unit}"


class Mention(NamedTuple):
    """An identifier or a sign, at `start:end` of its text. `key` is how it is compared."""

    key: str
    start: int
    end: int


@dataclass(frozen=True)
class Conflict:
    """`first` and `second` are as the two texts have them. One is blank if its text is silent."""

    kind: str
    first: str
    second: str

    def __str__(self) -> str:
        if self.kind == "negation":
            return "negated on one side"
        if self.kind == "opposites":
            return f"opposites: {self.first}, {self.second}"
        if self.kind == "order":
            return f"{self.first} and {self.second} change places"
        if self.first and self.second:
            return f"{self.first} against {self.second}"
        return f"{self.first or self.second} on one side only"


def any_of(spellings: Iterable[str]) -> str:
    """A pattern that tries the longest first. With no spellings, it matches nothing."""
    longest_first = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    if not longest_first:
        return "(?!)"
    return "(?:" + "|".join(map(re.escape, longest_first)) + ")"
