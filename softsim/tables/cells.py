"""What a table's cell holds: a number, a label or a text."""

import json
import re
from decimal import Decimal

_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_FORMULA_STARTS = ("=", "+", "-", "@")
# What a spreadsheet shows where a formula failed.
ERRORS = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}
_NO_VALUE = {"na", "n/a", "n.a.", "nan", "null", "none", "<na>", "-", "–", "—", "?"}
_LABELS = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}


def is_blank(cell: object) -> bool:
    return cell is None or cell != cell or (isinstance(cell, str) and not cell.strip())


def is_missing(cell: object) -> bool:
    """Blank, or one of the usual ways to write that a number is missing."""
    if isinstance(cell, str) and (cell.strip().lower() in _NO_VALUE or cell.strip() in ERRORS):
        return True
    return is_blank(cell)


def as_label(cell: object) -> float | None:
    """1 or 0 for a word such as `yes` or `False`; None for anything else."""
    return _LABELS.get(cell.strip().lower()) if isinstance(cell, str) else None


def as_number(cell: object) -> float | None:
    """A finite number, with a decimal point or comma; None for anything else."""
    if isinstance(cell, str):
        cell = cell.strip().replace("−", "-")
        if len(cell) > 100 or not _NUMBER.fullmatch(cell):
            return None
        cell = float(cell.replace(",", "."))
    if isinstance(cell, Decimal):
        cell = float(cell)
    if isinstance(cell, int | float) and abs(cell) < 1e150:
        return float(cell)
    return None


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):
        return cell.decode(errors="surrogateescape")
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if is_blank(cell) else str(cell)


def guarded(text: str) -> str:
    """For a CSV cell: an apostrophe before whatever a spreadsheet would run as a formula."""
    risky = text.lstrip().startswith(_FORMULA_STARTS) and as_number(text) is None
    return f"'{text}" if risky else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text
