"""What a measure is: it analyses each distinct text once, then compares the texts by index."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.measures.setup import Resource, Setup
from softsim.text.texts import Texts

Analysed = TypeVar("Analysed")
Item = TypeVar("Item")
Columns = dict[str, np.ndarray]
States = dict[str, np.ndarray]

# The least similarity at which evidence shows two words or windows as a match.
SHOWN_AS_MATCH = 0.25
NEGATED = "negated on one side"


@dataclass(frozen=True)
class Match:
    """A word or window of the first text, and the one of the second that it is closest to."""

    text1: str
    text2: str
    similarity: float


@dataclass(frozen=True)
class Evidence:
    """What `explain` shows of one pair. None is for what the measure has no view on.

    `reasons` are in words, by the family that acts on them.
    """

    words: list[Match] | None = None
    unmatched1: list[str] | None = None
    unmatched2: list[str] | None = None
    windows: list[Match] | None = None
    concepts: dict[str, float] | None = None
    reasons: dict[str, list[str]] | None = None


class Measure(ABC, Generic[Analysed]):
    """One method. Subclass it in a module or folder of `softsim.measures`, and it is found.

    families: the feature families that it offers, each with a few words for `explain`.
    needs: the resource folders that it opens. uses: the settings that it reads.
    models: the pretrained models that it asks for, which a recipe can choose. The pipeline then
    computes its columns only for the pairs that a listed system needs.
    version: saved with a model. Raise it whenever the measure's numbers change.
    corrects: by version, the earlier ones that it only corrected, and whose models it still serves.
    precise: its families or columns that read `texts.precise`. A system with one of them gives
    the same text twice the top of the scale.
    threaded: it uses every core by itself, so the pipeline does not spread it over workers.
    by_window: it has a column `<family>.n<size>` for each window size, which reads no other size's
    RBM. The pipeline then computes only the sizes that have changed.
    """

    families: ClassVar[dict[str, str]] = {}
    needs: ClassVar[tuple[str, ...]] = ()
    uses: ClassVar[tuple[str, ...]] = ()
    models: ClassVar[tuple[str, ...]] = ()
    version: ClassVar[int] = 1
    corrects: ClassVar[dict[int, tuple[int, ...]]] = {}
    precise: ClassVar[tuple[str, ...]] = ()
    threaded: ClassVar[bool] = False
    by_window: ClassVar[bool] = False

    def __init__(self, setup: Setup) -> None:
        # A measure sees only what it declares, because only that makes its columns recompute.
        self._setup = setup
        self.settings = {name: setup.settings[name] for name in (*self.uses, *self.models)}

    def open(self, reader: Callable[..., Resource], name: str, *arguments: object) -> Resource:
        if name.partition("/")[0] not in self.needs:
            raise SoftsimError(f"{type(self).__name__} opens {name}", "Add it to its `needs`")
        return self._setup.open(reader, name, *arguments)

    @abstractmethod
    def analyse(self, texts: Texts) -> Analysed:
        """Whatever can be known of each text without its partner."""

    @abstractmethod
    def compare(self, analysed: Analysed, left: np.ndarray, right: np.ndarray) -> Columns:
        """Columns called `<family>.<column>`, with a value for each two indices."""

    def states(self, analysed: Analysed, left: np.ndarray, right: np.ndarray) -> States:
        """A model's hidden states, from which training on a user's labels can learn.

        Blocks called `<family>.<block>`, each (pairs, width). This is called after `compare`, with
        the same arguments: keep in `analysed` what that found, so that no model runs twice.
        """
        return {}

    def evidence(self, analysed: Analysed, left: int, right: int) -> Evidence:
        return Evidence()

    def known(self, texts: Texts) -> list[list[bool]] | None:
        """Whether each token is in the measure's vocabulary; None if it has none."""
        return None

    def unread(self, texts: Texts) -> np.ndarray:
        """(texts,): whether the text is in a script that the measure cannot judge."""
        return np.zeros(len(texts.written), bool)

    def notes(self) -> dict[str, int]:
        """Counts of whatever the measure has passed over so far."""
        return {}


def paired(
    items: Sequence[Item], left: np.ndarray, right: np.ndarray
) -> Iterator[tuple[Item, Item]]:
    for first, second in zip(left.tolist(), right.tolist(), strict=True):
        yield items[first], items[second]


def named(
    family: str, names: Sequence[str], rows: Iterable[Sequence[float] | np.ndarray]
) -> Columns:
    """A family's columns, from one row of values for each pair."""
    table = np.array(list(rows), np.float32).reshape(-1, len(names))
    return {f"{family}.{name}": column for name, column in zip(names, table.T, strict=True)}


def wordless(texts: Texts) -> np.ndarray:
    """(texts,): whether the text has no letter and no digit, as one of emoji has not."""
    return np.array([not any(map(str.isalnum, text)) for text in texts.normalised], bool)


def against(first: list[str], second: list[str]) -> list[str]:
    """A reason, if either text has numbers or signs that the other lacks."""
    one, other = ", ".join(first), ", ".join(second)
    if one and other:
        return [f"{one} against {other}"]
    if one or other:
        return [f"{one or other} on one side only"]
    return []
