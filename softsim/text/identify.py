"""Which language a file, or each text of a pair, is in. py3langid does the identifying."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from softsim.text.languages import LANGUAGES, language_of
from softsim.text.rarity import word_counts

ENGLISH = "en"
# The identifier knows 140 languages, and takes many a name for one of the rarer ones.
_WIDESPREAD = (
    "en de fr es it pt nl pl sv da no fi cs sk sl hr ro hu tr id vi lt lv et ca sw tl"
    " ru uk bg el ar he fa hi bn ta th zh ja ko"
)
_MOST_CHARACTERS = 1000
_MOST_TEXTS = 200

WORD = re.compile(r"(?<![\w@./'-])[^\W\d_]{2,}+(?![\w@/]|\.\w)")
# One such letter may be a symbol, as in 5 µm.
OTHER_SCRIPT = re.compile(
    "[^\\W\\d_\0-\u036f\u1e00-\u1eff\ufb00-\ufb06\uff21-\uff5a]{2}|[\u3040-\u9fff]"
)
PARTICLES = {"al", "bin", "da", "de", "del", "della", "den", "der", "di", "do", "dos", "du"}
PARTICLES |= {"el", "la", "le", "ten", "ter", "van", "von"}
# In words. Where the case of the letters shows nothing, only length tells a sentence from a name.
_LONGEST_NAME = 3

# A file is not English if this share of its texts is not. Pairs across languages have a half.
_LEAST_FOREIGN = 0.25
# How many times likelier than English another language must be.
_SURE = 40
# How many times likelier a language is taken to be beforehand: one with a module, one that the
# user has stated, and one that both texts of a pair share.
_WITH_A_MODULE = 5
_STATED = 10
_SHARED = 10


def probabilities(text: str, also: Sequence[str] = ()) -> dict[str, float]:
    """Of each widespread language, and of `also`, the likeliest first."""
    added = tuple(code for code in also if code not in _WIDESPREAD.split())
    return dict(_identifier(added).rank(text[:_MOST_CHARACTERS]))


@cache
def _identifier(added: tuple[str, ...]) -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    wanted = {*_WIDESPREAD.split(), *added}
    identifier.set_languages([code for code in identifier.labels if code in wanted])
    return identifier


def language_of_texts(texts: Sequence[str]) -> str | None:
    """The language other than English that the texts surely are in, or else None.

    Names and codes are in no language. Of many texts, an even sample is read.
    """
    step = len(texts) // _MOST_TEXTS + 1
    sample = [text[:_MOST_CHARACTERS] for text in texts[::step] if text.strip()]
    # This spares English input the identifier, which takes half a second to load.
    foreign = [prose for prose in map(_prose, sample) if prose and not _looks_english(prose)]
    if not foreign or len(foreign) < _LEAST_FOREIGN * len(sample):
        return None
    ranked = _identifier(()).rank(" ".join(foreign))
    likeliest, highest = ranked[0]
    if highest > _SURE * dict(ranked)[ENGLISH]:
        return likeliest
    return None


def _prose(text: str) -> str:
    """The text without its codes and its likely names."""
    if OTHER_SCRIPT.search(text):
        return text
    words = WORD.findall(text)
    if len(words) < 2:
        return ""
    telling = [word for word in words if word not in PARTICLES]
    if text.islower() or text.isupper():
        is_a_name = len(telling) <= _LONGEST_NAME * (1 + text.count(","))
        return "" if is_a_name else " ".join(words).lower()
    in_lower_case = [word for word in telling if word.islower()]
    # As in `Institut für Physik`.
    has_only_joints = _joints().issuperset(in_lower_case) and len(in_lower_case) <= len(words) / 3
    if has_only_joints:
        return ""
    first, *rest = words
    return " ".join([first, *(word for word in rest if word.islower())])


@cache
def _joints() -> set[str]:
    """The small words that join the parts of a name, in every language that has a module."""
    joints: set[str] = set()
    for code in LANGUAGES:
        grammar = language_of(code).grammar
        joints |= grammar.coordinators | grammar.prepositions | grammar.determiners
    return joints


def _looks_english(prose: str) -> bool:
    if OTHER_SCRIPT.search(prose):
        return False
    # The first word may be a name.
    words = [word for word in prose.split() if word.islower() and word not in PARTICLES]
    english = sum(word_counts().get(word, 0) >= _least_count(word) for word in words)
    return english > 0.6 * len(words)


def _least_count(word: str) -> int:
    """English books quote short foreign words, such as `un` and `et`, now and then."""
    return 50 if len(word) <= 3 else 1


def languages_of_pair(first: str, second: str, stated: str | None = None) -> tuple[str, str]:
    """A short text is easily mistaken, so two texts have one language unless they clearly differ.

    `stated` is a language that the user has given for such texts.
    """
    in_first, in_second = _weighted(first, stated), _weighted(second, stated)
    in_both = {code: in_first[code] * in_second[code] for code in in_first}
    if _SHARED * max(in_both.values()) >= max(in_first.values()) * max(in_second.values()):
        return _likeliest(in_both), _likeliest(in_both)
    return _likeliest(in_first), _likeliest(in_second)


def _likeliest(weights: dict[str, float]) -> str:
    """Of a text that shows nothing, as a number does, English."""
    return max(weights, key=lambda code: (weights[code], code == ENGLISH, code))


def _weighted(text: str, stated: str | None) -> dict[str, float]:
    found = probabilities(text, also=[stated] if stated else [])
    for code in LANGUAGES:
        found[code] *= _WITH_A_MODULE
    if stated in found:
        found[stated] *= _STATED
    return found
