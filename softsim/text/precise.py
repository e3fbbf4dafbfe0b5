"""Tokens for our own systems, `char_tfidf` and `audit`.

Signs, symbols and emoji are kept. Accents, ligatures and the spelling of a number are not.
Plain prose gives the same tokens as in `tokens.py`, which the first paper's systems keep.
"""

import re
import unicodedata
from functools import lru_cache

from softsim.text.tokens import MARKS, PLAIN_WORD, WORD, cased_tokens, normalise, split_negations

_DASHES = str.maketrans({"−": "-", "‐": "-", "‑": "-", "⁄": "/", "∕": "/"} | dict.fromkeys("™®©"))
_RAISED = re.compile("(?<=[0-9])[⁰¹²³⁴-⁹⁻]+")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_LATIN_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_PLAIN_LETTERS = str.maketrans(
    dict(zip("øØłŁđĐıß", [*"oOlLdDi", "ss"], strict=True))
    | {"æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe"}
)
_STEMS = {
    "t": "don doesn didn isn aren wasn weren hasn haven hadn couldn wouldn shouldn mustn needn "
    "can won ain",
    "ve": "i you we they",
    "re": "you they",
    "s": "that what there",
}
_ENDINGS = {stem + ending: ending for ending, stems in _STEMS.items() for stem in stems.split()}
_NO_APOSTROPHE = re.compile(rf"\b(?a:{'|'.join(_ENDINGS)})\b", re.IGNORECASE)
_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*"
_NUMBER = r"(?:\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)"
_TOKEN = re.compile(
    rf"(?P<plain>{PLAIN_WORD})|(?=\S)(?:"
    # A date, a time or a fraction is one token, as its parts mean nothing in another order.
    r"(?P<joined>\d{1,4}(?P<by>[-/])\d{1,2}(?P=by)\d{1,4}(?!\d)"
    r"|\d{1,2}:\d\d(?::\d\d)?(?!\d)|\d+/\d+)"
    r"|(?P<ordinal>\d+(?i:st|nd|rd|th|s)\b)"
    rf"|(?P<sign>(?<![^\s(\[=:<>~$€£¥])[-+–])?(?P<currency>[$€£¥])?(?P<number>{_NUMBER})"
    r"(?P<power>\^-?\d+|[eE][-+]?\d+\b)?"
    r"|(?P<name>[^\W\d_]{3,}(?=\d)|(?<!')\b[A-Za-z]{1,3}(?:\+\+?|#)(?!\w)"
    r"|(?<!')\b(?i:[a-z]|ab)[-–](?![\w-]))"
    rf"|(?P<word>{WORD})"
    rf"|(?P<sign_alone>[<>!=]=|(?<=\d )[-*/](?= \d)|(?<!\S)[:;]-?[()](?![^\s.,!?])"
    rf"|[\U0001f1e6-\U0001f1ff]{{2}}|{_EMOJI}(?:\u200d{_EMOJI})*)"
    rf"|(?P<other>[^\w\s{MARKS}.,;:!?'\"()-]))"
)
# Where none of these occurs, the text is plain prose, and the quicker tokeniser serves.
_UNUSUAL = re.compile(r"[^A-Za-z\s.,!?'\"()-]")
_GRADE = re.compile(r"\b(?i:[a-z]|ab)-(?![\w-])")
_IN_ANGLE_BRACKETS = re.compile(r"<([/.]?[A-Za-z][\w.]*)>")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DECIMAL = re.compile(r"(\d*)[.,](\d+)")
_SAME_SIGN = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "*": "×", "/": "÷"}
_STYLE_OF_EMOJI = dict.fromkeys([0xFE0F, *range(0x1F3FB, 0x1F400)])


def fold(text: str, language: str) -> str:
    """One spelling for what reads the same. Outside English, an accent makes another word."""
    text = normalise(text).strip()
    if text.isascii():
        return text
    text = _FRACTION.sub(r" \g<0>", _RAISED.sub(r"^\g<0>", text)).translate(_DASHES)
    text = unicodedata.normalize("NFKD", text).translate(_DASHES)
    if language == "en":
        text = _LATIN_ACCENTS.sub("", text).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", text).strip()


def precise_tokens(folded: str, language: str) -> list[str]:
    """In their own case. A text of punctuation alone is one token."""
    tokens = _tokens(folded)
    if language == "en" and not _ENDINGS.keys().isdisjoint(map(str.lower, tokens)):
        tokens = _tokens(_NO_APOSTROPHE.sub(_with_apostrophe, folded))
    return tokens or ["".join(folded.split())] * bool(folded)


def _tokens(folded: str) -> list[str]:
    if not (_UNUSUAL.search(folded) or ("-" in folded and _GRADE.search(folded))):
        return cased_tokens(folded)
    text = _IN_ANGLE_BRACKETS.sub(r" \1 ", split_negations(folded))
    return [each for found in _TOKEN.finditer(text) for each in _of(found)]


def located_tokens(folded: str, language: str) -> tuple[str, list[tuple[str, int, int]]]:
    """The text with `don't` spelt out, and each of its tokens with its start and end there."""
    if language == "en":
        folded = _NO_APOSTROPHE.sub(_with_apostrophe, folded)
    text = _IN_ANGLE_BRACKETS.sub(r" \1 ", split_negations(folded))
    tokens = []
    for found in _TOKEN.finditer(text):
        *currency, last = _of(found) or [""]
        start = found.end("currency") if currency else found.start()
        tokens += [(each, found.start(), start) for each in currency]
        tokens += [(last, start, found.end())] * bool(last)
    return text, tokens


def _with_apostrophe(found: re.Match[str]) -> str:
    cut = -len(_ENDINGS[found[0].lower()])
    return f"{found[0][:cut]}'{found[0][cut:]}"


def _of(found: re.Match[str]) -> list[str]:
    if found.lastgroup == "plain":
        return [found[0]]
    if found["number"]:
        sign = "-" if found["sign"] in ("-", "–") else ""
        number = sign + _one_spelling(found["number"]) + (found["power"] or "")
        return [found["currency"], number] if found["currency"] else [number]
    if found["joined"]:
        parts = re.split("([-/:])", found[0])
        parts[::2] = (
            part.lstrip("0").rjust(2 if len(parts) > 3 else 1, "0") for part in parts[::2]
        )
        return ["".join(parts).replace("/", "-") if len(parts) > 3 else "".join(parts)]
    if found["sign_alone"]:
        return [_SAME_SIGN.get(found[0], found[0].translate(_STYLE_OF_EMOJI))]
    if found["other"]:
        return [found[0]] * _is_symbol(found[0])
    return [found[0].replace("–", "-")]


def _one_spelling(number: str) -> str:
    """`1,250.50` is `1250.5`, `2,5` is `2.5`, `.5` is `0.5` and `2.0` is `2`."""
    if _THOUSANDS.fullmatch(number):
        number = number.replace(",", "")
    if decimal := _DECIMAL.fullmatch(number):
        return f"{decimal[1] or 0}.{decimal[2]}".rstrip("0").rstrip(".")
    return number


@lru_cache(maxsize=1 << 12)
def _is_symbol(character: str) -> bool:
    """Currencies, mathematics and pictures; not what merely decorates a text."""
    category = unicodedata.category(character)
    return character in "%‰" or (category in ("Sc", "Sm", "So") and character not in "|~\ufffd")
