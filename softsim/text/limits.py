"""The longest text that is scored. Matching words costs the product of two texts' lengths."""

from softsim.core.errors import SoftsimError

LONGEST_TEXT = 100_000


def check_length(text: str, source: str, line: int | None = None) -> None:
    if len(text) > LONGEST_TEXT:
        cause = f"a text has {len(text):,} characters, over the limit of {LONGEST_TEXT:,}"
        raise SoftsimError(cause, "Split it, or shorten it", source, line)
