import json
import os
import shutil
import sys

import numpy as np
import pytest

import softsim
from softsim.core.errors import SoftsimError
from softsim.measures.meaning import reading
from softsim.neural import bert, cache, with_torch
from softsim.neural.bert import Bert
from softsim.neural.hub import find_model
from softsim.neural.loading import load_cross_encoder, load_encoder, load_word_encoder
from softsim.neural.network import Network
from softsim.neural.spec import KNOWN, EncoderSpec, with_pin
from softsim.neural.with_torch import TorchSentenceModel, has_gpu
from softsim.study.sets.translations import STSB_COLUMNS, check_aligned, crossed
from softsim.tables.pairs.read import read_pairs
from tests.helpers import cli, unpacked

pytest.importorskip("sentence_transformers", reason="the encoders extra is not installed")
from tests.tiny_models import KINDS, tiny_classifier, tiny_model

LONG = "owls hunt mice " * 20
TEXTS = ["owls hunt", "the fox sleeps in the rain", "rain", "", LONG]


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return {kind: str(tiny_model(folder / kind, kind)) for kind in KINDS}


def vectors(encoder, texts):
    found = encoder.encode(texts)
    return np.array([found[text].vector for text in texts])


@pytest.mark.parametrize("prompt", [None, "the "])
@pytest.mark.parametrize("kind", KINDS)
def test_vectors_equal_those_of_sentence_transformers(models, kind, prompt):
    from sentence_transformers import SentenceTransformer

    encoder = load_encoder(EncoderSpec(model=models[kind], prompt=prompt))
    expected = SentenceTransformer(models[kind]).encode(TEXTS, prompt=prompt)
    assert vectors(encoder, TEXTS) == pytest.approx(expected, abs=1e-5)
    assert encoder.describe()["dimensions"] == expected.shape[1]
    needs_torch = has_gpu() or kind in ("static", "distilbert", "gte")
    assert isinstance(encoder.model, TorchSentenceModel) == needs_torch


@pytest.mark.parametrize("architecture", ["Bert", "Roberta", "Electra"])
@pytest.mark.parametrize(("precision", "tolerance"), [("float32", 1e-4), ("int8", 0.15)])
def test_a_classifier_equals_that_of_transformers(tmp_path, architecture, precision, tolerance):
    import torch

    oracle = tiny_classifier(tmp_path / "model", architecture)
    spec = EncoderSpec(model=str(tmp_path / "model"))
    model = load_cross_encoder(spec, precision, cache=tmp_path / "cache")
    assert isinstance(model._network.layers, Bert) == (architecture != "Electra")
    pairs = [("owls hunt", text) for text in TEXTS]
    logits, states = model.outputs(pairs)
    for row, pair in enumerate(pairs):
        tokens = model._network.tokeniser.encode_pair(*pair)
        ids, types = torch.tensor([tokens.ids]), torch.tensor([tokens.types])
        with torch.no_grad():
            expected = oracle(input_ids=ids, token_type_ids=types, output_hidden_states=True)
        *_, before_last, last = expected.hidden_states
        state = torch.cat([last[0, 0], before_last[0].mean(dim=0)])
        assert logits[row] == pytest.approx(expected.logits[0, [1, 2, 0]].numpy(), abs=tolerance)
        assert states[row] == pytest.approx(state.numpy(), abs=tolerance)
        assert np.ptp(logits[row]) > 0.2
    assert np.array_equal(model.outputs(pairs)[1], states)
    assert np.array_equal(model.logits(pairs), logits)
    assert model.outputs([])[1].shape == (0, 64)


def test_truncation_follows_the_sentence_config_and_is_counted(models):
    encoder = load_encoder(EncoderSpec(model=models["mean"]))
    found = encoder.encode([LONG, "owls " * 10, "owls " * 11], tokens=True)
    assert {len(text): each.truncated for text, each in found.items()} == {
        50: False,
        55: True,
        300: True,
    }
    assert (encoder.model.limit, encoder.truncated, len(found[LONG].tokens)) == (12, 2, 10)


@pytest.mark.parametrize("kind", ["mean", "distilbert"])
def test_a_vector_does_not_depend_on_its_batch(models, kind):
    encoder = load_encoder(EncoderSpec(model=models[kind]))
    assert vectors(encoder, ["rain"])[0] == pytest.approx(
        vectors(encoder, ["rain", LONG])[0], abs=1e-5
    )


