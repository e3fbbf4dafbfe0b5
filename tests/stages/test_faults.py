"""After each fault: one clear error, no output that looks whole, and a next run that recovers."""

import json
import resource
import shutil
import subprocess
import time

import pytest
import yaml

from softsim.core.checksum import sha256
from softsim.core.packaged import SAMPLE_DUMP, gensim_file
from softsim.study.create import copy_pipeline
from tests.helpers import ROOT, closed_address


def one_error(output):
    assert output.count("error: ") == 1 and "Traceback" not in output, output
    return output


def started(study):
    """The corpus stage, once it has begun to write."""
    process = subprocess.Popen(
        ["python", "-m", "stages.corpus"], cwd=study.folder, stderr=subprocess.PIPE, text=True
    )
    while not list(study.folder.glob("data/.partial/*/*")):
        assert process.poll() is None
        time.sleep(0.005)
    return process


def no_output(study):
    return not (study.folder / "data/corpus").exists() and not (study.folder / "metrics").exists()


def recovers(study):
    study.stage("corpus")
    return study.json("metrics/corpus.json")["pages"] == 206 and not list(
        study.folder.glob("data/.partial/*")
    )


def test_a_kill_in_mid_stage(fresh):
    fresh.set({"compute.jobs": 1})
    process = started(fresh)
    process.kill()
    process.communicate()
    assert no_output(fresh) and recovers(fresh)


def test_a_full_disk(fresh):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    assert "the disk is full" in one_error(fresh.stage("corpus", ok=False, preexec_fn=limit))
    assert no_output(fresh) and recovers(fresh)


def test_a_cut_dump_and_a_wrong_checksum(fresh, write):
    whole = gensim_file(SAMPLE_DUMP)
    dump = write("dump.bz2", whole.read_bytes()[:-10])
    fresh.set({"corpus.source": str(dump)})
    assert "dump.bz2: the file is cut short" in one_error(fresh.stage("corpus", ok=False))
    fresh.set({"corpus.sha256": sha256(whole)})
    assert "wrong checksum" in one_error(fresh.stage("corpus", ok=False))
    assert no_output(fresh)
    shutil.copy(whole, dump)
    assert recovers(fresh)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("params.yaml", "min_words: 200", "min_words: 100"), ("softsim/text/tokens.py", "\n", "\n\n")],
)
def test_an_edit_during_a_stage_fails_it(fresh, name, old, new):
    process, path = started(fresh), fresh.folder / name
    path.write_text(path.read_text().replace(old, new, 1))
    assert "changed while the stage ran" in one_error(process.communicate()[1])
    assert process.returncode == 2 and no_output(fresh)


def test_a_diverging_rbm_saves_nothing(study):
    study.set({"rbm.rate": 5.0})
    assert "at rate 5 " in one_error(study.run("dvc", "repro", "--single-item", "rbm@2", ok=False))
    assert not (study.folder / "data/rbm/w2").exists()


def test_a_misspelt_param_stops_dvc(study):
    study.set({"svr.gama": 2})
    assert "svr.gama is not a setting. Did you mean gamma?" in study.run(
        "dvc", "repro", "-s", "train", ok=False
    )


def test_with_no_source_dvc_fails_and_names_the_sample(fresh):
    copy_pipeline(fresh.folder, {"mirrors": []})
    pinned = yaml.safe_load((ROOT / "data/sources.yaml").read_text())
    for source in pinned["sources"].values():
        source["archive_url" if "archive_url" in source else "base_url"] = closed_address()
    (fresh.folder / "data/sources.yaml").write_text(json.dumps(pinned))
    said = one_error(fresh.run("dvc", "repro", ok=False))
    assert "source wikipedia" in said and "refused" in said and "./run sample" in said
