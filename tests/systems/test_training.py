"""`softsim.train` and its command, from the labels to a model that works everywhere."""

import gc
import json
import multiprocessing
import pickle

import numpy as np
import pandas as pd
import pytest

import softsim
from softsim.neural.cross_encoder import CrossEncoder
from softsim.neural.network import Network
from softsim.systems.training import train
from tests.helpers import ROOT, cli, cli_json, refused

EXAMPLE = pd.read_csv(ROOT / "examples/pairs.csv")
TEXTS = EXAMPLE.text1, EXAMPLE.text2
YES = EXAMPLE.rating > 5
NEGATED = "The drug is safe for children.", "The drug is not safe for children."
THINGS = [
    "soup",
    "door",
    "road",
    "song",
    "film",
    "river",
    "garden",
    "engine",
    "lesson",
    "jacket",
    "bridge",
    "market",
]
TRAITS = ["warm", "open", "long", "clean", "famous", "narrow", "quiet"]
# Texts on one thing are a yes, whatever they say of it.
TOPICS = pd.DataFrame(
    [
        row
        for thing, other in zip(THINGS, THINGS[1:] + THINGS[:1], strict=True)
        for trait in TRAITS[len(thing) % 3 :: 3]
        for row in [
            (f"The {thing} is {trait}.", f"The {thing} is not {trait}.", "yes"),
            (f"The {thing} is {trait}.", f"The {other} is {trait}.", "no"),
        ]
    ],
    columns=["text1", "text2", "label"],
)


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text())


@pytest.fixture(scope="module")
def topical(shipped):
    said = []
    model = train(TOPICS.text1, TOPICS.text2, TOPICS.label, system="careful", say=said.append)
    return model, said


@pytest.fixture(scope="module")
def overlapping():
    """Yes/no labels that shared words predict."""
    rng, rows = np.random.default_rng(0), []
    for shared in rng.integers(6, size=80):
        words = [f"w{number}" for number in rng.choice(999, 12, replace=False)]
        yes = shared + rng.normal() > 2.5
        rows.append([" ".join(words[:6]), " ".join(words[6 - shared : 12 - shared]), yes])
    return pd.DataFrame(rows, columns=["text1", "text2", "label"])


def test_ratings_that_say_nothing_against_them_keep_negation_and_numbers(shipped):
    model = train(*TEXTS, EXAMPLE.rating, system="quick")
    assert not any(check.lost for check in model.report.checks.values())
    assert model.score(*NEGATED) < 6 and model.score("3 kg", "30 kg") < 6
    assert model.score("An owl", "An owl") == 10 and model.score("An owl", "") == 0


def test_labels_that_mark_topics_win_and_the_loss_is_named(topical):
    model, said = topical
    assert model.report.fitted == "correction" and model.report.checks["negation"].lost
    assert "negation (from 100%" in said[0] and "Your labels count against" in said[0]
    assert model.score(*NEGATED) > 0.5 > model.score("The tea is hot.", "The sand is hot.")


def test_a_corrected_system_explains_itself_and_is_symmetric(topical):
    model, _ = topical
    why = model.explain(*NEGATED)
    assert set(why.contributions) == {"meaning", "roles", "facts", "baseline", "inference"}
    assert why.base + sum(why.contributions.values()) == pytest.approx(why.score, abs=1e-4)
    assert model.score(*NEGATED) == model.score(*NEGATED[::-1]) == pytest.approx(why.score, 1e-5)


def test_a_correction_reads_blank_long_and_foreign_texts_whatever_their_neighbours(topical):
    model, _ = topical
    long = " ".join(f"The {thing} is {trait}." for thing in THINGS for trait in TRAITS[:3])
    pairs = [("", "An owl"), (long, long.replace("open", "shut")), ("Сова", "Лиса"), NEGATED]
    together = model.score(*zip(*pairs, strict=True))
    assert together[0] == 0 and ((together >= 0) & (together <= 1)).all()
    assert together == pytest.approx([model.score(*pair) for pair in pairs], abs=1e-4)


