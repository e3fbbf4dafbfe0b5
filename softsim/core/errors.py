"""The one error that users see."""

import errno
import re
from collections.abc import Iterable
from difflib import get_close_matches
from os import PathLike

# Control characters, the marks that reverse the direction of text, and lone surrogates.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Escape whatever in a user's text could move the cursor or recolour the terminal."""
    return _CONTROL.sub(_escaped, text)


def _escaped(found: re.Match[str]) -> str:
    return found[0].encode("unicode_escape").decode("ascii")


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
        self.cause = cause
        self.remedy = remedy
        self.path = path
        self.line = line

    def __str__(self) -> str:
        place = []
        if self.path:
            place.append(str(self.path))
        if self.line:
            place.append(f"line {self.line}")
        message = f"{self.cause}. {self.remedy}."
        if place:
            message = f"{', '.join(place)}: {message}"
        return printable(message)


def from_os_error(error: OSError) -> SoftsimError:
    """Say what to do about a full disk, a missing file or a refused permission."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = f"the disk is full ({error.strerror})"
        return SoftsimError(cause, "Free some space and run again", error.filename)
    remedy = "Check the path, its permissions and the free disk space"
    return SoftsimError(error.strerror or str(error), remedy, error.filename)


def choices(found: object, allowed: Iterable[str]) -> str:
    """A remedy that suggests the allowed name nearest to `found`, and lists them all."""
    by_lower_case = {name.lower(): name for name in allowed}
    listed = ", ".join(by_lower_case.values()) or "nothing"
    nearest = get_close_matches(str(found).lower(), by_lower_case, n=1)
    if nearest:
        return f"Did you mean {by_lower_case[nearest[0]]}? Allowed: {listed}"
    return f"Allowed: {listed}"


def missing_extra(extra: str, purpose: str) -> SoftsimError:
    return SoftsimError(
        f"{purpose} needs the `{extra}` extra, which is not installed",
        f'Run `pip install -c constraints.txt ".[{extra}]"` in a clone of softsim',
    )


def first_line(error: BaseException) -> str:
    """The start of another library's error, to quote inside one of ours."""
    message = str(error).strip() or type(error).__name__
    return message.splitlines()[0].rstrip(".")
