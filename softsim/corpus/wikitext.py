"""Wikitext to prose.

Every pass is linear in the page: nesting is followed with a stack of bounded depth, and no
pattern can scan past the next opening of its own kind. Unclosed markup costs a line, not a page.
"""

import html
import re
from collections.abc import Callable

from softsim.corpus.templates import render

DEEPEST = 40
HIDDEN_NAMESPACES = frozenset({"file", "image", "category"})

_BLOCKS = (
    "ref|references|math|chem|ce|gallery|timeline|imagemap|score|syntaxhighlight|source|pre|hiero"
    "|graph|mapframe|maplink|table|includeonly|templatedata|inputbox|script|style|nowiki"
)
_BLOCK = re.compile(rf"<(?:!--|({_BLOCKS})(?=[\s/>])[^<>]*>)", re.IGNORECASE)
_BLOCK_END = {name: re.compile(rf"</{name}\s*>", re.IGNORECASE) for name in _BLOCKS.split("|")}
_BLOCK_END[""] = re.compile("-->")
_LITERAL = str.maketrans({mark: f"&#{ord(mark)};" for mark in "[]{}|<>'*=_"})
_INLINE_TAGS = (
    "a|abbr|b|bdi|big|blockquote|caption|center|cite|code|dd|del|dfn|div|dl|dt|em|font|h[1-6]|hr"
    "|i|ins|kbd|li|mark|noinclude|ol|onlyinclude|p|poem|q|rb|rp|rt|ruby|s|samp|section|small|span"
    "|strike|strong|sub|sup|td|templatestyles|th|time|tr|tt|u|ul|var|wbr"
)
_TAG = re.compile(rf"</?(br|{_INLINE_TAGS}|{_BLOCKS})(?=[\s/>])[^<>]*>", re.IGNORECASE)
# What stands in for a tag that would otherwise join two words.
_GAPS = {
    **dict.fromkeys(["br", "td", "th"], " "),
    **dict.fromkeys(["blockquote", "caption", "center", "dd", "div", "dl", "dt", "hr"], "\n"),
    **dict.fromkeys(["h1", "h2", "h3", "h4", "h5", "h6", "li", "ol", "p", "tr", "ul"], "\n"),
}
_EXPONENT = re.compile(r"<(?<=\d<)sup\b[^<>]*>(?=\s*(?:[-+−]|&minus;)?\d)", re.IGNORECASE)
# A dump's header lists no aliases of the file namespace, such as `Bild`, so the suffix tells.
_MEDIA = re.compile(
    r"\.(?:jpe?g|png|svg|gif|tiff?|webp|xcf|og[gav]|webm|mp3|wav|flac|midi?|djvu|pdf|stl)\s*\Z",
    re.IGNORECASE,
)
_BRACES = re.compile(r"\{\{(?:([^{}]*+)\}\})?|\}\}")
_BRACKETS = re.compile(r"\[\[(?:([^\[\]]*+)\]\])?|\]\](?!\])")
_PLAIN_LINK = re.compile(r"\[\[(?:[^\[\]|:\n]*+\|)?([^\[\]|:\n]++)\]\]")
_WEB_LINK = re.compile(r"\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_LANGUAGE_PREFIX = re.compile(r"[a-z]{2,3}(?:-[a-z-]{2,12})?|simple")
_EMPHASIS = re.compile(r"''(?:'''|')?")
_SWITCH = re.compile(r"__[^\W_a-z]{3,30}__")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|\w{2,10});")
_EMPTY_BRACKETS = re.compile(r"\((?:[ ,;]*+\)|[ ,;]++)")
_SPACES = re.compile(r"  +")
_LOOSE_MARK = re.compile(r" (?=[,.;)](?:\s|\Z))")
_PLACEHOLDER = re.compile(r"(?:formula|codice)_\d+")