def test_the_check_is_in_the_language_of_the_pairs():
    places = ["im Garten", "in der Küche", "am Bahnhof", "vor der Schule", "auf der Straße"]
    texts1 = [f"Der Hund schläft heute {place}." for place in places] * 2
    texts2 = [text.replace("schläft", "döst") for text in texts1[:5]] + ["Wir kochen gern."] * 5
    model = train(texts1, texts2, [1] * 5 + [0] * 5, system="token_cosine")
    assert model.report.language_of_checks == "de"


def test_the_states_cost_no_second_run_of_a_model(topical, shipped, monkeypatch):
    runs = []
    for kind, method in ((Network, "run"), (CrossEncoder, "outputs")):
        original = getattr(kind, method)
        monkeypatch.setattr(
            kind, method, lambda *given, run=original: runs.append(1) or run(*given)
        )
    shipped.score("Owls hunt.", "Owls sleep.")
    untrained = len(runs)
    topical[0].score("Owls hunt.", "Owls sleep.")
    assert len(runs) == 2 * untrained > 0


def test_a_saved_correction_keeps_its_recipe_and_trains_again(topical, tmp_path, write):
    model, _ = topical
    model.save(tmp_path / "first")
    assert softsim.load(tmp_path / "first").score(*NEGATED) == model.score(*NEGATED)
    assert manifest(tmp_path / "first")["format"] == 4
    saved = manifest(tmp_path / "first")["contents"]["systems"]["careful"]
    start = manifest(ROOT / "softsim/heads")["contents"]["systems"]["careful"]
    assert (saved["candidates"], saved["languages"]) == (start["candidates"], ["en"])
    assert saved["duplicates"] == pytest.approx(start["duplicates"] / 5)

    rows = write("rows.csv", f"text\n{NEGATED[1]}\nOwls hunt mice.\n")
    cli("index", rows, "--model", tmp_path / "first", "-o", tmp_path / "index")
    found = softsim.Index.load(tmp_path / "index").search(NEGATED[0])
    assert found.score.iloc[0] == pytest.approx(model.score(*NEGATED), abs=1e-5)

    ratings = np.where(TOPICS.label == "yes", 90, 10) + np.arange(len(TOPICS)) % 3
    again = train(TOPICS.text1, TOPICS.text2, ratings, model=model, threshold_only=True)
    assert again.score(*NEGATED) > 50 > again.score("The tea is hot.", "The sand is hot.")


def test_a_model_that_was_never_saved_reaches_workers_and_outlives_its_pickle(overlapping):
    model = train(*overlapping.T.values, system="token_cosine")
    pair, pickled = ("a b c", "a b d"), pickle.dumps(model)
    score = model.score(*pair)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert pool.apply(model.score, pair) == score
    del model
    gc.collect()
    assert pickle.loads(pickled).score(*pair) == score


def test_threshold_only_keeps_every_score_and_adds_a_decision(shipped, tmp_path, write):
    path = write("labels.csv", EXAMPLE.assign(rating=YES).to_csv(index=False))
    flags = ["--system", "quick", "--threshold-only", "-o", tmp_path / "m"]
    found = cli_json("train", path, *flags)
    cli("score", path, "--model", tmp_path / "m", "-o", tmp_path / "scored.csv")
    scored = pd.read_csv(tmp_path / "scored.csv")
    before = shipped.score(*TEXTS, system="quick")
    assert found["fitted"] == "calibration" and 1 < found["threshold"] < 5
    assert scored.iloc[:, -1].to_numpy() == pytest.approx(before, abs=1e-5)
    assert (scored.softsim_decision == (before >= found["threshold"])).all()


def test_threshold_only_can_give_a_probability_in_the_same_order(overlapping):
    texts1, texts2, yes = overlapping.T.values
    before = softsim.load(None).score(texts1, texts2)
    kept = train(texts1, texts2, yes, system="char_tfidf", threshold_only=True, precision=0.9)
    assert (kept.score(texts1, texts2) == before).all()
    assert yes[before >= kept.report.threshold].mean() >= 0.9
    curve = train(texts1, texts2, yes, system="char_tfidf", threshold_only=True, probability=True)
    after = curve.score(texts1, texts2)
    assert (np.diff(after[np.argsort(before)]) >= 0).all()
    assert after.mean() == pytest.approx(yes.mean(), abs=0.02)


