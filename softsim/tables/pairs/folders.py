"""A folder as one benchmark: in the STS organisers' layout, or with a table for each subset."""

import re
from collections.abc import Iterable
from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.tables.formats.streams import COMPRESSED

_ORGANISERS = re.compile(r"STS\w*\.(input|gs|output)\.(.+)\.txt", re.IGNORECASE)
_TABLES = (".csv", ".tsv", ".jsonl", ".ndjson", ".json", ".parquet", ".xlsx")


def _plain(path: Path) -> Path:
    return path.with_suffix("") if path.suffix in COMPRESSED else path


def organisers_kind(path: Path) -> str | None:
    """`input`, `gs` or `output`, for a name such as `STS2016.input.headlines.txt`."""
    found = _ORGANISERS.fullmatch(_plain(path).name) if path.name else None
    return found[1].lower() if found else None


def by_stem(paths: Iterable[Path]) -> dict[str, Path]:
    """Files by the subset that they hold."""
    found: dict[str, Path] = {}
    for path in paths:
        named = _ORGANISERS.fullmatch(_plain(path).name)
        name = named[2] if named else _plain(path).stem
        if (other := found.setdefault(name, path)) != path:
            raise SoftsimError(f"{other} is for the subset {name} too", "Keep only one", path)
    return found


def subset_files(folder: Path, kind: str) -> dict[str, Path]:
    """`STS.<kind>.<subset>.txt` by subset; or, where there are none, the folder's tables."""
    files = sorted(path for path in folder.glob("[!.~]*") if path.is_file())
    found = by_stem(path for path in files if organisers_kind(path) == kind)
    # The organisers' concatenation is no subset.
    found.pop("ALL", None)
    found = found or by_stem(path for path in files if _plain(path).suffix.lower() in _TABLES)
    if not found:
        cause = f"no STS.{kind}.<subset>.txt and no table in this folder"
        raise SoftsimError(cause, "Give a file instead", folder)
    return found


def gold_file_beside(path: Path) -> Path | None:
    """The organisers' `STS.input.x.txt` takes its scores from `STS.gs.x.txt`."""
    if organisers_kind(path) != "input":
        return None
    golds = by_stem(each for each in path.parent.iterdir() if organisers_kind(each) == "gs")
    return golds.get(next(iter(by_stem([path]))))
