"""Translations of STS-B, row by row, and the four directions that each one gives."""

import re
from pathlib import Path
from typing import Literal

import numpy as np

from softsim.core.errors import SoftsimError, first_line, missing_extra
from softsim.core.settings import Settings
from softsim.study.pair_sets import TRANSLATED, Rated, directions
from softsim.tables.pairs.read import RatedPairs
from softsim.tables.table import ReadOptions

STSB_COLUMNS = ReadOptions(text1=1, text2=2, gold=3, header=False, delimiter=",")
# Half a step of scores rounded to two places on 0..1.
_TOLERANCE = 0.026
_SPLIT_NAMES = {"train": "train", "dev": "dev|validation|valid", "test": "test"}


class TranslationSettings(Settings):
    """`sources` maps a language to a file, or to the name of a Hugging Face data set."""

    split: Literal["train", "dev", "test"]
    sources: dict[str, str]


def is_dataset_name(source: str) -> bool:
    named = re.fullmatch(r"[\w-]+/[\w.-]+", source) and not source.startswith("inputs/")
    return bool(named) and Path(source).suffix not in (
        ".csv",
        ".tsv",
        ".jsonl",
        ".parquet",
        ".xlsx",
    )


def download_dataset(name: str, split: str) -> tuple[Path, str]:
    """The data set's file for a split, and its revision."""
    try:
        import huggingface_hub as hub
    except ImportError:
        raise missing_extra("encoders", f"the data set {name}") from None
    remedy = "Download the split's file yourself, and give its path in translations.sources"
    pattern = rf"(?:.*[/_.-])?(?:{_SPLIT_NAMES[split]})(?:[/_.-].*)?\.(?:parquet|csv|tsv|jsonl?)"
    try:
        info = hub.HfApi().dataset_info(name, timeout=10)
        tables = [each.rfilename for each in info.siblings]
        tables = [each for each in tables if each.endswith((".parquet", ".csv", ".tsv", ".jsonl"))]
        # The hub calls a lone, unnamed file the train split.
        lone = tables if split == "train" and len(tables) == 1 else []
        found = [each for each in tables if re.fullmatch(pattern, each)] or lone
        if len(found) == 1:
            path = hub.hf_hub_download(name, found[0], repo_type="dataset", revision=info.sha)
            return Path(path), info.sha
    except Exception as error:  # The hub's HTTP client, and so its errors, vary by release.
        cause = f"cannot get the data set {name} ({first_line(error)})"
        raise SoftsimError(cause, remedy) from None
    cause = f"expected one file for the {split} split of {name}, found {len(found)} among {tables}"
    raise SoftsimError(cause, f"Set translations.split to a split that it has. Or: {remedy}")


def check_aligned(english: RatedPairs, other: RatedPairs, path: Path) -> None:
    """Rows line up if their scores are the English ones, on 0..5 or on 0..1."""
    shared = min(len(english.gold), len(other.gold))
    fits = [abs(other.gold[:shared] * k - english.gold[:shared]) < _TOLERANCE for k in (1, 5)]
    wrong = np.flatnonzero(~max(fits, key=np.count_nonzero))
    remedy = "Keep STS-B's rows, in their order, and check translations.split"
    if len(wrong):
        row = wrong[0]
        cause = (
            f"row {row + 1} does not line up with the English: its score is {other.gold[row]:g}, "
            f"where the English has {english.gold[row]:g} ({english.gold[row] / 5:g} on 0..1)"
        )
        raise SoftsimError(cause, remedy, path, other.lines[row])
    if len(english.gold) != len(other.gold):
        cause = (
            f"row {shared + 1} does not line up: the English has {len(english.gold)} rows, "
            f"and this file {len(other.gold)}"
        )
        raise SoftsimError(cause, remedy, path)


def crossed(english: RatedPairs, other: RatedPairs, language: str, split: str) -> dict[str, Rated]:
    en, own = english.pairs, other.pairs
    sides = [(en, en), (own, own), (own, en), (en, own)]
    return {
        f"{TRANSLATED}/{split}.{name}": (
            [(a[0], b[1]) for a, b in zip(*s, strict=True)],
            english.gold,
        )
        for name, s in zip(directions(language), sides, strict=True)
    }