def clean(wikitext: str, hidden: frozenset[str] = HIDDEN_NAMESPACES) -> str:
    """The prose of a page, a paragraph, heading or list item a line.

    `hidden` holds the lower-case names of the namespaces whose links show no text.
    """
    text = _unnest(_drop_blocks(wikitext), _BRACES, "{{", render)
    text = _WEB_LINK.sub(_label, _PLAIN_LINK.sub(_label, _drop_tables(text)))
    text = _unnest(text, _BRACKETS, "[[", lambda body: _link_text(body, hidden))
    text = _SWITCH.sub("", _EMPHASIS.sub("", _drop_tags(text)))
    return _tidy(_prose_lines(text))


def clean_extracted(text: str) -> str:
    """WikiExtractor's text, without the HTML and the placeholders that it leaves."""
    return _tidy(_PLACEHOLDER.sub("", _drop_tags(_drop_blocks(text))))


def _label(found: re.Match[str]) -> str:
    return found[1]


def _drop_tags(text: str) -> str:
    return _TAG.sub(lambda found: _GAPS.get(found[1].lower(), ""), _EXPONENT.sub("^", text))


def _drop_blocks(text: str) -> str:
    """Remove comments, and the tags whose content is not prose."""
    kept, position = [], 0
    never_closed: set[str] = set()
    while found := _BLOCK.search(text, position):
        kept.append(text[position : found.start()])
        position, name = found.end(), (found[1] or "").casefold()
        if found[0].endswith("/>") or name in never_closed or name not in _BLOCK_END:
            continue
        if end := _BLOCK_END[name].search(text, position):
            if name == "nowiki":
                kept.append(text[position : end.start()].translate(_LITERAL))
            position = end.end()
        elif name:
            never_closed.add(name)
        else:
            # MediaWiki too hides everything after a comment that never closes.
            position = len(text)
    return "".join(kept) + text[position:]


def _unnest(text: str, marks: re.Pattern[str], opening: str, show: Callable[[str], str]) -> str:
    """Replace each bracketed span, innermost first, by `show` of its body."""
    kept: list[str] = []
    starts: list[int] = []
    position = too_deep = 0
    for found in marks.finditer(text):
        if not too_deep:
            kept.append(text[position : found.start()])
        position = found.end()
        if found[1] is not None:
            kept.append("" if too_deep else show(found[1]))
        elif found[0] == opening:
            if len(starts) < DEEPEST:
                starts.append(len(kept))
            else:
                too_deep += 1
        elif too_deep:
            too_deep -= 1
        elif starts:
            start = starts.pop()
            kept[start:] = [show("".join(kept[start:]))]
    kept.append(text[position:])
    for start in reversed(starts):
        # An unclosed template takes the rest of its line; an unclosed link keeps its words.
        rest = "".join(kept[start:])
        kept[start:] = ["".join(rest.partition("\n")[1:]) if opening == "{{" else rest]
    return "".join(kept)


def _link_text(body: str, hidden: frozenset[str]) -> str:
    target, _, label = body.partition("|")
    prefix, colon, _ = target.partition(":")
    if colon and prefix.strip().lower().replace("_", " ") in hidden:
        return ""
    if colon and prefix and _MEDIA.search(target[-20:]):
        return ""
    if colon and not label and _LANGUAGE_PREFIX.fullmatch(prefix):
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
    """Strip list marks; drop stray table rows, and headings with nothing under them."""
    kept: list[str] = []
    headings: list[tuple[int, str]] = []
    for line in text.split("\n"):
        line = line.lstrip("*#:; \t").rstrip()
        if line.startswith("=") and line.endswith("="):
            level = len(line) - len(line.lstrip("="))
            headings = [each for each in headings[-6:] if each[0] < level]
            headings.append((level, line.strip("= \t")))
        elif line.strip("-.,") and line[0] not in "|!":
            kept.extend(title for _, title in headings)
            kept.append(line)
            headings = []
    return "\n".join(kept)


def _tidy(text: str) -> str:
    """Decode entities, and close the gaps that removed markup leaves."""
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = text.replace("\u00a0", " ").replace("\t", " ")
    text = _EMPTY_BRACKETS.sub(lambda found: "" if found[0].endswith(")") else "(", text)
    text = _LOOSE_MARK.sub("", _SPACES.sub(" ", text))
    return "\n".join(filter(None, map(str.strip, text.split("\n"))))
