"""What softsim knows of each language. To add one, write a module and list it here."""

from softsim.text.languages.chinese import CHINESE
from softsim.text.languages.dutch import DUTCH
from softsim.text.languages.english import ENGLISH
from softsim.text.languages.french import FRENCH
from softsim.text.languages.german import GERMAN
from softsim.text.languages.italian import ITALIAN
from softsim.text.languages.japanese import JAPANESE
from softsim.text.languages.language import Language
from softsim.text.languages.polish import POLISH
from softsim.text.languages.portuguese import PORTUGUESE
from softsim.text.languages.russian import RUSSIAN
from softsim.text.languages.spanish import SPANISH
from softsim.text.languages.ukrainian import UKRAINIAN

_KNOWN = {
    "en": ENGLISH,
    "de": GERMAN,
    "es": SPANISH,
    "fr": FRENCH,
    "it": ITALIAN,
    "ja": JAPANESE,
    "nl": DUTCH,
    "pl": POLISH,
    "pt": PORTUGUESE,
    "ru": RUSSIAN,
    "uk": UKRAINIAN,
    "zh": CHINESE,
}
_UNKNOWN = Language()

LANGUAGES = tuple(_KNOWN)


def language_of(code: str) -> Language:
    """A language with no module has no words of any kind, and its texts are still read."""
    return _KNOWN.get(code, _UNKNOWN)
