"""The one check of a stored folder: each file is the one that its manifest lists."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from softsim.core.checksum import files, fingerprint, has_fingerprint
from softsim.core.errors import SoftsimError

# By each file's path within the folder: its size and checksum.
Listed = dict[str, list[int]]
# Which file it is, then its size and its time. Empty if it is gone.
Stamp = tuple[int, ...]


def list_files(folder: Path) -> Listed:
    return {path.relative_to(folder).as_posix(): fingerprint(path) for path in files(folder)}


def copy_folder(source: Path, target: Path) -> None:
    """Only a read-only file is shared by a link: nobody then edits two folders at once."""
    for path in files(source):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        is_writable = path.stat().st_mode & 0o222
        if not is_writable:
            with suppress(OSError):
                os.link(path, copy)
                continue
        shutil.copyfile(path, copy)


class StoredFolder:
    """A folder as it was when opened. `kind` and `remedy` are for messages."""

    def __init__(self, folder: Path, listed: Listed, kind: str, remedy: str) -> None:
        self.root = folder.absolute()
        self._listed = listed
        self._kind = kind
        self._when_opened = {name: _stamp(folder / name) for name in listed}
        self._in_use: dict[str, Stamp] = {}
        for name in listed:
            path = folder / name
            if not path.is_file():
                raise SoftsimError(f"the {kind} is damaged: this file is missing", remedy, path)
            if not self._is_whole(name):
                raise SoftsimError(f"the {kind} is damaged: this file has changed", remedy, path)

    def holds(self, part: str) -> bool:
        return bool(self._files_of(part))

    def check_part(self, part: str) -> None:
        """For a subfolder that has just been read: it must still have been this folder's."""
        for name in self._files_of(part):
            stamp = _stamp(self.root / name)
            if not stamp:
                raise self.changed()
            if stamp != self._when_opened[name] and not self._is_whole(name):
                raise self.changed()
            self._in_use[name] = stamp

    def check_in_use(self) -> None:
        """A mapped file outlives being removed or replaced, but not being written over."""
        for name, stamp in list(self._in_use.items()):
            now = _stamp(self.root / name)
            is_same_file = now[:1] == stamp[:1]
            if is_same_file and now != stamp and not self._is_whole(name):
                raise self.changed()

    def changed(self) -> SoftsimError:
        cause = f"the {self._kind} has changed since it was loaded"
        return SoftsimError(cause, "Load it again", self.root)

    def _files_of(self, part: str) -> list[str]:
        return [name for name in self._listed if name.startswith(f"{part}/")]

    def _is_whole(self, name: str) -> bool:
        return has_fingerprint(self.root / name, self._listed[name])


def _stamp(path: Path) -> Stamp:
    try:
        found = os.stat(path)
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns
