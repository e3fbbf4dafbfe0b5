"""Wikitext to prose.

Every pass is linear in the page: nesting is followed with a stack of bounded depth, and no
pattern can scan past the next opening of its own kind. Unclosed markup costs a line, not a page.
"""

import html
import re
from collections.abc import Callable

from softsim.corpus.templates import render

HIDDEN_NAMESPACES = frozenset({"file", "image", "category"})
_DEEPEST_NESTING = 40
_DEEPEST_HEADING = 6

# Tags whose content is not prose.
_BLOCK_TAGS = (
    "ref|references|math|chem|ce|gallery|timeline|imagemap|score|syntaxhighlight|source|pre|hiero"
    "|graph|mapframe|maplink|table|includeonly|templatedata|inputbox|script|style|nowiki"
)
# The start of a comment, or one of those tags with its name as group 1.
_BLOCK_START = re.compile(rf"<(?:!--|({_BLOCK_TAGS})(?=[\s/>])[^<>]*>)", re.IGNORECASE)
_BLOCK_END = {name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in _BLOCK_TAGS.split("|")}
# Inside <nowiki>, markup is text. As entities, it gets past the later passes.
_AS_ENTITIES = str.maketrans({mark: f"&#{ord(mark)};" for mark in "[]{}|<>'*=_"})

# Tags that are removed, while their content stays.
_INLINE_TAGS = (
    "a|abbr|b|bdi|big|blockquote|caption|center|cite|code|dd|del|dfn|div|dl|dt|em|font|h[1-6]|hr"
    "|i|ins|kbd|li|mark|noinclude|ol|onlyinclude|p|poem|q|rb|rp|rt|ruby|s|samp|section|small|span"
    "|strike|strong|sub|sup|td|templatestyles|th|time|tr|tt|u|ul|var|wbr"
)
_TAG = re.compile(rf"</?(br|{_INLINE_TAGS}|{_BLOCK_TAGS})(?=[\s/>])[^<>]*>", re.IGNORECASE)
# These leave a gap, or they would join two words.
_SPACING_TAGS = {"br", "td", "th"}
_LINE_BREAKING_TAGS = {
    "blockquote", "caption", "center", "dd", "div", "dl", "dt", "hr",
    "h1", "h2", "h3", "h4", "h5", "h6", "li", "ol", "p", "tr", "ul",
}  # fmt: skip
# A <sup> between two numbers, as in `10<sup>-3</sup>`.
_EXPONENT = re.compile(r"<(?<=\d<)sup\b[^<>]*>(?=\s*(?:[-+−]|&minus;)?\d)", re.IGNORECASE)

# Each matches an opening, a closing, or a whole span that has none inside, with its body.
_BRACES = re.compile(r"\{\{(?:([^{}]*+)\}\})?|\}\}")
_BRACKETS = re.compile(r"\[\[(?:([^\[\]]*+)\]\])?|\]\](?!\])")
# `[[target]]` or `[[target|label]]` with no namespace. Most links are, and this pass is fast.
_PLAIN_LINK = re.compile(r"\[\[(?:[^\[\]|:\n]*+\|)?([^\[\]|:\n]++)\]\]")
# `[https://address label]`
_WEB_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
# A dump's header lists no aliases of the file namespace, such as `Bild`, so the suffix tells.
_MEDIA_SUFFIX = re.compile(
    r"\.(?:jpe?g|png|svg|gif|tiff?|webp|xcf|og[gav]|webm|mp3|wav|flac|midi?|djvu|pdf|stl)\s*\Z",
    re.IGNORECASE,
)
# The `de` of `[[de:Eule]]`, a link to the same article in another language.
_LANGUAGE_PREFIX = re.compile(r"[a-z]{2,3}(?:-[a-z-]{2,12})?|simple")

# Two, three or five apostrophes.
_EMPHASIS = re.compile(r"''(?:'''|')?")
# Such as `__NOTOC__`.
_SWITCH = re.compile(r"__[^\W_a-z]{3,30}__")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,10});")
# What a dropped template leaves in round brackets: `( ; )`, or the `( ; ` of `( ; born 1901)`.
_EMPTIED_BRACKET = re.compile(r"\((?:[ ,;]*+\)|[ ,;]++)")
_SPACES = re.compile(r"  +")
_SPACE_BEFORE_PUNCTUATION = re.compile(r" (?=[,.;)](?:\s|\Z))")
# WikiExtractor writes these for formulas and code.
_PLACEHOLDER = re.compile(r"(?:formula|codice)_\d+")


def clean(wikitext: str, hidden: frozenset[str] = HIDDEN_NAMESPACES) -> str:
    """The prose of a page, a paragraph, heading or list item a line.

    `hidden` holds the lower-case names of the namespaces whose links show no text.
    """
    text = _drop_blocks(wikitext)
    text = _replace_nested(text, _BRACES, "{{", render)
    text = _drop_tables(text)
    text = _PLAIN_LINK.sub(_label, text)
    text = _WEB_LINK.sub(_label, text)
    text = _replace_nested(text, _BRACKETS, "[[", lambda body: _link_text(body, hidden))
    text = _drop_tags(text)
    text = _EMPHASIS.sub("", text)
    text = _SWITCH.sub("", text)
    text = _prose_lines(text)
    return _tidy(text)


