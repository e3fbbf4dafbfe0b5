"""One form for characters that read the same."""

import re
import unicodedata
from functools import lru_cache

from softsim.text.tokens import normalise

_PLAIN_SIGNS = str.maketrans("−‐‑⁄∕", "---//", "™®©")
_RAISED_DIGITS = re.compile("(?<=[0-9])[⁰¹²³⁴-⁹⁻]+")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_LATIN_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_PLAIN_LETTERS = str.maketrans("øØłŁđĐı", "oOlLdDi")
_LIGATURES = str.maketrans({"ß": "ss", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"})


def plain_forms(text: str) -> str:
    """With no ligatures, wide letters, raised digits or the like."""
    text = normalise(text).strip()
    if text.isascii():
        return text
    # Else 10² would become 102, and 1½ would become 11/2.
    text = _RAISED_DIGITS.sub(r"^\g<0>", text)
    text = _FRACTION.sub(r" \g<0>", text)
    # Decomposing spells out ™, and brings new dashes, so signs are made plain before and after.
    text = text.translate(_PLAIN_SIGNS)
    text = unicodedata.normalize("NFKD", text).translate(_PLAIN_SIGNS)
    return unicodedata.normalize("NFC", text).strip()


def without_accents(text: str) -> str:
    """Those of Latin letters only."""
    if text.isascii():
        return text
    text = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", text.translate(_PLAIN_LETTERS).translate(_LIGATURES))


@lru_cache(maxsize=1 << 12)
def is_symbol(character: str) -> bool:
    """Currencies, mathematics and pictures; not what merely decorates a text."""
    if character in "|~\ufffd":
        return False
    return character in "%‰" or unicodedata.category(character) in ("Sc", "Sm", "So")
