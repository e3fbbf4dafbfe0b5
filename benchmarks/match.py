"""`softsim match` on BANKING77, as whole processes: every third row of its two splits."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks._timing import RAW, Row, durations, python, seconds
from softsim.neural.spec import SMALL_ENCODER

_PEER = f"""
import sys, pandas as pd
from sentence_transformers import SentenceTransformer, util
model = SentenceTransformer({SMALL_ENCODER.model!r}, device="cpu", local_files_only=True)
sides = (list(pd.read_csv(path).text) for path in sys.argv[1:])
util.semantic_search(*(model.encode(texts, convert_to_tensor=True) for texts in sides), top_k=1)
"""


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{split}.csv") for split in ("test", "train")]
        for path in files:
            pd.read_csv(RAW / "banking77" / path.name)[::3].to_csv(path, index=False)
        ours, theirs = seconds(
            partial(python, "-m", "softsim", "match", *files), partial(python, "-c", _PEER, *files)
        )
    yield durations("match, a third of BANKING77", ours, "encode and semantic_search", theirs)
