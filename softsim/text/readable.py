"""Whether a system that knows some languages can read a text."""

from collections.abc import Sequence

from softsim.text.facts.names import is_ordinary
from softsim.text.identify import OTHER_SCRIPT, PARTICLES, WORD, probabilities
from softsim.text.languages import language_of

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
    if OTHER_SCRIPT.search(text):
        if all(language.plain_latin for language in known):
            return False
        return _odds_of_another_language(text, languages) < _ODDS

    words = [word for word in WORD.findall(text[:_MOST_CHARACTERS]) if word not in PARTICLES]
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


def _odds_of_another_language(text: str, languages: Sequence[str]) -> float:
    """The likeliest language against the likeliest of `languages`."""
    found = probabilities(text, also=languages)
    own = [found[code] for code in languages if code in found]
    if not own:
        # It does not know these languages, so it can say nothing against them.
        return 1.0
    return max(found.values()) / max(*own, 1e-30)
