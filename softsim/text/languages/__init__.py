"""What softsim knows of each language. To add one, write a module and list it here."""

from softsim.text.languages.english import ENGLISH
from softsim.text.languages.language import Language

_KNOWN = {"en": ENGLISH}
_UNKNOWN = Language()


def language_of(code: str) -> Language:
    """A language with no module has no words of any kind, and its texts are still read."""
    return _KNOWN.get(code, _UNKNOWN)
