"""Fetching a model, from a hub of our own on loopback."""

import hashlib
import json
import os
import subprocess
import sys

import pandas as pd
import pytest

from softsim.tables.pairs.read import read_pairs
from tests.helpers import closed_address, serving

COMMIT = "a" * 40
FILES = {
    "config.json": b'{"model_type": "bert"}',
    "modules.json": b"[]",
    "1_Pooling/config.json": b'{"pooling_mode": "cls"}',
    "model.safetensors": b"weights",
    "pytorch_model.bin": b"the same weights again",
}
# Prints, for each try, the files that arrived or the error.
FETCH = """
import sys
from softsim.core.errors import SoftsimError
from softsim.neural.hub import find_model
from softsim.neural.spec import EncoderSpec
for name in sys.argv[1:]:
    try:
        folder = find_model(EncoderSpec(model=name)).folder
        print(*sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*.*")))
    except SoftsimError as error:
        print(type(error).__name__, error)
"""
WHOLE = "1_Pooling/config.json config.json model.safetensors modules.json"


def with_hub(address, home, *arguments, **more):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    hub = {"HF_ENDPOINT": address.rstrip("/"), "HF_HOME": str(home), **more}
    hub["HF_HUB_DISABLE_TELEMETRY"] = "1"
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=clean | hub, capture_output=True, text=True)


def hub_of(failures):
    """`failures` has, by a file's name, the statuses that it is answered with before it is sent."""

    def answer(path):
        path = path.partition("?")[0]
        if "/tree/" in path:
            listed = [
                {"type": "file", "path": name, "size": len(body), "oid": etag(body)}
                for name, body in FILES.items()
            ]
            return 200, json.dumps(listed).encode()
        if path.startswith("/api/models/"):
            names = [{"rfilename": name} for name in FILES]
            return 200, json.dumps({"id": "some/tiny", "sha": COMMIT, "siblings": names}).encode()
        name = path.partition(f"/resolve/{COMMIT}/")[2]
        if failures.get(name):
            return failures[name].pop(0), b""
        return 200, FILES[name], {"ETag": f'"{etag(FILES[name])}"', "X-Repo-Commit": COMMIT}

    return answer


def etag(body):
    return hashlib.sha1(body).hexdigest()


def test_a_refusal_is_an_error_and_the_next_run_asks_again(tmp_path):
    failures = {"modules.json": [403] * 10}
    with serving(hub_of(failures)) as address:
        refused = with_hub(address, tmp_path, "-c", FETCH, "some/tiny").stdout
        offline = with_hub(address, tmp_path, "-c", FETCH, "some/tiny", HF_HUB_OFFLINE="1").stdout
        failures.clear()
        again = with_hub(address, tmp_path, "-c", FETCH, "some/tiny").stdout
    assert refused.startswith("SoftsimError cannot get the model some/tiny") and "403" in refused
    assert "cannot get the model" in offline and again.strip() == WHOLE


def test_a_busy_hub_is_asked_again_and_what_it_sent_serves_without_it(tmp_path):
    failures = {"model.safetensors": [503]}
    own = {"SENTENCE_TRANSFORMERS_HOME": str(tmp_path / "own")}
    with serving(hub_of(failures)) as address:
        done = with_hub(address, tmp_path, "-c", FETCH, "sentence-transformers/tiny", **own)
    assert done.stdout.strip() == WHOLE and failures == {"model.safetensors": []}, done.stderr
    # As in sentence-transformers, a name with no owner is one of its own models.
    done = with_hub(closed_address(), tmp_path / "empty", "-c", FETCH, "tiny", **own)
    assert done.stdout.strip() == WHOLE


def test_a_whole_commit_needs_no_client_and_a_lost_file_is_fetched_again(tmp_path):
    fetch = FETCH.replace("model=name", f"model=name, revision={COMMIT!r}")
    fetch += "print('huggingface_hub.hf_api' in sys.modules)"
    with serving(hub_of({})) as address:

        def fetched():
            return with_hub(address, tmp_path, "-c", fetch, "some/tiny").stdout.splitlines()

        assert (fetched(), fetched()) == ([WHOLE, "True"], [WHOLE, "False"])
        next(tmp_path.rglob("1_Pooling/config.json")).unlink()
        assert fetched() == [WHOLE, "True"]


def test_with_no_network_the_error_names_the_model_its_size_and_a_way_on(tmp_path):
    done = with_hub(closed_address(), tmp_path, "-m", "softsim", "score", "a", "b")
    assert done.returncode == 2 and done.stderr.count("\n") == 1
    assert "sentence-transformers/all-MiniLM-L6-v2, 91 MB" in done.stderr
    assert "--system char_tfidf" in done.stderr


def test_only_a_hub_that_gives_no_answer_is_unreachable(tmp_path):
    """The tests of the shipped systems skip for that error, and for no other."""
    with serving(lambda _: (404, b"")) as address:
        unknown = with_hub(address, tmp_path, "-c", FETCH, "some/tiny", "./no/folder").stdout
    silent = with_hub(closed_address(), tmp_path, "-c", FETCH, "some/tiny").stdout
    assert [line.split()[0] for line in unknown.splitlines()] == ["SoftsimError"] * 2
    assert "neither a folder nor a hub name" in unknown
    assert silent.startswith("HubUnreachableError cannot get the model some/tiny")


@pytest.mark.parametrize(("chosen", "expected"), [(None, "1"), ("0", "0")])
def test_the_runtimes_telemetry_is_off_unless_the_user_has_chosen(chosen, expected):
    code = "import os, sys, softsim.neural.loading;"
    code += "print('onnxruntime' in sys.modules, os.environ['ORT_DISABLE_TELEMETRY'])"
    environment = {name: value for name, value in os.environ.items() if "ORT_" not in name}
    if chosen:
        environment["ORT_DISABLE_TELEMETRY"] = chosen
    said = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert said.split() == ["False", expected]


def test_a_data_set_is_fetched_by_name(tmp_path):
    table = pd.DataFrame({"sentence1": ["сова"], "sentence2": ["лис"], "score": [0.5]}).to_parquet()
    names = ["README.md", "data/train-00000-of-00001.parquet", "data/test-00000-of-00001.parquet"]
    info = {"id": "some/set", "sha": "a" * 40, "siblings": [{"rfilename": name} for name in names]}

    def answer(path):
        if path.startswith("/api/datasets/some/set"):
            return 200, json.dumps(info).encode()
        return (
            (200, table, {"ETag": '"e"', "X-Repo-Commit": "a" * 40})
            if names[1] in path
            else (404, b"")
        )

    code = "from softsim.study.sets.translations import download_dataset as get;"
    code += "print(*get('some/set', 'train'))"
    with serving(answer) as address:
        done = with_hub(address, tmp_path, "-c", code)
    assert done.returncode == 0, done.stderr
    path, revision = done.stdout.split()
    assert revision == "a" * 40 and read_pairs(tmp_path / path).pairs == [("сова", "лис")]
