"""What a column's name says that the column holds."""

import re
from collections import defaultdict
from collections.abc import Sequence

from softsim.tables.cells import as_text

# Each pattern is for a name's `key`.
SURE_GOLD = re.compile(r"(gold|human|relatedness)(score|rating|label|standard)?|gs")
LIKELY_GOLD = re.compile(
    r"(similarity|sim|mean)?(score|rating|label|similarity|sim)"
    r"|is(duplicate|paraphrase|match|similar|same)"
)
OUR_COLUMN = re.compile(r"softsim(score|decision)\d*")
OUR_SCORE = re.compile(r"softsimscore\d*")
SURE_PREDICTION = re.compile(r"pred(iction|icted)?s?(score)?")
LIKELY_PREDICTION = re.compile("score|similarity")

_ID = re.compile(r"(pair|row|q|doc|item|user)(id|idx|index|no|nr)\d?|row|unnamed\d+|indexlevel\d+")
_ID_WORDS = {"id", "ids", "idx", "index", "no", "nr", "number", "key", "uuid", "guid", "ticket"}
_CATEGORY_WORDS = {
    *("category", "class", "type", "kind", "topic", "intent", "tag", "genre", "domain", "group"),
    *("split", "fold", "batch", "subset", "dataset", "language", "lang", "status", "priority"),
    *("annotator", "rater", "worker", "author", "user", "year", "date", "time", "timestamp"),
}
_REMARK = re.compile("(note|comment|remark|explanation|reason)s?")

_TEXT = "sentence|sent|text|question|string|phrase|document|doc|word|term|input|[sqt]"
_KIND_OF_TEXT = re.compile(
    rf"(?:{_TEXT}|name|title|description|summary|quer(?:y|ie)|answer|body|content|comment|message"
    "|original|rewrite|rewritten|translation|before|after|old|new|expected|actual|output|prompt"
    "|compan(?:y|ie)|product|customer|supplier|vendor|organi[sz]ation|item|addresse?|keyword"
    "|subject|headline|utterance|tweet|review)s?"
)

# Which of a pair's two texts a word stands for.
_SIDES = {
    **dict.fromkeys(["1", "a", "one", "first", "left"], 0),
    **dict.fromkeys(["2", "b", "two", "second", "right"], 1),
}
_SIDED_TEXT = re.compile(
    rf"(?:{_TEXT})(?P<after>{'|'.join(_SIDES)})|(?P<before>[12]|first|second|left|right)(?:{_TEXT})"
)
# These are compared with each other, whatever else the table holds.
_PAIRED_NAMES = [
    ("premise", "hypothesis"),
    ("left", "right"),
    ("first", "second"),
    ("reference", "candidate"),
    ("reference", "hypothesis"),
    ("original", "paraphrase"),
]
# Beside a third text these may not be: an answer is often compared with a reference.
_RELATED_NAMES = [
    ("source", "target"),
    ("query", "document"),
    ("query", "passage"),
    ("anchor", "positive"),
    ("question", "answer"),
    ("src", "tgt"),
    ("a", "b"),
]
_LONGEST_NAME = 200


def key(name: object) -> str:
    """A name without case, spacing, punctuation or a unit in brackets."""
    return re.sub(r"\([^()]*\)|[\W_]", "", as_text(name)[:_LONGEST_NAME].casefold())


def words(name: object) -> list[str]:
    """`PairID2` and `pair_id 2` are both pair, id, 2."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", as_text(name)[:_LONGEST_NAME])
    return re.findall(r"\d+|[^\W\d_]+", spaced.casefold())


def last_word(name: str) -> str:
    """Without a side: that of `left_id` and of `id_2` is `id`."""
    named = [word for word in words(name) if word not in _SIDES]
    return named[-1] if named else ""


def ends_a_sentence(text: str) -> bool:
    return text.rstrip().endswith((".", "!", "?", "。", "！", "？"))


def is_id(name: str) -> bool:
    return last_word(name) in _ID_WORDS or name == "#" or bool(_ID.fullmatch(key(name)))


def is_category(name: str) -> bool:
    return last_word(name) in _CATEGORY_WORDS


def is_remark(name: str) -> bool:
    return bool(_REMARK.fullmatch(last_word(name)))


def is_prediction(name: str) -> bool:
    patterns = (OUR_SCORE, SURE_PREDICTION, LIKELY_PREDICTION)
    return any(pattern.fullmatch(key(name)) for pattern in patterns)


def is_rating(name: str) -> bool:
    is_gold = SURE_GOLD.fullmatch(key(name)) or LIKELY_GOLD.fullmatch(key(name))
    return bool(is_gold) or is_prediction(name)


def is_no_text(name: str) -> bool:
    return is_id(name) or is_category(name) or is_rating(name)


def says_what_it_holds(name: str) -> bool:
    """Such as `Question`, `company name` or `review_text`, and not `Acme Company`."""
    parts = words(name)
    if len(parts) not in (1, 2) or ends_a_sentence(name):
        return False
    if " " not in name.strip():
        parts = parts[-1:]
    return all(is_no_text(part) or _KIND_OF_TEXT.fullmatch(part) for part in parts)


def paired_texts(names: Sequence[object]) -> tuple[int, int] | None:
    """The columns named as the two texts of a pair, such as `sentence1` and `sentence2`."""
    sides: list[list[int]] = [[], []]
    for column, name in enumerate(names):
        found = _SIDED_TEXT.fullmatch(key(name))
        if found:
            sides[_SIDES[found["after"] or found["before"]]].append(column)
    firsts, seconds = sides
    if len(firsts) == 1 and len(seconds) == 1:
        return firsts[0], seconds[0]
    return _first_present(_PAIRED_NAMES, names)


def related_texts(names: Sequence[object]) -> tuple[int, int] | None:
    """The columns named as two texts that belong together, such as `question` and `answer`."""
    return _first_present(_RELATED_NAMES, names)


def _first_present(pairs: list[tuple[str, str]], names: Sequence[object]) -> tuple[int, int] | None:
    keys = [key(name) for name in names]
    for first, second in pairs:
        if first in keys and second in keys:
            return keys.index(first), keys.index(second)
    return None


def twins(names: Sequence[object]) -> list[tuple[int, int]]:
    """Columns whose short names differ only in their side: `name1, name2` or `left_x, right_x`."""
    by_stem: dict[tuple[str, ...], dict[int, int]] = defaultdict(dict)
    for column, name in enumerate(names):
        parts = words(name)
        if len(parts) not in (2, 3) or ends_a_sentence(as_text(name)):
            continue
        if parts[-1] in _SIDES:
            side, stem = parts[-1], parts[:-1]
        elif parts[0] in ("left", "right"):
            side, stem = parts[0], parts[1:]
        else:
            continue
        by_stem[tuple(stem)][_SIDES[side]] = column
    return [(sides[0], sides[1]) for sides in by_stem.values() if len(sides) == 2]
