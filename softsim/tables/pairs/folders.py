"""A folder as one benchmark: in the STS organisers' layout, or with a table for each subset."""

import re
from collections.abc import Iterable
from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.tables.formats.streams import COMPRESSED

_ORGANISERS = re.compile(r"STS\w*\.(?P<kind>input|gs|output)\.(?P<subset>.+)\.txt", re.IGNORECASE)
_TABLES = (".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".parquet", ".xlsx")


def _uncompressed(path: Path) -> Path:
    return path.with_suffix("") if path.suffix in COMPRESSED else path


def organisers_kind(path: Path) -> str | None:
    """`input`, `gs` or `output`, for a name such as `STS2016.input.headlines.txt`."""
    found = _ORGANISERS.fullmatch(_uncompressed(path).name)
    return found["kind"].lower() if found else None


def _subset_of(path: Path) -> str:
    found = _ORGANISERS.fullmatch(_uncompressed(path).name)
    return found["subset"] if found else _uncompressed(path).stem


def by_stem(paths: Iterable[Path]) -> dict[str, Path]:
    """Files by the subset that they hold."""
    found: dict[str, Path] = {}
    for path in paths:
        subset = _subset_of(path)
        other = found.setdefault(subset, path)
        if other != path:
            raise SoftsimError(f"{other} is for the subset {subset} too", "Keep only one", path)
    return found


def subset_files(folder: Path, kind: str) -> dict[str, Path]:
    """`STS.<kind>.<subset>.txt` by subset; or, where there are none, the folder's tables."""
    # Hidden files and Excel's lock files start with these marks.
    files = sorted(path for path in folder.glob("[!.~]*") if path.is_file())
    found = by_stem(path for path in files if organisers_kind(path) == kind)
    # The organisers' concatenation is no subset.
    found.pop("ALL", None)
    if not found:
        found = by_stem(path for path in files if _uncompressed(path).suffix.lower() in _TABLES)
    if not found:
        cause = f"no STS.{kind}.<subset>.txt and no table in this folder"
        raise SoftsimError(cause, "Give a file instead", folder)
    return found


def gold_file_beside(path: Path) -> Path | None:
    """The organisers' `STS.input.x.txt` takes its scores from `STS.gs.x.txt`."""
    if organisers_kind(path) != "input":
        return None
    golds = by_stem(other for other in path.parent.iterdir() if organisers_kind(other) == "gs")
    return golds.get(_subset_of(path))
