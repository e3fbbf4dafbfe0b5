"""Translations of STS-B, row by row, and the four directions that each one gives."""

import re
from pathlib import Path
from typing import Literal

import numpy as np

from softsim.core.errors import SoftsimError, first_line
from softsim.core.settings import Settings
from softsim.evaluation.scale import MAX_RATING
from softsim.study.pair_sets import TRANSLATED, Rated, directions
from softsim.study.sets.reading import mixed
from softsim.tables.pairs.read import RatedPairs
from softsim.tables.table import ReadOptions

STSB_COLUMNS = ReadOptions(text1=1, text2=2, gold=3, header=False, delimiter=",")
# Half a step of scores rounded to two places on 0..1.
_TOLERANCE = 0.026
_TABLE_SUFFIXES = (".parquet", ".csv", ".tsv", ".jsonl")
_SPLIT_NAMES = {"train": {"train"}, "dev": {"dev", "validation", "valid"}, "test": {"test"}}


class TranslationSettings(Settings):
    """`sources` maps a language to a file, or to the name of a Hugging Face data set."""

    split: Literal["train", "dev", "test"]
    sources: dict[str, str]


def is_dataset_name(source: str) -> bool:
    """`owner/name`, unless that looks like the path of a file."""
    if source.startswith("inputs/") or source.endswith((*_TABLE_SUFFIXES, ".xlsx")):
        return False
    return re.fullmatch(r"[\w-]+/[\w.-]+", source) is not None


def download_dataset(name: str, split: str) -> tuple[Path, str]:
    """The data set's file for a split, and its revision."""
    # It is slow to import, and most studies never need it.
    import huggingface_hub as hub

    remedy = "Download the split's file yourself, and give its path in translations.sources"
    try:
        info = hub.HfApi().dataset_info(name, timeout=10)
        files = [each.rfilename for each in info.siblings]
        tables = [file for file in files if file.endswith(_TABLE_SUFFIXES)]
        found = _of_split(tables, split)
        if len(found) == 1:
            path = hub.hf_hub_download(name, found[0], repo_type="dataset", revision=info.sha)
            return Path(path), info.sha
    except Exception as error:  # The hub's HTTP client, and so its errors, vary by release.
        cause = f"cannot get the data set {name} ({first_line(error)})"
        raise SoftsimError(cause, remedy) from None
    cause = f"expected one file for the {split} split of {name}, found {len(found)} among {tables}"
    raise SoftsimError(cause, f"Set translations.split to a split that it has. Or: {remedy}")


def _of_split(tables: list[str], split: str) -> list[str]:
    """The files that have the split's name as a word of their path."""
    # The hub calls a lone file the train split.
    if split == "train" and len(tables) == 1:
        return tables
    names = _SPLIT_NAMES[split]
    return [path for path in tables if names.intersection(re.split(r"[/_.-]", path))]


def check_aligned(english: RatedPairs, other: RatedPairs, path: Path) -> None:
    """Rows line up if their scores are the English ones, on 0..5 or on 0..1."""
    shared = min(len(english.gold), len(other.gold))
    expected, found = english.gold[:shared], other.gold[:shared]
    fits_as_given = abs(found - expected) < _TOLERANCE
    fits_rescaled = abs(found * MAX_RATING - expected) < _TOLERANCE
    # The file is on the scale that fits more of its rows.
    fits = max(fits_as_given, fits_rescaled, key=np.count_nonzero)
    remedy = "Keep STS-B's rows, in their order, and check translations.split"
    if not fits.all():
        row = np.flatnonzero(~fits)[0]
        cause = (
            f"row {row + 1} does not line up with the English: its score is {found[row]:g}, "
            f"where the English has {expected[row]:g} ({expected[row] / MAX_RATING:g} on 0..1)"
        )
        raise SoftsimError(cause, remedy, path, other.lines[row])
    if len(english.gold) != len(other.gold):
        cause = (
            f"row {shared + 1} does not line up: the English has {len(english.gold)} rows, "
            f"and this file {len(other.gold)}"
        )
        raise SoftsimError(cause, remedy, path)


def crossed(english: RatedPairs, other: RatedPairs, language: str, split: str) -> dict[str, Rated]:
    """A set for each of the four directions, all with the English ratings."""
    in_english, translated, into_english, from_english = directions(language)
    pairs_of = {
        in_english: english.pairs,
        translated: other.pairs,
        into_english: mixed(other.pairs, english.pairs),
        from_english: mixed(english.pairs, other.pairs),
    }
    return {
        f"{TRANSLATED}/{split}.{direction}": (pairs, english.gold)
        for direction, pairs in pairs_of.items()
    }
