"""Which system reads texts that are not English, and the warning for one that cannot."""

import logging
import re
import warnings
from collections.abc import Sequence

from softsim.core.errors import SoftsimError
from softsim.text.identify import ENGLISH, language_of_texts

# The shipped system that answers for texts in other languages, where none is named.
FOR_ANY_LANGUAGE = "multilingual"


class LanguageWarning(UserWarning):
    """A system was given texts in a language that it was not made for."""


def checked_language(language: str | None) -> str | None:
    """The language's own code: `pt-BR` is `pt`."""
    if language is None:
        return None
    found = re.fullmatch(r"([a-z]{2,3})([-_]\w+)*", language.strip().lower())
    if not found:
        cause = f"{language!r} is not the code of a language"
        raise SoftsimError(cause, "Give its ISO 639 code, such as en, de or uk")
    return found[1]


def system_for(texts: Sequence[str], language: str | None) -> str | None:
    """For when no system is named. None if the texts are English, or may be.

    `language` is what the user has stated, and goes before a guess.
    """
    stated = checked_language(language)
    found = stated or language_of_texts(texts)
    if found in (None, ENGLISH):
        return None
    if stated:
        note = f"Using {FOR_ANY_LANGUAGE}, since the language is {stated}."
    else:
        note = (
            f"Using {FOR_ANY_LANGUAGE}, since the texts are not English (they look like {found}). "
            "--system or --language chooses otherwise."
        )
    logging.getLogger("softsim").warning(note)
    return FOR_ANY_LANGUAGE


def warn_if_unread(
    name: str, languages: Sequence[str] | None, texts: Sequence[str], language: str | None
) -> bool:
    """Whether it warned. `languages` are those that the system reads; None for any."""
    stated = checked_language(language)
    if languages is None:
        return False
    found = stated or language_of_texts(texts)
    if found is None or found in languages:
        return False
    message = (
        f"{name} is made for {', '.join(languages)}, and these texts look like {found}, "
        f"so its scores are unreliable. Use the system {FOR_ANY_LANGUAGE}."
    )
    warnings.warn(message, LanguageWarning, stacklevel=3)
    return True
