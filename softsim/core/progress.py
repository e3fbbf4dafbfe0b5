"""How far long work is. A terminal shows a bar; elsewhere a stage asks for `status` and logs it."""

import time
from collections.abc import Iterable, Iterator, Sized
from types import TracebackType
from typing import Self, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")

_under_way: list["Progress"] = []


class Progress:
    """`with Progress("Reading", 500, "articles") as progress`, then `progress.advance(n)`."""

    def __init__(self, doing: str, total: int | None, unit: str) -> None:
        self.doing, self.total, self.unit = doing, total, unit
        self.done = 0
        self._started = time.monotonic()
        self._bar = tqdm(
            desc=doing, total=total, unit=f" {unit}", leave=False, disable=None, delay=1
        )

    def advance(self, count: int = 1) -> None:
        self.done += count
        self._bar.update(count)

    def __str__(self) -> str:
        if not self.total:
            return f"{self.doing}: {self.done:,} {self.unit}"
        share = self.done / self.total
        text = f"{self.doing}: {self.done:,} of {self.total:,} {self.unit} ({share:.0%})"
        if 0 < share < 1:
            seconds_left = (time.monotonic() - self._started) * (1 - share) / share
            text += f", about {tqdm.format_interval(seconds_left)} left"
        return text

    def __enter__(self) -> Self:
        _under_way.append(self)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        _under_way.remove(self)
        self._bar.close()


def counted(
    items: Iterable[Item], doing: str, unit: str, total: int | None = None
) -> Iterator[Item]:
    """The items, each counted as done when the next is asked for."""
    if total is None and isinstance(items, Sized):
        total = len(items)
    with Progress(doing, total, unit) as progress:
        for item in items:
            yield item
            progress.advance()


def status() -> str:
    """All that is under way in this process, from the whole to its parts. Empty if nothing is."""
    return "; ".join(str(progress) for progress in _under_way.copy())
