"""Whether a system that knows some languages can read a text."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from softsim.text.facts.names import is_ordinary
from softsim.text.languages import language_of

_WORD = re.compile(r"(?<![\w@./'-])[^\W\d_]{2,}+(?![\w@/]|\.\w)")
# One such letter may be a symbol, as in 5 µm.
_OTHER_SCRIPT = re.compile(
    "[^\\W\\d_\0-\u036f\u1e00-\u1eff\ufb00-\ufb06\uff21-\uff5a]{2}|[\u3040-\u9fff]"
)
# The identifier knows 140 languages, and takes many a name for one of the rarer ones.
_WIDESPREAD = (
    "en de fr es it pt nl pl sv da no fi cs sk sl hr ro hu tr id vi lt lv et ca sw tl"
    " ru uk bg el ar he fa hi bn ta th zh ja ko"
)
_PARTICLES = {"al", "bin", "da", "de", "del", "della", "den", "der", "di", "do", "dos", "du"}
_PARTICLES |= {"el", "la", "le", "ten", "ter", "van", "von"}
_LONGEST_NAME = 4
# How many times likelier another language must be, where the case of the letters shows a
# sentence and where it shows nothing.
_ODDS_IN_A_SENTENCE = 4
_ODDS = 40
_MOST_CHARACTERS = 1000


def can_read(text: str, languages: Sequence[str]) -> bool:
    """False only for a text that is surely in another language. Names and codes are in none.

    With no `languages`, every text is read.
    """
    if not languages:
        return True
    known = [language_of(code) for code in languages]
    if _OTHER_SCRIPT.search(text):
        if all(language.plain_latin for language in known):
            return False
        return _odds_of_another_language(text, languages) < _ODDS

    words = [word for word in _WORD.findall(text[:_MOST_CHARACTERS]) if word not in _PARTICLES]
    has_case = not text.islower() and not text.isupper()
    in_lower_case = [word for word in words if word.islower()]
    is_a_sentence = has_case and bool(in_lower_case)
    if is_a_sentence:
        # Its words with capitals may be names.
        words = in_lower_case
    elif len(words) <= (_LONGEST_NAME if has_case else 2) * (1 + text.count(",")):
        return True
    for language in known:
        ordinary = sum(is_ordinary(word.lower(), language) for word in words)
        if ordinary > 0.8 * len(words):
            return True
    odds = _odds_of_another_language(text, languages)
    return odds < (_ODDS_IN_A_SENTENCE if is_a_sentence else _ODDS)


@cache
def _identifier(languages: tuple[str, ...]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    wanted = {*_WIDESPREAD.split(), *languages}
    identifier.set_languages([code for code in identifier.labels if code in wanted])
    return identifier


def _odds_of_another_language(text: str, languages: Sequence[str]) -> float:
    """The likeliest language against the likeliest of `languages`."""
    ranked = _identifier(tuple(languages)).rank(text[:_MOST_CHARACTERS])
    own = [probability for code, probability in ranked if code in languages]
    if not own:
        # It does not know these languages, so it can say nothing against them.
        return 1.0
    _, highest = ranked[0]
    return highest / max(own[0], 1e-30)
