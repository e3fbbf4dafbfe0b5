"""What a column's name says about it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from softsim.tables.cells import as_text

_TEXT = "sentence|sent|text|question|string|phrase|document|doc|word|term|input|[sqt]"
_SIDES = {
    **dict.fromkeys(["1", "a", "one", "first", "left"], 0),
    **dict.fromkeys(["2", "b", "two", "second", "right"], 1),
}
_SIDED_TEXT = re.compile(
    rf"(?:{_TEXT})({'|'.join(_SIDES)})|([12]|first|second|left|right)(?:{_TEXT})"
)
_NAMED_PAIRS = [
    *[("premise", "hypothesis"), ("source", "target"), ("left", "right"), ("first", "second")],
    *[("reference", "candidate"), ("reference", "hypothesis"), ("query", "document")],
    *[("query", "passage"), ("original", "paraphrase"), ("anchor", "positive")],
    *[("question", "answer"), ("src", "tgt"), ("a", "b")],
]
SURE_GOLD = re.compile(r"(gold|human|relatedness)(score|rating|label|standard)?|gs")
LIKELY_GOLD = re.compile(
    r"(similarity|sim|mean)?(score|rating|label|similarity|sim)"
    r"|is(duplicate|paraphrase|match|similar|same)"
)
PREDICTIONS = tuple(
    map(re.compile, (r"softsimscore\d*", r"pred(iction|icted)?s?(score)?", "score|similarity"))
)
OURS = re.compile(r"softsim(score|decision)\d*")
_ID_WORDS = {"id", "ids", "idx", "index", "no", "nr", "number", "key", "uuid", "guid", "ticket"}
_ID = re.compile(r"(pair|row|q|doc|item|user)(id|idx|index|no|nr)\d?|row|unnamed\d+|indexlevel\d+")
_CATEGORY_WORDS = {
    *("category", "class", "type", "kind", "topic", "intent", "tag", "genre", "domain", "group"),
    *("split", "fold", "batch", "subset", "dataset", "language", "lang", "status", "priority"),
    *("annotator", "rater", "worker", "author", "user", "year", "date", "time", "timestamp"),
}
_COMMON_NAMES = re.compile(
    rf"(?:{_TEXT})s?|name|title|description|summary|query|answer|body|content|comment|message"
    "|original|rewrite|rewritten|translation|before|after|old|new|expected|actual|output|prompt"
)
_NAMES_OF_LISTS = re.compile(
    "(compan(y|ie)|product|customer|supplier|vendor|organi[sz]ation|item|address(e)?|keyword|name"
    "|title|quer(y|ie)|subject|headline|utterance|tweet|review|ticket|comment|message)s?"
)


def key(name: object) -> str:
    """A name without case, spacing, punctuation or a unit in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", as_text(name)[:200].casefold())


def words(name: object) -> list[str]:
    """`PairID2` and `pair_id 2` are both pair, id, 2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", as_text(name)[:200])
    return re.findall(r"\d+|[^\W\d_]+", spaced.casefold())


def _last_word(name: str) -> str:
    return next((word for word in words(name)[::-1] if word not in _SIDES), "")


def is_id(name: str) -> bool:
    return _last_word(name) in _ID_WORDS or name == "#" or bool(_ID.fullmatch(key(name)))


def is_category(name: str) -> bool:
    return _last_word(name) in _CATEGORY_WORDS


def is_rating(name: str) -> bool:
    return any(each.fullmatch(key(name)) for each in (SURE_GOLD, LIKELY_GOLD, *PREDICTIONS))


def is_common(name: str) -> bool:
    """Whether this is a word that headers often have."""
    known = is_id(name) or is_category(name) or is_rating(name)
    return len(words(name)) <= 2 and (known or bool(_COMMON_NAMES.fullmatch(key(name))))


def is_heading(name: str) -> bool:
    """Whether this is likely to head a column: `Question`, `company name`, `review_text`."""
    parts = words(name)
    if not 0 < len(parts) <= 2 or name.strip()[-1] in ".!?":
        return False
    known = [is_common(part) or bool(_NAMES_OF_LISTS.fullmatch(part)) for part in parts]
    return all(known) or (known[-1] and " " not in name.strip())


def named_texts(names: Sequence[object]) -> tuple[int, int] | None:
    """The columns with the usual names of two texts, such as `sentence1` and `sentence2`."""
    keys = [key(name) for name in names]
    sides: list[list[int]] = [[], []]
    for column, name in enumerate(keys):
        if found := _SIDED_TEXT.fullmatch(name):
            sides[_SIDES[found[1] or found[2]]].append(column)
    if len(sides[0]) == len(sides[1]) == 1:
        return sides[0][0], sides[1][0]
    present = set(keys)
    return next(
        ((keys.index(a), keys.index(b)) for a, b in _NAMED_PAIRS if {a, b} <= present), None
    )


def twins(names: Sequence[object]) -> list[tuple[int, int]]:
    """Columns whose short names differ only in their side: `name1, name2` or `left_x, right_x`."""
    found: dict[tuple[str, ...], dict[int, int]] = defaultdict(dict)
    for column, name in enumerate(names):
        parts = words(name)
        if 2 <= len(parts) <= 3 and as_text(name)[-1] not in ".!?":
            if parts[-1] in _SIDES:
                found[tuple(parts[:-1])][_SIDES[parts[-1]]] = column
            elif parts[0] in ("left", "right"):
                found[tuple(parts[1:])][_SIDES[parts[0]]] = column
    return [(sides[0], sides[1]) for sides in found.values() if len(sides) == 2]
