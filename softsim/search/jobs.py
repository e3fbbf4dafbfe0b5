"""`match` and `dedupe`, from texts to results. The commands and the functions both call these."""

from collections.abc import Sequence
from numbers import Integral

from softsim.core.errors import SoftsimError
from softsim.search.collection import Collection
from softsim.search.duplicates import Duplicates, find_duplicates, find_in_other
from softsim.search.duplicates.judge import check_number
from softsim.search.matching import Matches, find_matches
from softsim.search.method import Method
from softsim.search.request import Request

# Texts to search among, or an index's collection of them.
Targets = Sequence[str] | Collection


def match_texts(
    left: Sequence[str],
    right: Targets,
    request: Request,
    top: int,
    threshold: float | None,
    one_to_one: bool,
) -> tuple[Matches, Method]:
    right = _collection_of(right, left, request, needs_a_system=False)
    check_top(top)
    check_threshold(right.method, threshold)
    found = find_matches(right, left, top, threshold, whole_file=True, one_to_one=one_to_one)
    return found, right.method


def dedupe_texts(
    texts: Sequence[str],
    against: Targets | None,
    request: Request,
    threshold: float | None,
    ignore_facts: bool,
    keep: str | None,
) -> tuple[Duplicates, Method]:
    """With `keep`, the caller leaves the repeats out, so their scores need not be exact."""
    shows_repeats = keep is None
    if against is None:
        collection = Collection(request.method(texts, needs_a_system=True), texts)
        found = find_duplicates(collection, threshold, ignore_facts, shows_repeats)
        return found, collection.method
    against = _collection_of(against, texts, request, needs_a_system=True)
    found = find_in_other(texts, against, threshold, ignore_facts, shows_repeats)
    return found, against.method.confirming


def _collection_of(
    targets: Targets, queries: Sequence[str], request: Request, needs_a_system: bool
) -> Collection:
    if isinstance(targets, Collection):
        targets.method.warn_if_unread(queries, request.language)
        return targets
    return Collection(request.method(targets, queries, needs_a_system=needs_a_system), targets)


def check_top(top: int) -> None:
    if not isinstance(top, Integral) or top < 1:
        raise SoftsimError(f"top is {top!r}", "Give a whole number from 1")


def check_threshold(method: Method, threshold: float | None) -> None:
    if threshold is None:
        return
    check_number(threshold)
    _, highest = method.rules.scale
    if threshold > highest:
        cause = f"the threshold {threshold:g} is above the highest score, {highest:g}"
        raise SoftsimError(cause, "Give a lower one, or a --system with that scale")
