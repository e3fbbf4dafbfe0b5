"""SHA-256 of a file or a folder."""

import hashlib
from pathlib import Path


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
