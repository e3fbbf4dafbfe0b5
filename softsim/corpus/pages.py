"""What every corpus reader gives: parts that can be read apart, each a run of pages."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

PART_BYTES = 1 << 21
# In bytes.
LONGEST_PAGE = 1 << 26
SKIP_REASONS = ("namespace", "redirect", "empty", "short")


@dataclass(frozen=True)
class Article:
    id: str
    title: str
    text: str


# A page is an article, or one of `SKIP_REASONS`.
Page = Article | str
# A part is small to send to a worker, which calls it to do the reading.
Part = Callable[[], Iterable[Page]]


def read_part(part: Part, min_words: int) -> tuple[list[Article], Counter[str]]:
    """The part's articles of at least `min_words` words, and its other pages counted by reason."""
    articles: list[Article] = []
    skipped: Counter[str] = Counter()
    for page in part():
        if isinstance(page, str):
            skipped[page] += 1
        elif not page.text:
            skipped["empty"] += 1
        elif min_words and len(page.text.split(maxsplit=min_words)) < min_words:
            skipped["short"] += 1
        else:
            articles.append(page)
    return articles, skipped


def describe(articles: int, skipped: Counter[str]) -> str:
    reasons = ", ".join(f"{skipped[reason]} {reason}" for reason in SKIP_REASONS)
    return f"{articles + skipped.total()} pages: {articles} articles; skipped {reasons}"
