"""Numba's compiler, keeping its output on disk wherever there is a folder to keep it in."""

from collections.abc import Callable
from typing import Any

from numba import njit


def compiled(**options: Any) -> Callable[[Callable[..., Any]], Any]:
    """A decorator. The options are those of `numba.njit`."""

    def decorate(function: Callable[..., Any]) -> Any:
        try:
            return njit(cache=True, **options)(function)
        except RuntimeError:
            # Neither the installation nor the home folder can be written.
            return njit(**options)(function)

    return decorate
