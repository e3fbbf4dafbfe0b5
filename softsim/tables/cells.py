"""What a table's cell holds: a number, a label or a text."""

import json
import re
from decimal import Decimal

# What a spreadsheet shows where a formula failed.
ERRORS = {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"}

_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?")
_LONGEST_NUMBER = 100
# The square of a larger number would overflow in a correlation.
_LARGEST_NUMBER = 1e150
_FORMULA_STARTS = ("=", "+", "-", "@")
_NO_VALUE = {"na", "n/a", "n.a.", "nan", "null", "none", "<na>", "-", "–", "—", "?"}
_LABELS = {"yes": 1.0, "y": 1.0, "true": 1.0, "no": 0.0, "n": 0.0, "false": 0.0}
# Thai, Japanese and Chinese.
_WITHOUT_SPACES = re.compile("[\u0e00-\u0e7f\u3040-\u9fff]")


def is_nan(cell: object) -> bool:
    """Only NaN, of whatever type, differs from itself."""
    return cell != cell


def is_blank(cell: object) -> bool:
    if isinstance(cell, str):
        return not cell.strip()
    return cell is None or is_nan(cell)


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
        cell = cell.strip().replace("−", "-").replace("．", ".")
        if len(cell) > _LONGEST_NUMBER or not _NUMBER.fullmatch(cell):
            return None
        cell = float(cell.replace(",", "."))
    if isinstance(cell, Decimal):
        cell = float(cell)
    if isinstance(cell, int | float) and abs(cell) < _LARGEST_NUMBER:
        return float(cell)
    return None


def as_value(cell: object) -> float | None:
    """A number, or a yes/no label as 1 or 0; None for anything else."""
    number = as_number(cell)
    return as_label(cell) if number is None else number


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, bytes):
        return cell.decode(errors="surrogateescape")
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if is_blank(cell) else str(cell)


def filled_texts(cells: list) -> list[str]:
    """The cells that are not blank, without the spaces around them."""
    return [as_text(cell).strip() for cell in cells if not is_blank(cell)]


def count_words(text: str) -> float:
    """In a script without spaces, two characters count as a word."""
    return len(text.split()) + len(_WITHOUT_SPACES.findall(text)) / 2


def guarded(text: str) -> str:
    """For a CSV cell: an apostrophe before whatever a spreadsheet would run as a formula."""
    if text.lstrip().startswith(_FORMULA_STARTS) and as_number(text) is None:
        return f"'{text}"
    return text


def unguarded(text: str) -> str:
    """The text that `guarded` was given."""
    if text.startswith("'") and guarded(text[1:]) == text:
        return text[1:]
    return text
