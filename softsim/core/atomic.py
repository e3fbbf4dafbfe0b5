"""Outputs that appear whole or not at all."""

import errno
import glob
import os
import re
import shutil
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_native_id
from types import FrameType

# What follows the target's name in a partial output: a process, a thread, and perhaps `.old`.
_PARTIAL_SUFFIX = re.compile(r"(?P<process>\d+)(-\d+)?\.partial(?P<old>\.old)?")


def remove(path: Path) -> None:
    """Delete a file, a link or a folder, if it is there."""
    if path.is_symlink() or not path.is_dir():
        path.unlink(missing_ok=True)
        return
    if sys.platform == "win32":
        # Windows deletes no read-only file, and both DVC and git leave such files.
        for inside in path.rglob("*"):
            inside.chmod(inside.stat().st_mode | stat.S_IWRITE)
    shutil.rmtree(path)


def exit_on_signals() -> None:
    """Exit by an exception when told to stop, so that a half-written output is removed."""

    def exit_now(number: int, _frame: FrameType | None) -> None:
        sys.exit(128 + number)

    signals = [signal.SIGTERM]
    if sys.platform != "win32":
        signals.append(signal.SIGHUP)
    for number in signals:
        # `nohup` has the process ignore a signal, and that must stay so.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, exit_now)


@contextmanager
def replacing(target: Path, scratch: Path | None = None) -> Iterator[Path]:
    """Yield a free path for a file or folder, which becomes `target` if the block succeeds.

    The path lies beside `target`, or in `scratch`, which must be on the same file system.
    In `scratch` its name is the same each time, so that a run clears what a killed one left.
    """
    if scratch is None:
        _clear_leftovers(target)
        partial = target.with_name(f".{target.name}.{os.getpid()}-{get_native_id()}.partial")
    else:
        partial = scratch / "-".join(target.parts[-3:]).lstrip("/")
    partial.parent.mkdir(parents=True, exist_ok=True)
    remove(partial)
    try:
        yield partial
        _put_in_place(partial, target)
    except OSError as error:
        # The user knows the target, and has never heard of the partial path.
        if not error.filename or error.errno == errno.ENOSPC:
            error.filename = str(target)
        raise
    finally:
        remove(partial)


def _put_in_place(partial: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if partial.is_dir() and target.is_dir():
        _replace_folder(partial, target)
        return
    if target.is_file():
        shutil.copymode(target, partial)
    partial.replace(target)


def _replace_folder(partial: Path, target: Path) -> None:
    """A folder cannot be renamed over another, so the old one is first moved aside."""
    old = partial.with_name(partial.name + ".old")
    remove(old)
    target.rename(old)
    try:
        partial.rename(target)
    except OSError:
        # Another process may have just put its own folder there, and that one stands.
        if target.exists():
            remove(old)
        else:
            old.rename(target)
        raise
    remove(old)


def _clear_leftovers(target: Path) -> None:
    """Clear up after the runs that were killed while they wrote `target`."""
    prefix = f".{target.name}."
    for path in target.parent.glob(f"{glob.escape(prefix)}*.partial*"):
        found = _PARTIAL_SUFFIX.fullmatch(path.name.removeprefix(prefix))
        if not found or _is_running(int(found["process"])):
            continue
        with suppress(OSError):
            if found["old"] and not target.exists():
                # It was killed between its two renames, so this is the old output's only copy.
                path.rename(target)
            else:
                remove(path)


def _is_running(process: int) -> bool:
    import psutil

    try:
        return psutil.Process(process).status() != psutil.STATUS_ZOMBIE
    except (psutil.NoSuchProcess, OverflowError):
        return False
