"""A loaded model is one model, whoever asks first and whatever happens to its folder."""

import os
import pickle
import resource
import shutil
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import softsim
from softsim.systems.training import saving
from tests.helpers import ROOT, cli, refused

EXAMPLE = ROOT / "examples/pairs.csv"
PAIR = ["The war ended in May."], ["The war is over."]


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


@pytest.fixture
def mine(model_folder, tmp_path):
    cli("train", EXAMPLE, "--model", model_folder, "--out", tmp_path / "mine")
    return tmp_path / "mine"


def test_threads_and_worker_processes_get_the_scores_of_one_thread(model_folder):
    code = """
import sys, multiprocessing.pool, softsim, pandas
table = pandas.read_csv(sys.argv[2])
model, tasks = softsim.load(sys.argv[1], system="system1"), [(table.text1, table.text2)] * 6
found = multiprocessing.pool.ThreadPool(6).starmap(model.score, tasks)
found += multiprocessing.Pool(2).starmap(model.score, tasks)
print(max(abs(each - model.score(*tasks[0])).max() for each in found))
"""
    done = python(code, model_folder, EXAMPLE)
    assert done.stdout == "0.0\n", done.stderr


def test_a_retrained_folder_gives_the_old_answer_or_a_refusal(model_folder, mine):
    used, unused = softsim.load(mine), softsim.load(mine)
    before, pickled = used.score(*PAIR), pickle.dumps(used)
    cli("train", EXAMPLE, "--model", mine, "--out", mine, "--scale", 0, 100)
    assert used.score(*PAIR) == before
    for stale in (unused, pickle.loads(pickled)):
        with pytest.raises(softsim.SoftsimError, match="changed since it was loaded"):
            stale.score(*PAIR)
    shutil.rmtree(mine)
    assert used.score(*PAIR) == before


def test_a_file_written_over_is_noticed(mine):
    model = softsim.load(mine)
    model.score(*PAIR)
    with (mine / "systems/classic/linear.npy").open("r+b") as file:
        file.seek(-8, os.SEEK_END)
        file.write(np.float64(9).tobytes())
    with pytest.raises(softsim.SoftsimError, match="changed since it was loaded"):
        model.score(*PAIR)


def test_training_loses_no_other_system_and_no_file(model_folder, mine, tmp_path, monkeypatch):
    whole = shutil.copytree(model_folder, tmp_path / "whole", copy_function=os.link)
    assert "would be lost: system1" in refused("train", EXAMPLE, "--model", whole, "--out", whole)
    write_model = saving.write_model
    monkeypatch.setattr(
        saving, "write_model", lambda *given: (write_model(*given), (mine / "notes").touch())
    )
    assert "not a model's" in refused("train", EXAMPLE, "--model", whole, "--out", mine)
    assert (mine / "notes").exists() and sorted(tmp_path.iterdir()) == [mine, whole]


def test_a_full_disk_in_training_is_named(mine, tmp_path):
    shutil.copytree(mine, tmp_path / "copy", copy_function=shutil.copyfile)
    command = ["softsim", "train", EXAMPLE, "--model", tmp_path / "copy", "-o", tmp_path / "new"]
    done = subprocess.run(
        command,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    assert "the disk is full" in done.stderr and not list(tmp_path.glob("*new*"))


def test_it_scores_where_no_folder_can_hold_compiled_code(model_folder):
    code = """
import sys, softsim, numba.core.caching as caching
def refuse(self): raise PermissionError
caching._CacheLocator.ensure_cache_path = refuse
print(softsim.load(sys.argv[1]).score(["an owl"], ["an owl"])[0])
"""
    done = python(code, model_folder)
    assert done.stdout == "5.0\n", done.stderr


def test_a_long_svr_fit_warns_shows_progress_and_can_be_stopped(model_folder, tmp_path):
    rng = np.random.default_rng(0)
    words = rng.choice(list("bcdefghi"), (2, 12_000, 5))
    table = pd.DataFrame({f"text{n + 1}": map(" ".join, words[n]) for n in (0, 1)})
    table.assign(rating=rng.random(12_000)).to_csv(tmp_path / "p.csv", index=False)
    flags = ["--model", model_folder, "--system", "lex_only", "-o", tmp_path / "m"]
    with subprocess.Popen(
        ["softsim", "train", tmp_path / "p.csv", *flags],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        said = [process.stderr.readline() for _ in range(3)]
        process.send_signal(signal.SIGINT)
        rest = process.stderr.read()
    assert "warning: lex_only fits an SVR" in said[1] and said[2] == "Fit 1 of 6\n"
    assert rest.strip() == "Aborted!" and not (tmp_path / "m").exists()
