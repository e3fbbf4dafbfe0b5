"""A cheaper system decides the pairs that it is sure of. A shown score is the system's own."""

import pytest

import softsim
from softsim.measures.inference import Inference
from softsim.search.request import Request
from softsim.systems.catalogue import HEADS, Catalogue
from softsim.systems.folder import SavedScreen, write_model

SURE = "A man is playing a guitar.", "A man plays a guitar."
UNSURE = "How do I activate my card?", "How do I get my card activated?"
UNLIKE = "The dog chased the cat.", "The cat chased the dog."


@pytest.fixture(scope="module")
def screened(shipped, tmp_path_factory):
    """`careful` with `quick` as its screen, and only `UNSURE` within the band."""
    heads = Catalogue(HEADS, "careful", False)
    middle = shipped.score(*UNSURE, system="quick")
    screen = SavedScreen(columns=heads.saved("quick").columns, band=[3.5, middle + 0.01])
    system = heads.saved("careful").model_copy(update={"screen": screen})
    folder = tmp_path_factory.mktemp("screened") / "model"
    screens = {"careful": heads.system("quick").head.regressor}
    contents = heads.contents.only({"careful": system})
    write_model(folder, contents, {"careful": heads.system().head}, {}, screens)
    return folder


@pytest.fixture
def inferred(monkeypatch):
    """The first text of each pair that the inference model gets."""
    texts, compare = [], Inference.compare

    def counted(measure, analysed, left, right):
        texts.extend(analysed.texts.written[place] for place in left)
        return compare(measure, analysed, left, right)

    monkeypatch.setattr(Inference, "compare", counted)
    return texts


def test_a_shown_score_is_the_systems_own(shipped, screened, inferred):
    found = softsim.dedupe([*UNLIKE, *SURE, *UNSURE], model=screened)
    assert found.group.tolist() == [0, 1, 2, 2, 4, 4] and inferred == [SURE[0], UNSURE[0]]
    expected = [shipped.score(*SURE), shipped.score(*UNSURE)]
    assert found.score[[3, 5]].tolist() == pytest.approx(expected, abs=1e-6)


def test_where_no_repeat_is_shown_only_the_band_is_asked_about(screened, inferred):
    kept = softsim.dedupe([*UNLIKE, *SURE, *UNSURE], model=screened, keep="first")
    assert kept.index.tolist() == [0, 1, 2, 4] and inferred == [UNSURE[0]]


def test_another_threshold_widens_the_band(screened, inferred):
    assert len(softsim.dedupe(UNLIKE, model=screened, keep="first", threshold=1)) == 1
    assert len(softsim.dedupe(SURE, model=screened, keep="first", threshold=5)) == 2
    assert inferred == [UNLIKE[1], SURE[0]]


def test_an_index_keeps_its_screen(shipped, screened, inferred, tmp_path):
    softsim.Index([UNLIKE[0], SURE[0]], model=screened).save(tmp_path / "index")
    index = softsim.Index.load(tmp_path / "index")
    assert index.lookup(UNLIKE[1]) is None and inferred == []
    assert index.lookup(SURE[1]).score == pytest.approx(shipped.score(*SURE), abs=1e-6)


def test_a_system_with_a_new_head_has_no_screen(screened):
    catalogue = Request(model=screened).method().catalogue
    saved = catalogue.saved("careful")
    assert saved.screen and saved.with_head(catalogue.system().head).screen is None
