"""Cells of any type as JSON, for an index.

JSON has strings, numbers, booleans and null. Any other cell is stored as [its type, its value].
"""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

import numpy as np

from softsim.tables.table import ABSENT

# A datetime is also a date, so it comes first.
_TIMES: dict[str, Any] = {"datetime": datetime, "date": date, "time": time}


def stored(cell: Any) -> Any:
    if cell is ABSENT:
        return ["absent", None]
    if isinstance(cell, np.ndarray | np.number | np.bool_):
        return stored(cell.tolist())
    if cell is None or isinstance(cell, str | int | float):
        return cell
    if isinstance(cell, dict):
        return ["object", {str(name): stored(value) for name, value in cell.items()}]
    if isinstance(cell, list | tuple):
        return ["list", list(map(stored, cell))]
    if isinstance(cell, bytes):
        return ["bytes", cell.hex()]
    if isinstance(cell, timedelta):
        return ["duration", [cell.days, cell.seconds, cell.microseconds]]
    if isinstance(cell, Decimal):
        return ["decimal", str(cell)]
    for name, kind in _TIMES.items():
        if isinstance(cell, kind):
            return [name, cell.isoformat()]
    return str(cell)


def restored(cell: Any) -> Any:
    if not isinstance(cell, list):
        return cell
    match cell:
        case "absent", _:
            return ABSENT
        case "object", values:
            return {name: restored(value) for name, value in values.items()}
        case "list", values:
            return list(map(restored, values))
        case "bytes", digits:
            return bytes.fromhex(digits)
        case "duration", parts:
            return timedelta(*parts)
        case "decimal", digits:
            return Decimal(digits)
    name, written = cell
    return _TIMES[name].fromisoformat(written)
