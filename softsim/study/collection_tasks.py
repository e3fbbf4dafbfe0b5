"""How well `match` and `dedupe` do on public collections whose right answers are known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from softsim.core.progress import Progress
from softsim.search.collection import Collection
from softsim.search.duplicates import find_duplicates
from softsim.search.matching import find_matches
from softsim.search.method import Method
from softsim.text.tokens import Pair

TOP = 10
# On 0..5, two texts with this rating or more say the same.
LEAST_RATING_OF_A_REPEAT = 4
RATED_SETS = ("stsb-dev/dev", "sts2016/question-question")


@dataclass(frozen=True)
class MatchingTask:
    """`right_answers` has, for each left text, the places of its true matches among `right`."""

    left: list[str]
    right: list[str]
    right_answers: list[set[int]]


def _table(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False, encoding="latin-1")


def _linked(left: pd.Series, right: pd.Series, links: pd.DataFrame) -> MatchingTask:
    """Both texts have their ids as the index. Each row of `links` is a left id and a right id."""
    place_of = {name: place for place, name in enumerate(right.index)}
    answers: dict[str, set[int]] = {name: set() for name in left.index}
    for left_id, right_id in links.itertuples(index=False):
        answers[left_id].add(place_of[right_id])
    return MatchingTask(list(left), list(right), [answers[name] for name in left.index])


def _amazon_google(folder: Path) -> MatchingTask:
    amazon = _table(folder / "Amazon.csv").set_index("id")
    google = _table(folder / "GoogleProducts.csv").set_index("id")
    links = _table(folder / "Amzon_GoogleProducts_perfectMapping.csv")
    return _linked(amazon["title"], google["name"], links)


def _dblp_acm(folder: Path) -> MatchingTask:
    dblp = _table(folder / "DBLP2.csv").set_index("id")
    acm = _table(folder / "ACM.csv").set_index("id")
    return _linked(dblp["title"], acm["title"], _table(folder / "DBLP-ACM_perfectMapping.csv"))


def _banking77(folder: Path) -> MatchingTask:
    """A test question is matched rightly with any training question of its intent."""
    test, train = pd.read_csv(folder / "test.csv"), pd.read_csv(folder / "train.csv")
    by_intent = {intent: set(rows.index) for intent, rows in train.groupby("category")}
    answers = [by_intent[intent] for intent in test["category"]]
    return MatchingTask(list(test["text"]), list(train["text"]), answers)


# By the name of its source: what reads a task from that source's folder.
MATCHING_TASKS: dict[str, Callable[[Path], MatchingTask]] = {
    "dblp-acm": _dblp_acm,
    "amazon-google": _amazon_google,
    "banking77": _banking77,
}


def ranks_of_right_answers(task: MatchingTask) -> np.ndarray:
    """By the default `match`, for each left text that has a true match. Past `TOP` is infinity."""
    found = find_matches(Collection(Method(None), task.right), task.left, TOP, whole_file=True)
    ranks = []
    for matches, answers in zip(found, task.right_answers, strict=True):
        if answers:
            right_ranks = [rank for rank, (row, _) in enumerate(matches, 1) if row in answers]
            ranks.append(min(right_ranks, default=np.inf))
    return np.array(ranks, float)


def matching_figures(ranks: np.ndarray) -> dict[str, float]:
    return {
        "rank1": _share(ranks == 1),
        f"recall_at_{TOP}": _share(ranks <= TOP),
    }


def merged_pairs(method: Method, pairs: Sequence[Pair]) -> np.ndarray:
    """(pairs,): whether `dedupe` makes one group of a file of the pair's two texts."""
    merged = np.zeros(len(pairs), bool)
    with Progress("Judging", len(pairs), "pairs") as progress:
        for place, pair in enumerate(pairs):
            merged[place] = find_duplicates(Collection(method, pair), None).group[1] == 0
            progress.advance()
    return merged


def dedupe_figures(merged: np.ndarray, gold: np.ndarray) -> dict[str, float]:
    is_a_repeat = gold >= LEAST_RATING_OF_A_REPEAT
    return {"precision": _share(is_a_repeat[merged]), "recall": _share(merged[is_a_repeat])}


def _share(marked: np.ndarray) -> float:
    """0 of none, since a metric cannot be NaN."""
    return round(float(marked.mean()), 4) if len(marked) else 0.0
