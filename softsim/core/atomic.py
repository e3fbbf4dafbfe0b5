"""Outputs that appear whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import get_native_id


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


@contextmanager
def replacing(target: Path, scratch: Path | None = None) -> Iterator[Path]:
    """Yield a free path for a file or folder, which becomes `target` if the block succeeds.

    The path lies beside `target`, or in `scratch` on the same file system. There its name is
    the same each time, so that a run clears what a killed one left.
    """
    if scratch is None:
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
        error.filename = error.filename or str(target)
        raise
    finally:
        remove(partial)
