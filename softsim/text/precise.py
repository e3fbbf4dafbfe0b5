"""Tokens for our own systems and `char_tfidf`.

Signs, symbols and emoji are kept. Accents, ligatures and the spelling of a number are not.
Plain prose gives the same tokens as in `tokens.py`, which the first paper's systems keep.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from softsim.text.facts.numerals import with_decimal_points
from softsim.text.facts.values import read_values
from softsim.text.forms import is_symbol, plain_forms, without_accents
from softsim.text.languages import language_of
from softsim.text.tokens import MARKS, PLAIN_WORD, WORD, cased_tokens, split_negations

_EMOJI = "[\u2600-\u27bf\u2b00-\u2bff\U0001f300-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]*"
# A date, a time or a fraction is one token, as its parts mean nothing in another order.
_JOINED = (
    r"\d{1,4}(?P<by>[-/])\d{1,2}(?P=by)\d{1,4}(?!\d)"  # 2024-03-05
    r"|\d{1,2}:\d\d(?::\d\d)?(?!\d)"  # 14:30
    r"|\d+/\d+"  # 1/2
)
_AMOUNT = (
    r"(?P<sign>(?<![^\s(\[=:<>~$€£¥])[-+–])?"
    r"(?P<currency>[$€£¥])?"
    r"(?P<number>\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)"
    r"(?P<power>\^-?\d+|[eE][-+]?\d+\b)?"
)
_NAME = (
    r"[^\W\d_]{3,}(?=\d)"  # the iPhone of iPhone15
    r"|(?<!')\b[A-Za-z]{1,3}(?:\+\+?|#)(?!\w)"  # C++
    r"|(?<!')\b(?i:[a-z]|ab)[-–](?![\w-])"  # B-
)
_SIGN = (
    r"[<>!=]="
    r"|(?<=\d )[-*/](?= \d)"  # the - of 5 - 3
    r"|(?<!\S)[:;]-?[()](?![^\s.,!?])"  # :)
    r"|[\U0001f1e6-\U0001f1ff]{2}"  # a flag
    rf"|{_EMOJI}(?:\u200d{_EMOJI})*"
)
_TOKEN = re.compile(
    rf"(?P<plain>{PLAIN_WORD})|(?=\S)(?:"
    rf"(?P<joined>{_JOINED})"
    r"|(?P<ordinal>\d+(?i:st|nd|rd|th|s)\b)"
    rf"|{_AMOUNT}"
    rf"|(?P<name>{_NAME})"
    rf"|(?P<word>{WORD})"
    rf"|(?P<sign_alone>{_SIGN})"
    rf"|(?P<other>[^\w\s{MARKS}.,;:!?'\"()-]))"
)
_NOT_PROSE = re.compile(r"[^A-Za-z\s.,!?'\"()-]")
_GRADE = re.compile(r"\b(?i:[a-z]|ab)-(?![\w-])")
_IN_ANGLE_BRACKETS = re.compile(r"<([/.]?[A-Za-z][\w.]*)>")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?")
_DECIMAL = re.compile(r"(?P<whole>\d*)[.,](?P<fraction>\d+)")
_ENDS_IN_ZERO = re.compile(r"\d[.,]\d{0,12}0(?!\d)")
_SAME_SIGN = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "*": "×", "/": "÷"}
_WITHOUT_EMOJI_STYLE = dict.fromkeys([0xFE0F, *range(0x1F3FB, 0x1F400)])


class Located(NamedTuple):
    token: str
    start: int
    end: int


def fold(text: str, language: str) -> str:
    """One spelling for what reads the same. Accents stay where they make another word."""
    text = plain_forms(text)
    return without_accents(text) if language_of(language).plain_latin else text


def precise_tokens(folded: str, language: str) -> list[str]:
    """In their own case. A text of punctuation alone is one token."""
    tokens = _tokens(folded, language)
    contractions = language_of(language).contractions
    if not contractions.keys().isdisjoint(map(str.lower, tokens)):
        tokens = _tokens(with_apostrophes(folded, language), language)
    if folded and not tokens:
        return ["".join(folded.split())]
    return tokens


def located_tokens(folded: str, language: str) -> tuple[str, list[Located]]:
    """The text with `don't` spelt out, and each of its tokens with its place there."""
    text = _spelt_out(with_apostrophes(folded, language))
    located = []
    for found, tokens in _matches(text, language):
        start = found.start()
        if found["currency"]:
            located.append(Located(tokens.pop(0), start, found.end("currency")))
            start = found.end("currency")
        if tokens:
            located.append(Located(tokens[0], start, found.end()))
    return text, located


def with_apostrophes(text: str, language: str) -> str:
    """`dont` is `don't`."""
    endings = language_of(language).contractions
    if not endings:
        return text

    def mended(found: re.Match[str]) -> str:
        word = found[0]
        cut = len(word) - len(endings[word.lower()])
        return f"{word[:cut]}'{word[cut:]}"

    return _contraction_pattern(language).sub(mended, text)


@cache
def _contraction_pattern(language: str) -> re.Pattern[str]:
    spellings = "|".join(language_of(language).contractions)
    return re.compile(rf"\b(?a:{spellings})\b", re.IGNORECASE)


def _tokens(folded: str, language: str) -> list[str]:
    has_grade = "-" in folded and _GRADE.search(folded)
    if not has_grade and not _NOT_PROSE.search(folded):
        # The quicker tokeniser gives the same tokens.
        return cased_tokens(folded)
    return [token for _, tokens in _matches(_spelt_out(folded), language) for token in tokens]


def _matches(text: str, language: str) -> Iterator[tuple[re.Match[str], list[str]]]:
    """Each match of `_TOKEN`, with its tokens."""
    exact = _exact_numbers(text, language)
    for found in _TOKEN.finditer(with_decimal_points(text, language_of(language))):
        yield found, _tokens_of(found, exact)


def _exact_numbers(text: str, language: str) -> set[str]:
    """Those whose last zeros count, as in `Python 3.10` and `1.000 Euro`."""
    if not _ENDS_IN_ZERO.search(text):
        return set()
    amounts = [value.amount for value in read_values(text, language_of(language))]
    return {amount.lstrip("-").partition("×")[0] for amount in amounts}


def _spelt_out(folded: str) -> str:
    """The brackets of a tag such as `<b>` are not the signs for less and more."""
    return _IN_ANGLE_BRACKETS.sub(r" \1 ", split_negations(folded))


def _tokens_of(found: re.Match[str], exact: set[str]) -> list[str]:
    """Two for an amount of money, none for a decoration, and else one."""
    written = found[0]
    if found.lastgroup == "plain":
        return [written]
    if found["number"]:
        sign = "-" if found["sign"] in ("-", "–") else ""
        digits = found["number"]
        if not digits.endswith("0") or digits not in exact:
            digits = _one_spelling(digits)
        number = sign + digits + (found["power"] or "")
        return [found["currency"], number] if found["currency"] else [number]
    if found["joined"]:
        return [_joined_spelling(written)]
    if found["sign_alone"]:
        return [_SAME_SIGN.get(written, written.translate(_WITHOUT_EMOJI_STYLE))]
    if found["other"]:
        return [written] if is_symbol(written) else []
    return [written.replace("–", "-")]


def _joined_spelling(written: str) -> str:
    """`2024/3/5` is `2024-03-05`, and `09:05` is `9:5`."""
    parts = re.split("[-/:]", written)
    if len(parts) == 3:
        mark = ":" if ":" in written else "-"
        return mark.join(part.lstrip("0").zfill(2) for part in parts)
    mark = ":" if ":" in written else "/"
    return mark.join(part.lstrip("0").zfill(1) for part in parts)


def _one_spelling(number: str) -> str:
    """`1,250.50` is `1250.5`, `2,5` is `2.5`, `.5` is `0.5` and `2.0` is `2`."""
    if _THOUSANDS.fullmatch(number):
        number = number.replace(",", "")
    decimal = _DECIMAL.fullmatch(number)
    if not decimal:
        return number
    whole = decimal["whole"] or "0"
    fraction = decimal["fraction"].rstrip("0")
    return f"{whole}.{fraction}" if fraction else whole
