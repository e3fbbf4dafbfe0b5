"""The one error that users see."""

import errno
import re
from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """A user's text cannot then move the cursor or recolour the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


class SoftsimError(ValueError):
    """Bad input, told as: file, line, cause, remedy."""

    def __init__(
        self,
        cause: str,
        remedy: str,
        path: str | PathLike[str] | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(cause, remedy, path, line)
        self.cause, self.remedy, self.path, self.line = cause, remedy, path, line

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        place = ", ".join(filter(None, [str(self.path or ""), line]))
        return printable(f"{place + ': ' if place else ''}{self.cause}. {self.remedy}.")


def from_os_error(error: OSError) -> SoftsimError:
    """Say what to do about a full disk, a missing file or a refused permission."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = f"the disk is full ({error.strerror})"
        return SoftsimError(cause, "Free some space and run again", error.filename)
    remedy = "Check the path, its permissions and the free disk space"
    return SoftsimError(error.strerror or str(error), remedy, error.filename)


def choices(found: object, allowed: Iterable[str]) -> str:
    """A remedy that lists what is allowed, the nearest name first."""
    names = {name.lower(): name for name in allowed}
    near = get_close_matches(str(found).lower(), names, n=1)
    hint = f"Did you mean {names[near[0]]}? " if near else ""
    return f"{hint}Allowed: {', '.join(names.values()) or 'nothing'}"


def missing_extra(extra: str, purpose: str) -> SoftsimError:
    return SoftsimError(
        f"{purpose} needs the `{extra}` extra, which is not installed",
        f'Run `pip install -c constraints.txt ".[{extra}]"` in a clone of softsim',
    )


def first_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0].rstrip(".")