def test_with_no_gain_it_says_so_and_keeps_the_order(model_folder, model, tmp_path, write):
    # Each pair has opposite ratings, so there is nothing to learn.
    both = pd.concat([EXAMPLE, EXAMPLE.assign(rating=10 - EXAMPLE.rating)])
    path = write("noise.csv", both.to_csv(index=False))
    done = cli("train", path, "--model", model_folder, "-o", tmp_path / "m")
    assert "shows no gain" in done.stderr and "only its calibration" in done.stdout
    after = softsim.load(tmp_path / "m").score(*TEXTS)
    assert (np.diff(after[np.argsort(model.score(*TEXTS))]) >= 0).all()


@pytest.mark.parametrize("options", [{"from_scratch": True}, {"system": "lex_only"}])
def test_a_refit_is_saved_as_earlier_releases_read_it(model_folder, tmp_path, options):
    found = train(*TEXTS, EXAMPLE.rating, model=model_folder, out=tmp_path / "m", **options)
    (saved,) = manifest(tmp_path / "m")["contents"]["systems"].values()
    assert found.report.fitted == "refit" and saved["trained_on"] == {"labelled pairs": 40}
    assert manifest(tmp_path / "m")["format"] == 3 and not {"corrections", "threshold"} & set(saved)


def test_the_same_pairs_again_redo_the_correction_and_others_add_one(model_folder):
    def corrections(model):
        return manifest(model.folder)["contents"]["systems"]["classic"]["corrections"]

    said = []
    first = train(*TEXTS, EXAMPLE.rating, model=model_folder)
    same = train(*TEXTS, EXAMPLE.rating, model=first)
    other = train(*TEXTS, EXAMPLE.rating**2, model=first, say=said.append)
    assert [corrections(each) for each in (first, same, other)] == [1, 1, 2]
    assert same.score(*TEXTS) == pytest.approx(first.score(*TEXTS), abs=1e-6)
    assert "flatters" in said[0]


def test_missing_labels_are_counted_and_an_index_may_repeat(overlapping):
    frame = overlapping.astype({"label": "boolean"}).set_axis([7] * 80)
    frame.iloc[:3, 2] = pd.NA
    said = []
    model = train(frame.text1, frame.text2, frame.label, system="token_cosine", say=said.append)
    assert model.report.unrated == 3 and said[0] == "Unrated pairs left out: 3"
    assert model.report.scores["token_cosine, cross-validated"].n == 77


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"gold": [1] * 40}, "every label is 1"),
        ({"gold": [None] * 40}, "0 rated pairs are too few"),
        ({"gold": YES[:39]}, "gold has 39 labels"),
        ({"gold": ["good", "bad"] * 20}, "found 'good'"),
        ({"gold": [np.inf, 1, 2, 3] * 10}, "found 'inf'"),
        ({"gold": EXAMPLE}, "gold is a DataFrame"),
        ({"gold": YES[::-1]}, "in different orders"),
        ({"texts2": [None] * 40}, r"texts2\[0\] is None"),
        ({"scale": (0, 5)}, "outside the scale 0..5"),
        ({"probability": True}, "needs yes/no labels"),
        ({"gold": YES, "precision": 2}, "precision is 2"),
        ({"gold": YES, "threshold_only": True}, "no better than chance"),
        ({"threshold_only": True, "from_scratch": True}, "one of the two"),
        ({"folds": 41}, "too few for 41 folds"),
        ({"system": "minilm"}, "is an encoder"),
    ],
)
def test_bad_input_gets_one_error_and_writes_nothing(changes, cause, tmp_path):
    given = {"texts1": TEXTS[0], "texts2": TEXTS[1], "gold": EXAMPLE.rating, "system": "char_tfidf"}
    with pytest.raises(softsim.SoftsimError, match=cause):
        train(**given | changes, out=tmp_path / "m")
    assert not list(tmp_path.iterdir())


def test_the_command_refuses_one_class(write, tmp_path):
    path = write("one.csv", EXAMPLE.assign(rating="yes").to_csv(index=False))
    assert "all the same" in refused("train", path, "-o", tmp_path / "m")


def test_save_replaces_no_other_files(write, tmp_path):
    notes = write("mine/notes.txt", "keep")
    with pytest.raises(softsim.SoftsimError, match="not a model's"):
        softsim.load(None).save(tmp_path / "mine")
    assert notes.read_text() == "keep"
