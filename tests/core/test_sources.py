import hashlib
import io
import lzma
import threading
import time
import zipfile
from types import SimpleNamespace

import pytest

from softsim.core import sources
from softsim.core.errors import SoftsimError
from softsim.core.sources import Source, UnreachableError, fetch
from tests.helpers import closed_address, serving

FILES = {"a.txt": b"owls", "sub/b.txt": b"foxes"}
DIGESTS = {name: hashlib.sha256(data).hexdigest() for name, data in FILES.items()}


@pytest.fixture
def get(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "RETRY", sources.RETRY.new(backoff_factor=0))

    def get(mirrors=(), **address):
        fetch(
            Source("birds", "", "", DIGESTS, **address),
            tmp_path / "out",
            mirrors,
            tmp_path / "kept",
        )
        return {name: (tmp_path / "out" / name).read_bytes() for name in FILES}

    return get


def test_a_mirror_is_used_before_the_address(get, write, tmp_path):
    write("m/birds/a.txt", b"owls")
    write("m/birds/sub/b.txt.xz", lzma.compress(b"foxes"))
    assert get([tmp_path / "absent", tmp_path / "m"], base_url=closed_address()) == FILES


def test_a_wrong_file_in_a_mirror_is_named(get, write, tmp_path):
    write("m/birds/a.txt", b"wolves")
    with pytest.raises(SoftsimError, match=r"m/birds/a.txt: wrong checksum"):
        get([tmp_path / "m"], base_url=closed_address())
    assert not list((tmp_path / "out").iterdir())


def test_errors_cut_bodies_and_stalls_are_retried(get, monkeypatch):
    monkeypatch.setattr(sources, "TIMEOUT", 1)
    faults = {"/a.txt": [(503, b""), (200, b"ow", {"Content-Length": 4})], "/sub/b.txt": [None]}

    def answer(path):
        fault = faults[path].pop() if faults[path] else (200, FILES[path[1:]])
        return fault or time.sleep(1.5) or (200, b"")

    with serving(answer) as address:
        assert get(base_url=address) == FILES


def test_a_corrupt_download_fails_and_the_next_run_keeps_the_good_files(get, tmp_path):
    asked, served = [], FILES | {"sub/b.txt": b"fxxes"}
    with serving(lambda path: asked.append(path) or (200, served[path[1:]])) as address:
        with pytest.raises(SoftsimError, match="wrong checksum"):
            get(base_url=address)
        assert not (tmp_path / "out/sub/b.txt").exists()
        served |= FILES
        assert get(base_url=address) == FILES
    assert asked.count("/a.txt") == 1


def test_an_archive_is_downloaded_once(get):
    archive, asked = io.BytesIO(), []
    with zipfile.ZipFile(archive, "w") as file:
        for name, data in FILES.items():
            file.writestr(f"in/{name}", data)
    with serving(lambda path: asked.append(path) or (200, archive.getvalue())) as address:
        assert get(archive_url=address + "x.zip", archive_folder="in/") == FILES
    assert asked == ["/x.zip"]


def test_no_mirror_and_no_address_names_source_cause_and_remedies(get):
    with pytest.raises(UnreachableError, match=r"birds.*refused.*SOFTSIM_MIRROR.*run sample"):
        get(base_url=closed_address())


def test_a_rate_limit_is_waited_for_and_is_not_taken_for_offline(get, monkeypatch):
    waits, limited = [], [(429, b"", {"Retry-After": 5})] * 2
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=waits.append))
    with serving(lambda path: limited.pop() if limited else (200, FILES[path[1:]])) as address:
        assert get(base_url=address) == FILES and waits == [5, 5]


def test_a_lasting_rate_limit_says_that_a_rerun_keeps_what_came(get, tmp_path):
    with (
        serving(lambda path: (200, b"owls") if path == "/a.txt" else (429, b"")) as address,
        pytest.raises(SoftsimError, match=r"HTTP 429.*files that came are kept") as error,
    ):
        get(base_url=address)
    assert not isinstance(error.value, UnreachableError)
    assert (tmp_path / "kept" / DIGESTS["a.txt"]).exists()


def test_all_the_files_of_a_host_come_over_one_connection(get):
    handlers = set()

    def answer(path):
        # The server gives each connection a thread.
        handlers.add(threading.current_thread())
        return 200, FILES[path[1:]]

    with serving(answer, keep_alive=True) as address:
        assert get(base_url=address) == FILES and len(handlers) == 1
