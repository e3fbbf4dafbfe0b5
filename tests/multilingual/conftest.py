import pytest

import softsim
from softsim.neural.hub import HubUnreachableError


@pytest.fixture(scope="session")
def multilingual():
    """On its real encoder, which the first use downloads."""
    model = softsim.load(None, system="multilingual")
    try:
        model.score("Eine Eule", "Ein Vogel")
    except HubUnreachableError as error:
        pytest.skip(f"the pretrained model cannot be had: {error.cause}")
    return model


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
