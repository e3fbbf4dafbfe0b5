"""`softsim match` on questions and on products, as whole processes, with each tool's quality."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks._timing import RAW, Row, durations, python, seconds
from softsim.neural.spec import SMALL_ENCODER
from softsim.study.collection_tasks import MATCHING_TASKS, MatchingTask

_READ = """
import sys, pandas as pd
left, right = (list(pd.read_csv(path, keep_default_na=False).text) for path in sys.argv[1:3])
"""
_WRITE = 'pd.DataFrame({"right_row": [place + 1 for place in best]}).to_csv(sys.argv[3])'
# Each peer sets `best`, the place of each left text's match.
_PEERS = {
    "encode and semantic_search": f"""
from sentence_transformers import SentenceTransformer, util
model = SentenceTransformer({SMALL_ENCODER.model!r}, device="cpu", local_files_only=True)
vectors = [model.encode(texts, convert_to_tensor=True) for texts in (left, right)]
best = [hits[0]["corpus_id"] for hits in util.semantic_search(*vectors, top_k=1)]
""",
    "RapidFuzz, token_set_ratio": """
from rapidfuzz import fuzz, process, utils
options = dict(scorer=fuzz.token_set_ratio, processor=utils.default_process, workers=-1)
best = process.cdist(left, right, **options).argmax(axis=1)
""",
}


def _a_third(task: MatchingTask) -> MatchingTask:
    """Every third text of each side."""
    answers = [{place // 3 for place in each if place % 3 == 0} for each in task.right_answers[::3]]
    return MatchingTask(task.left[::3], task.right[::3], answers)


def _right_at_rank_1(task: MatchingTask, matches: Path) -> str:
    found = zip(pd.read_csv(matches).right_row, task.right_answers, strict=True)
    return f"rank 1 {np.mean([row - 1 in answers for row, answers in found if answers]):.3f}"


def _race(work: str, task: MatchingTask, peer: str) -> Row:
    with TemporaryDirectory() as folder:
        names = ("left", "right", "ours", "theirs")
        left, right, ours, theirs = (Path(folder, f"{name}.csv") for name in names)
        pd.DataFrame({"text": task.left}).to_csv(left, index=False)
        pd.DataFrame({"text": task.right}).to_csv(right, index=False)
        own_times, peer_times = seconds(
            partial(python, "-m", "softsim", "match", left, right, "-o", ours),
            partial(python, "-c", _READ + _PEERS[peer] + _WRITE, left, right, theirs),
        )
        work = f"match, {work}: {_right_at_rank_1(task, ours)}"
        return durations(work, own_times, f"{peer}, {_right_at_rank_1(task, theirs)}", peer_times)


def run() -> Iterator[Row]:
    questions = MATCHING_TASKS["banking77"](RAW / "banking77")
    yield _race("a third of BANKING77", _a_third(questions), "encode and semantic_search")
    products = MATCHING_TASKS["amazon-google"](RAW / "amazon-google")
    yield _race("Amazon-Google", products, "RapidFuzz, token_set_ratio")
