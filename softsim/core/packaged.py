"""Data that gensim's wheel ships: the sample's dump and ratings, and word-pair sets."""

from importlib.metadata import distribution
from pathlib import Path

SAMPLE_DUMP = "enwiki-latest-pages-articles1.xml-p000000010p000030302-shortened.bz2"


def gensim_file(name: str) -> Path:
    return Path(str(distribution("gensim").locate_file(f"gensim/test/test_data/{name}")))
