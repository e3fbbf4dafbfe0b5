"""What keeps two texts apart, however high their score."""

import re

from softsim.search.method import Method

_NUMBER = re.compile(r"\S*\d\S*")


class Differences:
    def __init__(self, method: Method, threshold: float) -> None:
        self._method = method

    def can_read(self, text: str) -> bool:
        return True

    def numbers(self, text: str) -> frozenset[str]:
        return frozenset(_NUMBER.findall(self._method.finder.spell(text)))

    def facts_conflict(self, first: str, second: str) -> bool:
        one, other = self.numbers(first), self.numbers(second)
        return not (one <= other or other <= one)

    def a_sentence_differs(self, first: str, second: str) -> bool:
        return False
