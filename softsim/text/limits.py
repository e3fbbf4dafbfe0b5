"""The longest text that is scored. Matching words costs the product of two texts' lengths."""

from collections.abc import Iterable

from softsim.core.errors import SoftsimError

LONGEST_TEXT = 100_000


def check_length(text: str, source: str, line: int | None = None) -> None:
    if len(text) > LONGEST_TEXT:
        cause = f"a text has {len(text):,} characters, over the limit of {LONGEST_TEXT:,}"
        raise SoftsimError(cause, "Split it, or shorten it", source, line)


def checked_texts(texts: Iterable[str], name: str) -> list[str]:
    """The texts of a caller's argument, which errors call `name`. Each must be a string."""
    found = list(texts)
    for place, text in enumerate(found):
        if not isinstance(text, str):
            raise SoftsimError(f"{name}[{place}] is {text!r}", "Give strings; '' for no text")
        check_length(text, f"{name}[{place}]")
    return found