def test_eight_bit_numbers_do_not_depend_on_the_batch_in_any_digit(models, tmp_path):
    texts = ["owls hunt mice", "the fox sleeps", "rain in rain", "a : to", "rain", "", LONG]
    encoder = load_encoder(EncoderSpec(model=models["mean"]), "int8")
    alone = [vectors(encoder, [text])[0] for text in texts]
    assert np.array_equal(vectors(encoder, texts), alone)
    tiny_classifier(tmp_path, "Roberta")
    model = load_cross_encoder(EncoderSpec(model=str(tmp_path)))
    pairs = [(first, second) for first in texts for second in texts]
    alone = [np.hstack(model.outputs([pair]))[0] for pair in pairs]
    assert np.array_equal(np.hstack(model.outputs(pairs)), alone)


def test_a_graph_is_written_once_for_its_weights_and_its_code(tmp_path, monkeypatch):
    monkeypatch.setenv("SOFTSIM_CACHE", str(tmp_path / "cache"))
    spec = EncoderSpec(model=str(tmp_path / "model"))

    def logits_and_graphs():
        network = Network(find_model(spec), eight_bit=True, classify=True)
        (found,) = network.run([network.tokeniser.encode_pair("owls hunt", "rain")])
        return found[:3].tolist(), len(list((tmp_path / "cache/graphs").iterdir()))

    model = tiny_classifier(tmp_path / "model", "Bert")
    logits, _ = logits_and_graphs()
    with monkeypatch.context() as patch:
        patch.delattr(bert.Graph, "write")
        assert logits_and_graphs() == (logits, 1)
    monkeypatch.setattr(bert, "sha256", lambda path: f"edited {path.name}")
    assert logits_and_graphs() == (logits, 2)
    model.classifier.bias.data += 1
    model.save_pretrained(tmp_path / "model")
    assert logits_and_graphs() == (pytest.approx(np.add(logits, 1), abs=1e-5), 3)


def test_half_precision_weights_are_read_and_a_cut_file_is_named(tmp_path):
    tiny_classifier(tmp_path / "whole", "Bert").half().save_pretrained(tmp_path / "half")
    shutil.copy(tmp_path / "whole/tokenizer.json", tmp_path / "half")

    def logits(name):
        spec = EncoderSpec(model=str(tmp_path / name))
        return load_cross_encoder(spec, "float32").logits([("owls hunt", "rain")])

    assert logits("half") == pytest.approx(logits("whole"), abs=0.01)
    shutil.copytree(tmp_path / "whole", tmp_path / "cut")
    os.truncate(tmp_path / "cut/model.safetensors", 9000)
    with pytest.raises(SoftsimError, match=r"model\.safetensors: cannot read the model's weights"):
        logits("cut")


def test_only_new_texts_are_encoded_and_the_prompt_is_in_the_key(models, tmp_path):
    def encoded(texts, **options):
        encoder = load_encoder(EncoderSpec(model=models["mean"], **options), cache=tmp_path)
        return vectors(encoder, texts), encoder.encoded

    first, count = encoded(["rain", "owls", "rain"])
    again, more = encoded(["rain", "owls", "fox"])
    assert (count, more) == (2, 1) and np.array_equal(first[:2], again[:2])
    assert encoded(["rain"], prompt="query: ")[1] == 1


def test_an_interrupted_run_resumes(models, tmp_path, monkeypatch):
    texts = [f"owls {n}" for n in range(600)]
    encoder = load_encoder(EncoderSpec(model=models["static"]), cache=tmp_path)
    work = encoder.model.encode
    monkeypatch.setattr(
        encoder.model, "encode", lambda *given: sys.exit() if encoder.encoded else work(*given)
    )
    with pytest.raises(SystemExit):
        encoder.encode(texts)
    monkeypatch.undo()
    resumed = load_encoder(EncoderSpec(model=models["static"]), cache=tmp_path)
    assert len(resumed.encode(texts)) == 600 and resumed.encoded == 600 - encoder.encoded < 600


def test_a_models_own_code_runs_only_on_the_users_say_so(tmp_path, monkeypatch):
    folder = tiny_model(tmp_path / "own", "mean")
    config = json.loads((folder / "config.json").read_text())
    config |= {
        "model_type": "own",
        "auto_map": {"AutoConfig": "own.Config", "AutoModel": "own.Model"},
    }
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(SoftsimError, match=r"runs code of its own.*trust_remote_code"):
        load_encoder(EncoderSpec(model=str(folder)))
    assert not (tmp_path / "ran").exists()


def test_a_missing_extra_says_how_to_install_it(models, monkeypatch):
    monkeypatch.setattr(with_torch, "find_spec", lambda _: None)
    assert load_encoder(EncoderSpec(model=models["mean"])).encode(["owls"])
    with pytest.raises(SoftsimError, match=r"pip install.*\[encoders\]"):
        load_encoder(EncoderSpec(model=models["distilbert"], prompt="not loaded yet"))


