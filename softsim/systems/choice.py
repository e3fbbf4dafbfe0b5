"""Which system reads texts that are not English, and the warning for one that cannot."""

import logging
import re
import warnings
from collections.abc import Iterable, Sequence

from softsim.core.errors import SoftsimError
from softsim.measures.registry import measure_of
from softsim.neural.spec import ENGLISH_ONLY, KNOWN
from softsim.systems.catalogue import Catalogue
from softsim.systems.recipes import families_of
from softsim.text.identify import ENGLISH, language_of_texts
from softsim.text.tokens import Pair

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


def languages_of(catalogue: Catalogue, name: str) -> list[str] | None:
    """Those that the system reads. None for any."""
    saved = catalogue.saved(name)
    if saved is None:
        entry = (KNOWN | catalogue.contents.encoders).get(name)
        return [ENGLISH] if (entry.model if entry else name) in ENGLISH_ONLY else None
    if isinstance(saved.languages, list):
        return saved.languages
    # By default, a system that has learnt words from somewhere reads the corpus's language.
    kinds = [measure_of(family) for family in families_of(saved.columns)]
    if saved.languages is None and any(kind.needs or kind.models for kind in kinds):
        return [catalogue.holder(name).contents.language]
    return None


def texts_of(pairs: Iterable[Pair]) -> list[str]:
    """The first texts, then the second, so that an even sample has some of both."""
    return [text for side in zip(*pairs, strict=True) for text in side]


def _is_readable(texts: Sequence[str], stated: str | None, readable: Sequence[str] | None) -> bool:
    """Texts whose language cannot be told count as readable."""
    if readable is None:
        return True
    found = stated or language_of_texts(texts)
    return found is None or found in readable


def system_for(
    texts: Sequence[str], language: str | None, readable: Sequence[str] | None = (ENGLISH,)
) -> str | None:
    """For when no system is named. None if the default will do, which reads `readable`.

    `language` is what the user has stated, and goes before a guess.
    """
    stated = checked_language(language)
    if _is_readable(texts, stated, readable):
        return None
    if stated:
        note = f"Using {FOR_ANY_LANGUAGE}, since the language is {stated}."
    else:
        note = (
            f"Using {FOR_ANY_LANGUAGE}, since the texts do not look like English. "
            "--system or --language chooses otherwise."
        )
    logging.getLogger("softsim").warning(note)
    return FOR_ANY_LANGUAGE


def warn_if_unread(
    name: str, languages: Sequence[str] | None, texts: Sequence[str], language: str | None
) -> bool:
    """Whether it warned. `languages` are those that the system reads; None for any."""
    stated = checked_language(language)
    if languages is None or _is_readable(texts, stated, languages):
        return False
    message = (
        f"{name} is made for {', '.join(languages)}, and these texts seem to be in another "
        f"language, so its scores are unreliable. Use the system {FOR_ANY_LANGUAGE}."
    )
    warnings.warn(message, LanguageWarning, stacklevel=3)
    return True
