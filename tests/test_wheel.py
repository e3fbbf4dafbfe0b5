"""What the wheel holds."""

import subprocess
import sys
from email import message_from_bytes
from pathlib import PurePosixPath
from zipfile import ZipFile

import pytest

from softsim import __version__
from softsim.core.checksum import files
from tests.helpers import ROOT

ABOUT = f"softsim-{__version__}.dist-info"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel"]
    subprocess.run([*build, "--directory", folder], cwd=ROOT, check=True)
    with ZipFile(next(folder.glob("*.whl"))) as opened:
        yield opened


def test_the_wheel_holds_every_file_of_the_package(wheel):
    """The build leaves out whatever .gitignore matches, and says nothing."""
    names = [path.relative_to(ROOT).as_posix() for path in files(ROOT / "softsim")]
    wanted = {name for name in names if "__pycache__" not in name}
    assert "softsim/search/stored/first_heads/manifest.json" in wanted
    assert wanted - set(wheel.namelist()) == set()


def test_the_wheel_states_the_terms_of_all_its_weights(wheel):
    metadata = message_from_bytes(wheel.read(f"{ABOUT}/METADATA"))
    assert metadata["License-Expression"] == "MIT AND CC-BY-SA-4.0"
    assert b"MIT" in wheel.read(f"{ABOUT}/licenses/LICENSE")
    terms = wheel.read(f"{ABOUT}/licenses/LICENSE-HEADS").decode()
    weights = [PurePosixPath(name) for name in wheel.namelist() if name.endswith(".npy")]
    assert weights
    for path in weights:
        # A model keeps its weights under systems/<name>/.
        model_folder, _, _ = str(path).rpartition("/systems/")
        assert model_folder and model_folder in terms
