"""The sharded stages on a real Dask cluster of two processes, on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError
from softsim.core.packaged import SAMPLE_DUMP, gensim_file
from softsim.core.workers import Workers
from softsim.corpus.build import build_corpus
from softsim.corpus.store import Corpus
from softsim.measures.registry import measure_of
from softsim.measures.setup import FeatureSettings, Setup
from softsim.measures.shards import compute_all
from softsim.resources.esa.build import EsaSettings, build_esa
from tests.helpers import ALONE, ROOT, cli, closed_address, corpus_settings

distributed = pytest.importorskip("distributed", reason="the cluster extra is not installed")


@pytest.fixture
def cluster(tmp_path):
    """The scheduler's address, and a client for watching it."""
    contact = tmp_path / "scheduler.json"
    common = [
        "--host",
        "127.0.0.1",
        "--no-dashboard",
        "--dashboard-address",
        "127.0.0.1:0",
        "--scheduler-file",
        contact,
    ]
    commands = [["scheduler", "--port", "0"], *[["worker", "--nthreads", "1", "--no-nanny"]] * 2]
    with ExitStack() as stack:
        for command in commands:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", *command, *common],
                cwd=ROOT,
                stderr=subprocess.DEVNULL,
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
        client = stack.enter_context(
            distributed.Client(scheduler_file=str(contact), set_as_default=False, timeout=60)
        )
        client.wait_for_workers(2, timeout=60)
        yield json.loads(contact.read_text())["address"], client


class Killing(Workers):
    """Kills a worker once the first shard is back, while others are in flight."""

    victims: list[int]

    def map(self, work, tasks):
        for result in super().map(work, tasks):
            if self.victims:
                os.kill(self.victims.pop(), signal.SIGKILL)
            yield result


def outputs(folder, workers):
    build_corpus(gensim_file(SAMPLE_DUMP), folder / "corpus", corpus_settings(), workers)
    settings = EsaSettings(min_articles=1, min_weight=0, max_postings=50)
    build_esa(Corpus(folder / "corpus"), folder / "esa", settings, workers, size=50_000)
    texts = gensim_file("lee_background.cor").read_text().splitlines()
    setup = Setup(
        folder, "en", [2], FeatureSettings(rbm_code="centred", esa_top=20, matrix_threshold=1)
    )
    pairs = list(zip(texts[::2], texts[1::2], strict=True))
    found = [compute_all(measure_of(f)(setup), pairs, "en", workers) for f in ("esa", "lexical")]
    return sha256(folder), [values.tolist() for columns in found for values in columns.values()]


def test_a_cluster_gives_the_local_outputs_even_if_a_worker_is_killed(
    cluster, tmp_path, monkeypatch
):
    address, client = cluster
    monkeypatch.setattr("softsim.text.batch.BATCH_PAIRS", 25)
    expected = outputs(tmp_path / "local", ALONE)
    assert outputs(tmp_path / "cluster", Workers(scheduler=address)) == expected
    assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())
    victim = next(iter(client.run(os.getpid).values()))
    assert outputs(tmp_path / "killed", Killing(scheduler=address, victims=[victim])) == expected
    assert len(client.nthreads()) == 1


def test_a_collection_is_encoded_on_the_cluster(cluster, shipped, write, monkeypatch):
    address, client = cluster
    monkeypatch.setattr("softsim.search.finder._TEXTS_PER_TASK", 2)
    path = write("list.csv", "text\nAn owl hunts\nA bird feeds\nMy card is lost\nWhere is it?\n")
    asked = ("match", path, path, "--top", 2)
    assert cli(*asked, "--scheduler", address).stdout == cli(*asked).stdout
    assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) >= 4


def test_an_unreachable_scheduler_is_one_error(monkeypatch):
    monkeypatch.setattr("softsim.core.workers.CONNECT_SECONDS", 1)
    address = closed_address().replace("http", "tcp").rstrip("/")
    with pytest.raises(SoftsimError, match=r"no Dask scheduler answers.*compute.scheduler"):
        list(Workers(scheduler=address).map(time.sleep, [0]))
