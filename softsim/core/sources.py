"""Pinned sources: from a mirror folder or their public address, always checked by SHA-256."""

import io
import lzma
import shutil
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import IO

import certifi
import requests
import urllib3
import yaml
from xopen import xopen

from softsim.core.atomic import replacing
from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError
from softsim.core.progress import counted

TOO_MANY_REQUESTS = 429
# It also waits as long as a server's Retry-After says.
RETRY = urllib3.Retry(
    total=None,
    connect=2,
    read=2,
    other=0,
    status=4,
    redirect=10,
    status_forcelist=(TOO_MANY_REQUESTS, 500, 502, 503, 504),
    backoff_factor=0.5,
    raise_on_status=False,
)
TIMEOUT = urllib3.Timeout(connect=5, read=30)


class UnreachableError(SoftsimError):
    """Neither a mirror nor the public address has the file."""


@dataclass(frozen=True)
class Source:
    """files: each name's SHA-256. They are under `base_url`, or in one zip at `archive_url`."""

    name: str
    about: str
    terms: str
    files: dict[str, str]
    base_url: str | None = None
    archive_url: str | None = None
    archive_folder: str = ""
    megabytes: int = 1


def read_sources(path: Path) -> dict[str, Source]:
    entries = yaml.safe_load(path.read_text(encoding="utf-8"))["sources"]
    return {name: Source(name, **entry) for name, entry in entries.items()}


def fetch(source: Source, folder: Path, mirrors: Sequence[Path], downloads: Path) -> None:
    """Put the source's files in `folder`. Downloads stay in `downloads`, for the next attempt."""
    for name in counted(source.files, f"Fetching {source.name}", "files"):
        _fetch_file(source, name, folder / name, mirrors, downloads)


def _fetch_file(
    source: Source, name: str, target: Path, mirrors: Sequence[Path], downloads: Path
) -> None:
    digest = source.files[name]
    for mirror in mirrors:
        for origin in (mirror / source.name / name, mirror / source.name / f"{name}.xz"):
            if origin.is_file():
                remedy = "Replace or remove that file of the mirror"
                with xopen(origin, "rb", threads=0) as stream:
                    _store(stream, target, digest, origin, remedy)
                return
    kept = downloads / digest
    if not kept.is_file() or sha256(kept) != digest:
        try:
            _download(source, name, downloads)
        except (urllib3.exceptions.HTTPError, ConnectionError) as error:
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
    """Copy `stream` to `target`, which appears only if its checksum is right."""
    with replacing(target) as partial:
        try:
            with partial.open("wb") as file:
                shutil.copyfileobj(stream, file)
        except (EOFError, lzma.LZMAError) as error:
            raise SoftsimError(f"the file is damaged ({error})", remedy, origin) from None
        found = sha256(partial)
        if found != digest:
            cause = f"wrong checksum: expected SHA-256 {digest}, found {found}"
            raise SoftsimError(cause, remedy, origin)


def _download(source: Source, name: str, downloads: Path) -> None:
    """Keep the file in `downloads` under its checksum. From an archive, keep all the files."""
    url = source.archive_url or f"{source.base_url}{name}"
    remedy = "Run again, or use a mirror; if it stays, the address no longer has the pinned file"
    body = io.BytesIO(_get(url))
    if source.archive_url is None:
        digest = source.files[name]
        _store(body, downloads / digest, digest, url, remedy)
        return
    try:
        with zipfile.ZipFile(body) as archive:
            for member, digest in source.files.items():
                with archive.open(source.archive_folder + member) as stream:
                    _store(stream, downloads / digest, digest, url, remedy)
    except (zipfile.BadZipFile, KeyError) as error:
        raise SoftsimError(f"the archive is damaged ({error})", remedy, url) from None


def _get(url: str) -> bytes:
    """Through urllib3 itself, which retries a body that is cut short. requests does not."""
    # requests is asked only which proxy and certificates the environment names.
    settings = requests.Session().merge_environment_settings(
        url, proxies={}, stream=None, verify=None, cert=None
    )
    proxy = requests.utils.select_proxy(url, settings["proxies"])
    certificates = certifi.where() if settings["verify"] is True else settings["verify"]
    response = _pool(proxy, certificates).request("GET", url, retries=RETRY, timeout=TIMEOUT)
    if response.status == TOO_MANY_REQUESTS:
        cause = "the server limits how often it may be asked (HTTP 429), and waiting did not help"
        raise SoftsimError(cause, "Run again later: the files that came are kept", url)
    if response.status != 200:
        raise ConnectionError(f"HTTP {response.status} {response.reason}")
    return response.data


@cache
def _pool(proxy: str | None, certificates: str) -> urllib3.PoolManager:
    """One connection a host, for all its files."""
    adapter = requests.adapters.HTTPAdapter()
    pool = adapter.proxy_manager_for(proxy) if proxy else adapter.poolmanager
    pool.connection_pool_kw["ca_certs"] = certificates
    return pool


def _reason(error: BaseException) -> str:
    """The innermost cause, such as `Connection refused`."""
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(error) or type(error).__name__
