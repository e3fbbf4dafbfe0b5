"""Checksums of a file or a folder."""

import hashlib
import zlib
from pathlib import Path

# A larger file, such as the ESA index of a whole Wikipedia, is checked by its size alone.
_CHECKSUMMED_BYTES = 1 << 28
# Files whose readers take either kind of line end.
_TEXT_SUFFIXES = (".json", ".txt", ".md")


def fingerprint(path: Path) -> list[int]:
    """A file's size and CRC-32, which are quick enough to check whenever it is opened."""
    size, crc = path.stat().st_size, 0
    if size <= _CHECKSUMMED_BYTES:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                crc = zlib.crc32(block, crc)
    return [size, crc]


def has_fingerprint(path: Path, expected: list[int]) -> bool:
    """Whether the file is unchanged, but for the line ends that git gives a text on Windows."""
    if fingerprint(path) == expected:
        return True
    if path.suffix not in _TEXT_SUFFIXES:
        return False
    with_lf = path.read_bytes().replace(b"\r\n", b"\n")
    return [len(with_lf), zlib.crc32(with_lf)] == expected


def sha256(path: Path) -> str:
    """A folder's checksum covers the names and bytes of its visible files."""
    if path.is_dir():
        lines = (f"{sha256(file)} {file.relative_to(path).as_posix()}\n" for file in files(path))
        return hashlib.sha256("".join(lines).encode()).hexdigest()
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def files(folder: Path) -> list[Path]:
    """Every file below `folder`, in a fixed order, but for hidden ones."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    )
