import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.helpers import ROOT, SHARED, Study, install, stages_run

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Stages run as `python`, which must be this one.
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
os.environ.pop("SOFTSIM_MIRROR", None)
# The tests start hundreds of processes, two at a time. None should compile the code again,
# or keep a second BLAS thread waiting for a core.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_make_parametrize_id(val, argname):
    """Packed bytes hold the time, and both workers must give a test the same name."""
    return argname if isinstance(val, bytes) else None


def pytest_collection_modifyitems(items):
    """One worker builds the sample while the other runs the tests that do not need it."""
    items.sort(key=lambda item: ("sample" in item.fixturenames, "study" not in item.fixturenames))
    builder = [item for item in items if item.name == "test_sample_runs_from_an_installed_wheel"]
    items[:] = builder + [item for item in items if item not in builder]


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """The tests leave nothing in the user's cache."""
    os.environ["SOFTSIM_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def sample(tmp_path_factory):
    """The sample study, made by an installed wheel and built as `./run sample` does. Read-only."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "shared"
    study = Study(folder / "sample")
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
            subprocess.run([*pip, "-w", folder, ROOT], check=True)
            command = install(next(folder.glob("*.whl")), folder / "site")
            command("init", study.folder, "--sample")
            said = study.run(sys.executable, "-m", "stages.first_build")
            (folder / "ran.txt").write_text("\n".join(stages_run(said)))
            study.commit()
    assert (folder / "ran.txt").exists(), "the sample failed to build in an earlier test"
    return study


@pytest.fixture
def study(sample, tmp_path):
    """A finished copy of the sample, to change."""
    subprocess.run(["cp", "-a", sample.folder, tmp_path / "study"], check=True)
    yield Study(tmp_path / "study")
    shutil.rmtree(tmp_path / "study", ignore_errors=True)


@pytest.fixture(scope="session")
def model_folder(sample):
    return sample.folder / "data/model"


@pytest.fixture(scope="session")
def model(model_folder):
    import softsim

    return softsim.load(model_folder)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("the data in ../shared is absent")
    return SHARED


@pytest.fixture(scope="session")
def shipped():
    """`careful` and `quick` on their real models, which the first use downloads."""
    import softsim
    from softsim.neural.hub import HubUnreachableError

    model = softsim.load(None, system="careful")
    try:
        model.score("An owl", "A bird")
    except HubUnreachableError as error:
        pytest.skip(f"the pretrained models cannot be had: {error.cause}")
    return model


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
