"""What a table's cell holds: a number or a text."""

import json
import re
from decimal import Decimal

_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_FORMULA_STARTS = ("=", "+", "-", "@")


def is_blank(cell: object) -> bool:
    return cell is None or cell != cell or (isinstance(cell, str) and not cell.strip())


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
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if is_blank(cell) else str(cell)


def guarded(text: str) -> str:
    """For a CSV cell: an apostrophe before whatever a spreadsheet would run as a formula."""
    risky = text.lstrip().startswith(_FORMULA_STARTS) and as_number(text) is None
    return f"'{text}" if risky else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and guarded(text[1:]) == text else text
