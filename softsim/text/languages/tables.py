"""Short ways to list the words of a language that inflects them."""

import re
from collections.abc import Mapping

from softsim.text.languages.language import Calendar, Opposites, Units, Words

_WITH_ENDINGS = re.compile(r"(?P<stem>[^(]*)\((?P<endings>[^)]*)\)(?P<rest>.*)")
_STEM_LETTERS = 6
_SHORTEST_STEM = 3
_VOWELS = "aeiouyàáâäąèéêëęìíîòóôöùúüаеєиіїйоуыьэюя"
# What the reader of number words puts after an ordinal's digits.
ORDINAL = "º"


def spellings(listed: str) -> list[str]:
    """`kein(|e|en)` gives `kein`, `keine` and `keinen`. `_` stands for a space."""
    found = []
    for entry in listed.split():
        inflected = _WITH_ENDINGS.fullmatch(entry)
        if not inflected:
            found.append(entry.replace("_", " "))
            continue
        for ending in inflected["endings"].split("|"):
            found += spellings(inflected["stem"] + ending + inflected["rest"])
    return found


def forms(listed: str) -> Words:
    return frozenset(spellings(listed))


def _meanings(table: str) -> dict[str, str]:
    """An entry is a meaning and then its words. `;` or a new line parts the entries."""
    found = {}
    for entry in table.strip().replace("\n", ";").split(";"):
        meaning, listed = entry.split(maxsplit=1)
        found.update(dict.fromkeys(spellings(listed), meaning))
    return found


def valued(table: str) -> dict[str, int]:
    """From entries such as `2 dwa dwie`."""
    return {word: int(value) for word, value in _meanings(table).items()}


def units(table: str, one_of: str = "", also_words: str = "", twice: str = "") -> Units:
    """From entries such as `km kilometer(|n)`. `also_words` are symbols that are words too."""
    return Units(
        names=_meanings(table),
        only_attached=forms(f"a in ' \" {also_words}"),
        one_of=forms(one_of),
        phrases=dict.fromkeys(spellings(twice), ("2", "")),
    )


def calendar(
    months: str,
    joiners: str = "",
    after_years: str = "",
    on_the_hour: str = "",
    hours_added: Mapping[str, int] | None = None,
) -> Calendar:
    """Commas part the twelve `months`. A date is written with a month's first spelling."""
    by_month = [spellings(month) for month in months.split(",")]
    return Calendar(
        month_names=[names[0] for names in by_month],
        months={name: number for number, names in enumerate(by_month, start=1) for name in names},
        joiners=forms(joiners),
        after_years=forms(after_years),
        on_the_hour=forms(on_the_hour),
        hours_added=hours_added or {},
    )


def _stem(word: str) -> str:
    """Enough to make most forms of a word one, as `книга` and `книги` are."""
    stem = word[:_STEM_LETTERS].rstrip(_VOWELS)
    return stem if word.isalpha() and len(stem) >= _SHORTEST_STEM else word


def opposed_by(prefixes: str) -> Opposites:
    """Each prefix makes a word's opposite, as the `un` of `unmöglich` does."""
    return Opposites(stem=_stem, prefixes=[(prefix, "") for prefix in prefixes.split()])
