"""Opening users' files, whatever their compression."""

import io
import sys
import tarfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import IO, Any

import chardet
from xopen import xopen

from softsim.core.errors import SoftsimError, from_os_error

ZIP_START = b"PK\x03\x04"
COMPRESSED = (".gz", ".bz2", ".xz", ".zst")
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A tar archive has its mark after the name of its first file.
_TAR_MARK_AT = 257
_TAR_MARKS = (b"ustar\x0000", b"ustar  \x00")
_HEAD = 512
_UNREAD_ARCHIVES = {
    "content.xml": "an OpenDocument file (.ods)",
    "xl/workbook.bin": "an .xlsb workbook",
}


class _Rejoined(io.RawIOBase):
    """Bytes already read, followed by the rest of their stream."""

    def __init__(self, head: bytes, rest: IO[bytes], name: str | None) -> None:
        self.head, self.rest, self.source = memoryview(head), rest, name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with damage_reported(self.source):
            data = self.head[: len(buffer)] if self.head else self.rest.read(len(buffer))
        self.head = self.head[len(data) :]
        buffer[: len(data)] = data
        return len(data)


def peek(stream: IO[bytes], size: int, name: str | None = None) -> tuple[bytes, IO[bytes]]:
    """The first bytes, and a stream that still starts with them. Works on pipes.

    Damage that the stream meets is reported under `name`.
    """
    with damage_reported(name):
        head = stream.read(size)
    return head, io.BufferedReader(_Rejoined(head, stream, name), 1 << 16)


def display_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def damaged(path: Path | str | None, reason: object) -> SoftsimError:
    cause = f"the file is cut short or damaged ({reason})"
    return SoftsimError(cause, "Download or copy it again", path)


@contextmanager
def damage_reported(name: str | None) -> Iterator[None]:
    """Decompressors, pyarrow and openpyxl raise nearly any kind of error on a damaged file."""
    try:
        yield
    except Exception as error:
        if isinstance(error, SoftsimError) or getattr(error, "errno", None):
            raise
        raise damaged(name, error) from None


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """The plain bytes of a file, or of standard input for `-`.

    gzip, bzip2, xz and zstd are undone, and so is a zip or tar of one file.
    A workbook is left whole.
    """
    name = display_name(path)
    with ExitStack() as stack:
        try:
            file = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
        except OSError as error:
            raise from_os_error(error) from None
        # Given a stream with no name, xopen goes by the content and not by the suffix.
        _, unnamed = peek(file, 0)
        head, stream = peek(xopen(unnamed, "rb", threads=0), _HEAD, name)
        if head.startswith(ZIP_START):
            stream = _unzipped(stack.enter_context(seekable(stream)), name)
        elif head.startswith(_TAR_MARKS, _TAR_MARK_AT):
            stream = _untarred(stack.enter_context(seekable(stream)), name)
        yield stream


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """A copy on disk, for the formats that keep their index at the end."""
    with TemporaryFile() as copy:
        copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def _unzipped(file: IO[bytes], name: str) -> IO[bytes]:
    with damage_reported(name):
        archive = zipfile.ZipFile(file)
        members = _users_files(each.filename for each in archive.infolist() if not each.is_dir())
        if len(members) == 1:
            is_encrypted = archive.getinfo(members[0]).flag_bits & 1
            if is_encrypted:
                raise SoftsimError("this zip archive has a password", "Unzip it first", name)
            _, stream = peek(archive.open(members[0]), 0, name)
            return stream
    if "xl/workbook.xml" in members:
        file.seek(0)
        return file
    for member, kind in _UNREAD_ARCHIVES.items():
        if member in members:
            raise SoftsimError(f"this is {kind}", "Save it as .xlsx or .csv", name)
    raise _not_one_file("zip", members, name)


def _untarred(file: IO[bytes], name: str) -> IO[bytes]:
    with damage_reported(name):
        archive = tarfile.TarFile(fileobj=file)
        members = _users_files(member.name for member in archive if member.isfile())
        content = archive.extractfile(members[0]) if len(members) == 1 else None
    if content is None:
        raise _not_one_file("tar", members, name)
    _, stream = peek(content, 0, name)
    return stream


def _users_files(members: Iterable[str]) -> list[str]:
    """Without those that macOS adds to an archive."""
    return [
        member
        for member in members
        if "__MACOSX" not in member and not PurePosixPath(member).name.startswith(("._", ".DS_"))
    ]


def _not_one_file(kind: str, members: list[str], name: str) -> SoftsimError:
    cause = f"this is a {kind} archive of {len(members)} files ({', '.join(members[:5])})"
    return SoftsimError(cause, "Unpack it, and name the file that you want", name)


def encoding_of(sample: bytes) -> str:
    """The form of Unicode that a corpus or a resource is in, as a Python codec."""
    found = chardet.detect(
        sample, include_encodings=_UNICODE, no_match_encoding="utf-8", compat_names=False
    )
    return found["encoding"] or "utf-8"
