import os
import subprocess
import sys

import pytest

from softsim.neural import graph_cache
from softsim.neural.graph_cache import load_cached

GRAPH = b"a graph " * 10


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOFTSIM_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache/graphs"


def read(graph):
    return graph if isinstance(graph, bytes) else graph.read_bytes()


def is_written_anew(name, load=read):
    written = []
    assert load_cached([name], lambda: written.append(name) or GRAPH, load) == GRAPH
    return bool(written)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda _: bytes(4), lambda old: old[:-1], lambda old: old.replace(b"g", b"h")],
)
def test_a_damaged_graph_is_written_again(folder, damage):
    assert [is_written_anew("a"), is_written_anew("a")] == [True, False]
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert [is_written_anew("a"), is_written_anew("a")] == [True, False]


def test_the_cache_may_be_deleted_while_a_graph_is_loaded(folder):
    def read_too_late(graph):
        for path in folder.iterdir():
            path.unlink()
        return read(graph)

    assert is_written_anew("a") and is_written_anew("a", read_too_late)


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.parent.write_text("a file, where a folder should be")
    assert [is_written_anew("a"), is_written_anew("a")] == [True, True]


def test_the_graph_that_was_used_longest_ago_gives_way(folder, monkeypatch):
    monkeypatch.setattr(graph_cache, "_MOST_BYTES", 2.5 * len(GRAPH))
    assert is_written_anew("a") and is_written_anew("b")
    (folder / "notes.txt").write_bytes(3 * GRAPH)
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    assert [is_written_anew(name) for name in "acacb"] == [False, True, False, False, True]
    assert len(list(folder.iterdir())) == 3 and (folder / "notes.txt").exists()


def test_processes_that_write_at_once_each_get_the_whole_graph(folder):
    code = """if True:
        from softsim.neural.graph_cache import load_cached
        read = lambda graph: graph if isinstance(graph, bytes) else graph.read_bytes()
        for number in range(30):
            graph = bytes([number]) * 200_000
            assert load_cached([number], lambda: graph, read) == graph
    """
    processes = [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert [path.stat().st_size for path in folder.iterdir()] == [200_000] * 30
