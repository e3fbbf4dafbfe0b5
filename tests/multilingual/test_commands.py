"""Which system a command takes for texts that are not English, and what it says."""

import io
import warnings

import pandas as pd
import pytest

import softsim
from softsim.systems.choice import LanguageWarning
from tests.helpers import cli, cli_json, refused
from tests.multilingual.cases import CASES

FIRST, PARAPHRASE, *_ = CASES["de"][1]
RATED = pd.DataFrame(
    [
        (first, other, gold)
        for first, *rest in CASES["de"]
        for other, gold in zip(rest, [5, 1, 2, 1], strict=True)
    ],
    columns=["text1", "text2", "rating"],
)
SWITCH = "Using multilingual, since the texts do not look like English."


def test_score_switches_once_for_the_whole_file(multilingual, write, caplog):
    done = cli("score", write("pairs.csv", RATED.to_csv(index=False)))
    assert caplog.text.count(SWITCH) == 1
    assert "scored by multilingual" in done.stderr
    scores = pd.read_csv(io.StringIO(done.stdout)).score
    assert scores.tolist() == pytest.approx(multilingual.score(RATED.text1, RATED.text2), abs=1e-5)


def test_explain_and_train_switch_too(multilingual, write):
    assert cli_json("explain", FIRST, PARAPHRASE)["system"] == "multilingual"
    rated = write("pairs.csv", RATED.to_csv(index=False))
    assert cli_json("train", rated, "--out", "mine")["system"] == "multilingual"
    assert softsim.load("mine").score(FIRST, PARAPHRASE) > 3


def test_a_stated_language_goes_before_the_guess(multilingual, shipped):
    kept = cli("explain", FIRST, PARAPHRASE, "--language", "en")
    assert "(careful)" in kept.stdout
    assert kept.stderr == ""
    assert cli_json("explain", "Hotel", "Motel", "--language", "de")["system"] == "multilingual"
    assert "not the code of a language" in refused("score", "a", "b", "--language", "German")


def test_names_stay_with_the_default(shipped):
    done = cli("explain", "Müller & Söhne GmbH", "Mueller und Soehne GmbH & Co. KG")
    assert "(careful)" in done.stdout


def test_a_named_english_system_warns_once(shipped, write):
    done = cli("score", write("pairs.csv", RATED.to_csv(index=False)), "--system", "quick")
    assert (
        done.stderr.count("warning: quick is made for en, and these texts seem to be in another")
        == 1
    )
    assert "scored by quick" in done.stderr


def test_an_english_system_in_python_warns_once(shipped):
    model = softsim.load(system="quick")
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        model.score("An owl hunts.", "A bird hunts.")
        assert not warned
        model.score(FIRST, PARAPHRASE)
        model.explain(FIRST, PARAPHRASE)
    assert [each.category for each in warned] == [LanguageWarning]


def test_dedupe_merges_repeats_and_keeps_look_alikes_apart(multilingual, write, caplog):
    rows = [
        "Wie kann ich meine Karte sperren?",
        "Wie kann ich meine Karte sperren lassen?",
        "Wie kann ich meine Karte entsperren?",
        "Ich möchte die Bestellung stornieren.",
        "Ich möchte die Bestellung nicht stornieren.",
        "Der Kunde hat den Händler verklagt.",
        "Der Händler hat den Kunden verklagt.",
    ]
    done = cli("dedupe", write("rows.csv", "\n".join(["text", *rows])))
    assert caplog.text.count(SWITCH) == 1
    groups = pd.read_csv(io.StringIO(done.stdout)).group
    assert groups[0] == groups[1]
    assert groups.nunique() == len(rows) - 1


def test_an_index_finds_a_row_from_another_language(multilingual, write):
    rows = ["Як заблокувати картку?", "Коли прибуде моя посилка?", "Де знайти мій рахунок?"]
    cli("index", write("rows.csv", "\n".join(["text", *rows])), "--out", "rows")
    found = cli("search", "rows", "When will my parcel arrive?", "--top", 1).stdout
    assert rows[1] in found
