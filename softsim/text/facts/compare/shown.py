"""How a conflict quotes its two texts."""

from collections.abc import Iterable, Sequence

from softsim.text.facts.fact import Conflict, Mention, Value
from softsim.text.facts.reading import Facts
from softsim.text.facts.words import Word

_MOST_QUOTED = 5

Parts = Sequence[Value | Mention | Word]


def quoted(written: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(written))
    listed = ", ".join(distinct[:_MOST_QUOTED])
    return listed + ", ..." if len(distinct) > _MOST_QUOTED else listed


def conflict(kind: str, first: Facts, in_first: Parts, second: Facts, in_second: Parts) -> Conflict:
    first_written = quoted(map(first.written, in_first))
    second_written = quoted(map(second.written, in_second))
    return Conflict(kind, first_written, second_written)
