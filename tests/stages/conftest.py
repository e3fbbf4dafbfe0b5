import pytest

from softsim.study.create import create_study
from tests.helpers import ROOT, Study


@pytest.fixture
def fresh(tmp_path):
    """The sample study, with nothing built."""
    create_study(tmp_path / "fresh", sample=True)
    return Study(tmp_path / "fresh")


@pytest.fixture
def params(write, monkeypatch):
    """The committed params.yaml, alone in the working directory."""
    path = write("params.yaml", (ROOT / "params.yaml").read_text())
    monkeypatch.chdir(path.parent)
    return path
