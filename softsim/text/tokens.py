"""Normalising and tokenising."""

import re
import unicodedata

Pair = tuple[str, str]

_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("‘’‛ʼ´′", "'")
    | dict.fromkeys("“”„‟", '"')
    | dict.fromkeys("\u00a0\u2007\u2009\u202f", " ")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
)
_UNUSUAL = re.compile("[" + "".join(map(chr, _PLAIN_FORMS)) + "]")
_SURROGATE = re.compile("[\ud800-\udfff]")

# Python's \w leaves out combining marks, which would cut Indic, Arabic and Hebrew words apart.
MARKS = "".join(c for c in map(chr, range(0x300, 0x1000)) if unicodedata.category(c)[0] == "M")
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W_{UNSPACED}]"
WORD = (
    rf"(?:{_LETTER}\.){{2,}}"  # U.S.
    rf"|{_LETTER}+(?:[{MARKS}]+{_LETTER}*)*"  # owl
    rf"|'(?<={_LETTER}')(?i:s|re|ve|ll|d|m)\b"  # the 's of owl's
    rf"|[{UNSPACED}]"  # one Chinese or Japanese character
)
# Most tokens are such words and most else is spaces. Settling those first only saves time.
PLAIN_WORD = "[A-Za-z]++(?=[ ,])"
_TOKEN = re.compile(rf"{PLAIN_WORD}|(?! )(?:\d+(?:[.,]\d+)+|{WORD})")
_NEGATED = re.compile(r"\b(\w+)n't\b", re.IGNORECASE)
_IRREGULAR_VERBS = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}


def normalise(text: str) -> str:
    """One spelling for what reads the same: accents composed, quotes straight, LF line ends."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    text = _UNUSUAL.sub(lambda found: found[0].translate(_PLAIN_FORMS), text)
    return unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text))


def split_negations(text: str) -> str:
    """`don't` is `do not`, and `won't` is `will not`."""
    if "'t" in text or "'T" in text:
        return _NEGATED.sub(_spelt_out, text)
    return text


def _spelt_out(negated: re.Match[str]) -> str:
    verb = negated[1]
    return _IRREGULAR_VERBS.get(verb.lower(), verb) + " not"


def cased_tokens(text: str) -> list[str]:
    """The words and numbers of normalised text. `don't` is `do not`; `owl's` is `owl 's`."""
    return _TOKEN.findall(split_negations(text))


def lower_case(words: list[str]) -> list[str]:
    return [word.lower() for word in words]


def tokens(text: str) -> list[str]:
    return lower_case(cased_tokens(text))