def clean_extracted(text: str) -> str:
    """WikiExtractor's text, without the HTML and the placeholders that it leaves."""
    text = _drop_blocks(text)
    text = _drop_tags(text)
    text = _PLACEHOLDER.sub("", text)
    return _tidy(text)


def _label(link: re.Match[str]) -> str:
    return link[1]


def _drop_tags(text: str) -> str:
    text = _EXPONENT.sub("^", text)
    return _TAG.sub(_gap, text)


def _gap(tag: re.Match[str]) -> str:
    name = tag[1].lower()
    if name in _SPACING_TAGS:
        return " "
    if name in _LINE_BREAKING_TAGS:
        return "\n"
    return ""


def _drop_blocks(text: str) -> str:
    """Remove comments, and the tags whose content is not prose."""
    kept = []
    position = 0
    # Searching again for an end that is not there would take quadratic time.
    never_closed: set[str] = set()
    while start := _BLOCK_START.search(text, position):
        kept.append(text[position : start.start()])
        position = start.end()
        if start[0] == "<!--":
            comment_end = text.find("-->", position)
            # MediaWiki too hides everything after a comment that never closes.
            position = len(text) if comment_end < 0 else comment_end + len("-->")
            continue
        name = start[1].casefold()
        if start[0].endswith("/>") or name in never_closed or name not in _BLOCK_END:
            continue
        end = _BLOCK_END[name].search(text, position)
        if end is None:
            never_closed.add(name)
            continue
        if name == "nowiki":
            kept.append(text[position : end.start()].translate(_AS_ENTITIES))
        position = end.end()
    kept.append(text[position:])
    return "".join(kept)


def _replace_nested(
    text: str, marks: re.Pattern[str], opening: str, show: Callable[[str], str]
) -> str:
    """Replace each bracketed span, innermost first, by `show` of its body."""
    kept: list[str] = []
    # For each span that is still open, where its body starts in `kept`.
    open_spans: list[int] = []
    # How many spans are open beyond the deepest that is followed. Their text is dropped.
    too_deep = 0
    position = 0
    for mark in marks.finditer(text):
        if not too_deep:
            kept.append(text[position : mark.start()])
        position = mark.end()
        whole_body = mark[1]
        if whole_body is not None:
            if not too_deep:
                kept.append(show(whole_body))
        elif mark[0] == opening:
            if len(open_spans) < _DEEPEST_NESTING:
                open_spans.append(len(kept))
            else:
                too_deep += 1
        elif too_deep:
            too_deep -= 1
        elif open_spans:
            start = open_spans.pop()
            body = "".join(kept[start:])
            kept[start:] = [show(body)]
    kept.append(text[position:])
    # An unclosed template takes the rest of its line. An unclosed link keeps its words.
    if opening == "{{":
        for start in reversed(open_spans):
            _, newline, later_lines = "".join(kept[start:]).partition("\n")
            kept[start:] = [newline + later_lines]
    return "".join(kept)


def _link_text(body: str, hidden: frozenset[str]) -> str:
    target, _, label = body.partition("|")
    prefix, colon, _ = target.partition(":")
    if colon:
        if prefix.strip().lower().replace("_", " ") in hidden:
            return ""
        if prefix and _MEDIA_SUFFIX.search(target[-20:]):
            return ""
        if not label and _LANGUAGE_PREFIX.fullmatch(prefix):
            return ""
    return label or target.lstrip(":")


def _drop_tables(text: str) -> str:
    if "{|" not in text:
        return text
    kept: list[str] = []
    depth = 0
    for line in text.split("\n"):
        start = line.lstrip(" :\t")[:2]
        if start == "{|":
            depth += 1
        elif start == "|}":
            depth = max(0, depth - 1)
        elif start == "==" or not depth:
            # A template may have closed the table; a heading shows that it is over.
            depth = 0
            kept.append(line)
    return "\n".join(kept)


def _prose_lines(text: str) -> str:
    """Strip list marks. Drop stray table rows, and headings with nothing under them."""
    kept: list[str] = []
    # The level and title of each heading that has had no prose under it yet.
    waiting: list[tuple[int, str]] = []
    for line in text.split("\n"):
        line = line.lstrip("*#:; \t").rstrip()
        if line.startswith("=") and line.endswith("="):
            level = len(line) - len(line.lstrip("="))
            waiting = [
                (above, title) for above, title in waiting[-_DEEPEST_HEADING:] if above < level
            ]
            waiting.append((level, line.strip("= \t")))
        elif line.strip("-.,") and not line.startswith(("|", "!")):
            kept.extend(title for _, title in waiting)
            kept.append(line)
            waiting = []
    return "\n".join(kept)


def _tidy(text: str) -> str:
    """Decode entities, and close the gaps that removed markup leaves."""
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = text.replace("\u00a0", " ").replace("\t", " ")
    text = _EMPTIED_BRACKET.sub(lambda found: "" if found[0].endswith(")") else "(", text)
    text = _SPACES.sub(" ", text)
    text = _SPACE_BEFORE_PUNCTUATION.sub("", text)
    lines = [line.strip() for line in text.split("\n")]
    return "\n".join(line for line in lines if line)
