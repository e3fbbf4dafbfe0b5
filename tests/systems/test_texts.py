"""What matters in a text counts, and what does not is no difference."""

import numpy as np
import pytest

import softsim
from softsim.measures.encoder import EncoderStates
from softsim.measures.registry import compute
from softsim.measures.setup import FeatureSettings, Setup
from softsim.neural.loading import load_encoder
from softsim.neural.spec import EncoderSpec
from softsim.text.batch import Batch
from tests.helpers import ROOT, cli
from tests.text.test_precise import DIFFERENT, SAME

TOPS = {"classic": 5, "char_tfidf": 1}


@pytest.mark.parametrize("system", TOPS)
def test_the_same_text_gets_the_top_and_blank_texts_the_bottom(model, system):
    pairs = [(text, text) for text in ("chair", "Why?", "👍", "?", "zzqx")]
    pairs += [("Hello, world!", "hello  world"), ("128GB", "128 GB"), ("ofﬁce", "office")]
    scores = model.score(*zip(*pairs, (" ", " "), strict=True), system=system)
    assert scores.tolist() == [TOPS[system]] * len(pairs) + [0]


def test_another_spelling_has_the_same_characters(model):
    scores = model.score(*zip(*SAME, strict=True), system="char_tfidf")
    assert scores == pytest.approx(1, abs=1e-6)


def test_another_sign_scores_clearly_lower(model_folder, tmp_path):
    """The sample's classic has seen only long texts, so it is refitted on short ones."""
    cli("train", ROOT / "examples/pairs.csv", "--model", model_folder, "-o", tmp_path / "m")
    pairs = [[f"The note says {text} today." for text in pair] for pair in DIFFERENT]
    model, sides = softsim.load(tmp_path / "m"), list(zip(*pairs, strict=True))
    assert model.score(*sides).max() < 8 and model.score(*sides, system="char_tfidf").max() < 0.9
    features = softsim.PairFeatures(model_folder, ["cues.numbers_unshared"])
    assert features.fit_transform(pairs).min() > 0


def test_the_first_papers_systems_keep_their_definitions(model):
    assert model.score(["👍"], ["👍"], system="system1")[0] == 0
    signs, same = model.score(["I use C++"] * 2, ["I use C#", "I use C++"], system="lex_only")
    assert signs == same < 5


def test_a_reversing_prefix_is_no_match(model):
    found = model.explain("activate my card", "deactivate my card")
    assert (found.unmatched1, found.unmatched2) == (["activate"], ["deactivate"])


def test_a_missing_apostrophe_still_negates(model_folder):
    features = softsim.PairFeatures(model_folder, ["cues.negation"])
    pairs = [("I dont want it", "I want it"), ("I dont want it", "I don't need it")]
    assert features.fit_transform(pairs).ravel().tolist() == [1, 0]


def test_another_script_is_noted(model_folder, write):
    path = write("p", "猫咪睡觉\t股票暴跌\nAn owl\tA fox\n")
    assert "try `multilingual`): 1" in cli("score", path, "--model", model_folder).stderr
    assert "multilingual" in cli("explain", "猫咪", "股票", "--model", model_folder).stderr


def test_an_english_encoder_finds_no_likeness_in_another_script(tmp_path):
    pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
    from tests.tiny_models import tiny_model

    spec = EncoderSpec(model=str(tiny_model(tmp_path / "m", "mean")))
    load_encoder(spec).save(tmp_path / "encoder")
    settings = FeatureSettings(rbm_code="centred", esa_top=1, matrix_threshold=1)
    pairs = [("猫咪睡觉", "股票暴跌"), ("😍", "😡"), ("猫咪睡觉", "猫咪暴跌"), ("ｏｗｌｓ", "owls")]
    found = compute([EncoderStates(Setup(tmp_path, "en", [], settings))], Batch(pairs, "en"))
    assert found["encoder.cosine"] == pytest.approx(np.array([0, 0, 0.5, 1]), abs=1e-5)
