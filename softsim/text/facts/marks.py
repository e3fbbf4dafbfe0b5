"""What punctuation says: identifiers such as `ann.lee@example.com`, and signs such as `<`."""

import re

from softsim.text.facts.fact import Mention, Value
from softsim.text.forms import is_symbol

_CHUNK = re.compile(r"""[^\s"'(),;<>\[\]{}=]+""")
_IDENTIFIER = re.compile(
    r"\w@\w"  # ann@example.com
    r"|[^\W_]_+[^\W_]"  # user_id
    r"|\w\w\.[a-z]{2}|^\.[a-z]{2}"  # report.pdf and .env
    r"|^[.~]*/\w|\w\\\w|/\w+/[a-z]"  # /var/log
    r"|^--?[a-z]|^[@#][a-z]"  # --force and @ann
)
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?")

_OPERATOR = r"\*\*|//|<<|>>|&&|\|\||[-+*/%]=|[-+*/%^&|]"
_SIGN = re.compile(
    r"===?|!==?|<=|>=|<>|[-=]>"
    rf"|(?<=[\w)\]] )(?:{_OPERATOR})(?= [-\w(\[$])"  # total / count
    rf"|(?<=[\w)\]])(?![-&])(?:{_OPERATOR})(?=[\w(\[])"  # total/count
    r"|(?<=\b[^\W\d])[-&](?=\w\b)|(?<=\w)&&"  # a-b, but not the hyphen of a word
    r"|(?<=\w)(?:\+\+?|--|#)(?!\w)"  # C++ and i--
    r"|(?<=\b[A-Za-z])-(?![\w-])|(?<=\bAB)-(?![\w-])"  # B-
    r"|(?<![^\s(])[!~](?=[A-Za-z(])"  # !done
    r"|(?<!\S)[:;]-?[()](?![^\s.,!?])"  # :)
    r"|(?<=\d)x(?=\d)|(?<=\d )x(?= \d)"  # 10x20
    r"|[<>=]|(?P<symbol>[^\x00-\x7f\w\s]|\$)"
)
_TAG = re.compile(r"<[/.]?[A-Za-z][\w.@]*>")
_BRACKET = re.compile(r"[()\[\]{}]")
_SAME_SIGN = {"≤": "<=", "≥": ">=", "≠": "!=", "<>": "!=", "×": "*", "x": "*", "÷": "/", "→": "->"}
_SKIN_TONES = range(0x1F3FB, 0x1F400)
# Prose and names have these too, as in `Smith & Sons - Leeds`.
PROSE_SIGNS = frozenset(["-", "/", "&", "|", "--", "->"])


def read_identifiers(text: str) -> list[Mention]:
    """Addresses, paths, and the names of files, variables and flags."""
    found = []
    for chunk in _CHUNK.finditer(text):
        written = chunk[0].rstrip(".:!?/")
        if _IDENTIFIER.search(written) or _IDENTIFIER.search(_without_capitals(written)):
            key = _SCHEME.sub("", written.lower())
            found.append(Mention(key, chunk.start(), chunk.start() + len(written)))
    return found


def _without_capitals(written: str) -> str:
    """`REPORT.PDF` is a file, but `arrived.Then` only lacks a space."""
    return written.lower() if written.isupper() else written


def read_signs(text: str, taken: list[Value | Mention]) -> list[Mention]:
    """Operators and symbols, but not those within what is `taken`, such as the `$` of `$5`."""
    untagged = _TAG.sub(lambda tag: " " * len(tag[0]), text)
    found = []
    for sign in _SIGN.finditer(untagged):
        if sign["symbol"] and (not is_symbol(sign[0]) or ord(sign[0]) in _SKIN_TONES):
            continue
        found.append(Mention(_SAME_SIGN.get(sign[0], sign[0]), *sign.span()))
    if not found:
        return []
    inside = {place for each in taken for place in range(each.start, each.end)}
    signs = [sign for sign in found if sign.start not in inside]
    if any(sign.key.isascii() and sign.key not in PROSE_SIGNS for sign in signs):
        # In a formula, brackets matter too.
        signs += [Mention(bracket[0], *bracket.span()) for bracket in _BRACKET.finditer(text)]
    return signs
