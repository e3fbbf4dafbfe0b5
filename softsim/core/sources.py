"""Pinned sources: from a mirror folder or their public address, always checked by SHA-256."""

import lzma
import shutil
import time
import zipfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

import requests
import yaml
from tqdm import tqdm

from softsim.core.atomic import replacing
from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError

ATTEMPTS = 3
PAUSE_SECONDS = 0.5
TIMEOUT_SECONDS = (5, 30)


class UnreachableError(SoftsimError):
    """Neither a mirror nor the public address has the file."""


@dataclass(frozen=True)
class Source:
    name: str
    about: str
    terms: str
    files: dict[str, str]
    base_url: str | None = None
    archive_url: str | None = None
    archive_folder: str = ""


def read_sources(path: Path) -> dict[str, Source]:
    entries = yaml.safe_load(path.read_text(encoding="utf-8"))["sources"]
    return {name: Source(name, **entry) for name, entry in entries.items()}


def fetch(source: Source, folder: Path, mirrors: Sequence[Path], downloads: Path) -> None:
    """Put the source's files in `folder`. Downloads stay in `downloads`, for the next attempt."""
    for name in tqdm(source.files, desc=source.name, unit="file", disable=None):
        _fetch_file(source, name, folder / name, mirrors, downloads)


def _fetch_file(
    source: Source, name: str, target: Path, mirrors: Sequence[Path], downloads: Path
) -> None:
    digest = source.files[name]
    for mirror in mirrors:
        plain, packed = mirror / source.name / name, mirror / source.name / f"{name}.xz"
        if plain.is_file() or packed.is_file():
            origin = plain if plain.is_file() else packed
            with plain.open("rb") if origin is plain else lzma.open(packed) as stream:
                _store(stream, target, digest, origin, "Replace or remove that file of the mirror")
            return
    kept = downloads / digest
    if not (kept.is_file() and sha256(kept) == digest):
        try:
            _download(source, name, downloads)
        except requests.RequestException as error:
            looked = ", ".join(map(str, mirrors)) or "none"
            raise UnreachableError(
                f"source {source.name}: {name} is in no mirror (looked in: {looked}), and "
                f"{source.archive_url or source.base_url} gave: {_reason(error)}",
                "Check the network, or name a mirror folder in $SOFTSIM_MIRROR or in `mirrors` "
                "of params.yaml, or try `./run sample`, which needs no download",
            ) from None
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(kept, target)


def _store(stream: IO[bytes], target: Path, digest: str, origin: Path | str, remedy: str) -> None:
    with replacing(target) as partial:
        try:
            with partial.open("wb") as file:
                shutil.copyfileobj(stream, file)
        except (EOFError, lzma.LZMAError) as error:
            raise SoftsimError(f"the file is damaged ({error})", remedy, origin) from None
        if (found := sha256(partial)) != digest:
            cause = f"wrong checksum: expected SHA-256 {digest}, found {found}"
            raise SoftsimError(cause, remedy, origin)


def _download(source: Source, name: str, downloads: Path) -> None:
    url = source.archive_url or f"{source.base_url}{name}"
    remedy = "Run again, or use a mirror; if it stays, the address no longer has the pinned file"

    def attempt() -> None:
        with _received(url, downloads) as body:
            if source.archive_url is None:
                digest = source.files[name]
                return _store(body, downloads / digest, digest, url, remedy)
            try:
                with zipfile.ZipFile(body) as archive:
                    for member, digest in source.files.items():
                        with archive.open(source.archive_folder + member) as stream:
                            _store(stream, downloads / digest, digest, url, remedy)
            except (zipfile.BadZipFile, KeyError) as error:
                raise SoftsimError(f"the archive is damaged ({error})", remedy, url) from None

    _retry(attempt)


@contextmanager
def _received(url: str, downloads: Path) -> Iterator[IO[bytes]]:
    downloads.mkdir(parents=True, exist_ok=True)
    with (
        requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response,
        TemporaryFile(dir=downloads) as body,
    ):
        response.raise_for_status()
        size = int(response.headers.get("Content-Length", 0)) or None
        with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as progress:
            for block in response.iter_content(1 << 16):
                progress.update(body.write(block))
        body.seek(0)
        yield body


def _retry(attempt: Callable[[], None]) -> None:
    for number in range(1, ATTEMPTS + 1):
        try:
            return attempt()
        except (requests.RequestException, SoftsimError) as error:
            status = getattr(getattr(error, "response", None), "status_code", None)
            if number == ATTEMPTS or status in (401, 403, 404, 410):
                raise
            time.sleep(PAUSE_SECONDS * number**2)


def _reason(error: BaseException) -> str:
    """The innermost cause, such as `Connection refused`."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(error) or type(error).__name__
