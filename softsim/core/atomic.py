"""Outputs that appear whole or not at all."""

import errno
import glob
import os
import re
import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import get_native_id


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def exit_on_signals() -> None:
    """Exiting by exception lets a half-written output be removed. `nohup` is respected."""
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda caught, _: sys.exit(128 + caught))


def _clear_leftovers(target: Path) -> None:
    """Of runs that were killed while writing `target`."""
    for path in target.parent.glob(f".{glob.escape(target.name)}.*.partial*"):
        found = re.fullmatch(r"(\d+)(?:-\d+)?\.partial(\.old)?", path.name[len(target.name) + 2 :])
        if found and not _is_running(int(found[1])):
            with suppress(OSError):
                # One that was killed between its two renames left the only copy of the old output.
                path.rename(target) if found[2] and not target.exists() else remove(path)


def _is_running(process: int) -> bool:
    import psutil

    try:
        return psutil.Process(process).status() != psutil.STATUS_ZOMBIE
    except (psutil.NoSuchProcess, OverflowError):
        return False


@contextmanager
def replacing(target: Path, scratch: Path | None = None) -> Iterator[Path]:
    """Yield a free path for a file or folder, which becomes `target` if the block succeeds.

    The path lies beside `target`, or in `scratch` on the same file system. There its name is
    the same each time, so that a run clears what a killed one left.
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
        target.parent.mkdir(parents=True, exist_ok=True)
        if partial.is_dir() and target.is_dir():
            old = partial.with_name(partial.name + ".old")
            remove(old)
            target.rename(old)
            partial.rename(target)
            remove(old)
        else:
            if target.is_file():
                shutil.copymode(target, partial)
            partial.replace(target)
    except OSError as error:
        if not error.filename or error.errno == errno.ENOSPC:
            error.filename = str(target)
        raise
    finally:
        remove(partial)