def test_a_dense_layer_with_a_residual_gives_the_vectors_of_sentence_transformers(models, tmp_path):
    from sentence_transformers import SentenceTransformer
    from sentence_transformers.sentence_transformer.modules import Dense

    oracle = SentenceTransformer(models["mean"])
    oracle.append(Dense(16, 16, use_residual=True))
    oracle.save(str(tmp_path), create_model_card=False)
    found = vectors(load_encoder(EncoderSpec(model=str(tmp_path))), TEXTS)
    assert found == pytest.approx(oracle.encode(TEXTS), abs=1e-5)


def test_cached_logits_are_computed_again_when_the_code_changes(tmp_path, monkeypatch):
    tiny_classifier(tmp_path / "model", "Bert")
    spec, runs, run = EncoderSpec(model=str(tmp_path / "model")), [], Network.run
    monkeypatch.setattr(Network, "run", lambda *given: runs.append(1) or run(*given))

    def runs_so_far():
        load_cross_encoder(spec, cache=tmp_path / "cache").logits([("owls hunt", "rain")])
        return len(runs)

    assert (runs_so_far(), runs_so_far()) == (1, 1)
    monkeypatch.setattr(cache, "sha256", lambda path: f"edited {path.name}")
    assert runs_so_far() == 2


def test_a_model_is_loaded_once_whoever_uses_it_and_its_entry_sets_its_precision(models):
    spec = EncoderSpec(model=models["mean"])
    assert load_encoder(spec, "int8").model is load_word_encoder(spec)
    exact, rounded = vectors(load_encoder(spec), TEXTS), vectors(load_encoder(spec, "int8"), TEXTS)
    assert 1e-4 < np.abs(exact - rounded).max() < 0.2
    asked_for = spec.model_copy(update={"precision": "int8"})
    assert np.array_equal(vectors(load_encoder(asked_for), TEXTS), rounded)


def test_an_encoders_folder_is_a_system(models, write):
    a, b = vectors(load_encoder(EncoderSpec(model=models["mean"])), ["owls hunt", "rain"])
    cosine = a @ b / np.linalg.norm(a) / np.linalg.norm(b)
    system = ("--system", models["mean"])
    assert float(cli("score", "owls hunt", "rain", *system).stdout) == pytest.approx(cosine, 1e-4)
    path = write("list.csv", "text\nowls hunt\n")
    cli("index", path, "-o", path.parent / "index", *system)
    assert softsim.Index.load(path.parent / "index").search("rain").score[0] == pytest.approx(
        cosine, 1e-4
    )


def test_translations_must_line_up(write):
    english = read_pairs(write("en.csv", "a,b,2.5\nc,d,5\ne,f,1\n"))

    def checked(text):
        other = read_pairs(path := write("uk.csv", "sentence1,sentence2,score\n" + text))
        check_aligned(english, other, path)
        return crossed(english, other, "uk", "test")

    sets = checked("A,B,0.5\nC,D,1\nE,F,0.2\n")
    firsts = {name.partition(".")[2]: pairs[0] for name, (pairs, _) in sets.items()}
    assert firsts == {
        "en-en": ("a", "b"),
        "uk-uk": ("A", "B"),
        "uk-en": ("A", "b"),
        "en-uk": ("a", "B"),
    }
    with pytest.raises(SoftsimError, match="line 3: row 2 does not line up"):
        checked("A,B,2.5\nE,F,1\nC,D,5\n")
    with pytest.raises(SoftsimError, match="row 3 does not line up"):
        checked("A,B,2.5\nC,D,5\n")


def test_a_real_encoder_gives_its_published_score(shared, shipped, tmp_path):
    test = read_pairs(unpacked(shared / "mirror/stsb/stsb-en-test.csv.xz", tmp_path), STSB_COLUMNS)
    encoder = load_encoder(with_pin(KNOWN["minilm_en"]))
    a, b = (vectors(encoder, side) for side in zip(*test.pairs, strict=True))
    assert softsim.evaluate(test.gold, (a * b).sum(axis=1)).spearman == pytest.approx(
        0.8203, abs=0.001
    )


def test_texts_that_are_read_ahead_are_each_encoded_once_and_read_as_if_alone(models, monkeypatch):
    model = load_word_encoder(EncoderSpec(model=models["mean"]))
    alone = {}
    for text in TEXTS:
        reader = reading.Reader(model, "en")
        reader.read([text])
        alone[text] = reader[text].states
    sizes, run = [], Network.run
    monkeypatch.setattr(Network, "run", lambda *given: sizes.append(len(given[1])) or run(*given))
    monkeypatch.setattr(reading, "_TEXTS_PER_CHUNK", 2)
    reader = reading.Reader(model, "en")
    for wanted in (TEXTS + TEXTS, TEXTS[::-1]):
        reader.read(wanted)
        assert all(np.array_equal(reader[text].states, alone[text]) for text in wanted)
    assert sizes == [2, 2, 1]
