"""Collections that are not in English."""

import json

import pytest

import softsim
from softsim.neural.hub import HubUnreachableError
from softsim.search.duplicates.differences import Differences
from softsim.search.request import Request
from softsim.systems.choice import LanguageWarning
from tests.helpers import cli, refused
from tests.search.test_match import table

GERMAN = [
    "Ich habe mein Passwort vergessen und komme nicht in mein Konto.",
    "Wo ist mein Paket geblieben?",
    "Kann ich bei Ihnen auch bar bezahlen?",
]
ASKED = "Wann kommt meine Lieferung endlich an?"


@pytest.fixture
def any_language(shipped, tmp_path, monkeypatch):
    try:
        shipped.score("Eine Eule", "Ein Vogel", system="multilingual")
    except HubUnreachableError as error:
        pytest.skip(f"the multilingual encoder cannot be had: {error.cause}")
    monkeypatch.chdir(tmp_path)


def test_dedupe_joins_german_paraphrases_and_keeps_look_alikes_apart(any_language):
    texts = [
        *("Ich will die Bestellung stornieren.", "Ich will die Bestellung nicht stornieren."),
        *("Ich möchte die Bestellung stornieren.", "I want to cancel the order."),
        *("Der Hund jagt die Katze.", "Die Katze jagt den Hund."),
    ]
    assert softsim.dedupe(texts).group.tolist() == [0, 1, 0, 0, 4, 5]


def test_german_gets_the_multilingual_mix_and_an_index_remembers_it(any_language, write, caplog):
    rows = write("faq.txt", "\n".join(["text", *GERMAN]))
    (matched,) = table("match", write("asked.txt", f"text\n{ASKED}"), rows)
    assert matched["right_row"] == "2" and float(matched["score"]) < 1
    assert caplog.text.count("Using multilingual") == 1
    assert softsim.match([ASKED], GERMAN).score[0] == float(matched["score"])

    cli("index", rows, "-o", "index")
    cli("index", write("more.txt", "text\nPIXMA MX492"), "-o", "index", "--add")
    manifest = json.loads(rows.with_name("index").joinpath("manifest.json").read_text())
    assert (manifest["system"], manifest["language"]) == ("multilingual", "de")
    assert table("search", "index", "Where is my parcel?", "--top", 1)[0]["right_row"] == "2"
    assert "scored by multilingual" in cli("dedupe", rows, "--against", "index").stderr
    assert softsim.Index.load("index").lookup("Wo ist denn mein Paket geblieben?").row == 2


def test_either_list_or_a_stated_language_decides(any_language):
    english = ["Where is my parcel?"] * 50
    assert Request().method(english, [ASKED]).catalogue.default == "multilingual"
    assert Request(language="uk").method(english, needs_a_system=True).name == "multilingual"
    assert Request(language="en").method(GERMAN).catalogue is None
    assert Request().method(["Müller Bäckerei GmbH", "KDL-40V3000"]).catalogue is None


def test_an_empty_index_takes_the_language_of_its_first_rows(any_language):
    index = softsim.Index()
    index.add(GERMAN)
    assert index.search("Where is my parcel?").row[0] == 2


def test_an_english_system_or_index_warns_once(shipped):
    with pytest.warns(LanguageWarning, match="careful is made for en") as said:
        softsim.Index(GERMAN, system="careful").lookup(ASKED)
    assert len(said) == 1
    with pytest.warns(LanguageWarning, match="this index is made for en"):
        softsim.match(GERMAN, softsim.Index(["Where is my parcel?"]))


def test_a_language_is_a_code(write):
    assert "ISO 639" in refused("dedupe", write("a.txt", "text\nPen"), "--language", "German")


@pytest.mark.parametrize(
    ("first", "second", "differ"),
    [
        ("Ich will die Bestellung stornieren.", "Ich will die Bestellung nicht stornieren.", True),
        ("Wir liefern in drei Tagen.", "Wir liefern in vier Tagen.", True),
        ("Wir liefern in drei Tagen.", "Die Lieferung dauert 3 Tage.", False),
        ("Wie kann ich meine Karte sperren?", "Wie kann ich meine Karte entsperren?", True),
        ("Wie kann ich meine Karte sperren?", "Wie kann ich meine Karte blockieren?", False),
        ("Wie sperre ich meine Karte?", "Wie kann ich meine Karte entsperren?", True),
        ("Wie sperre ich meine Karte?", "Wie kann ich meine Karte sperren?", False),
        ("Я хочу скасувати замовлення.", "Я не хочу скасувати замовлення.", True),
        ("Wir liefern die Ware in drei Tagen.", "We deliver the goods in three days.", False),
        ("Wir liefern die Ware in drei Tagen.", "We deliver the goods in two days.", True),
        ("Siparişimi iptal etmek istiyorum.", "Siparişimi iptal etmek istemiyorum.", True),
        ("Siparişimi iptal etmek istiyorum.", "Lütfen siparişimi iptal edin.", False),
    ],
    ids=lambda value: value[-20:] if isinstance(value, str) else None,
)
def test_facts_are_read_in_each_texts_own_language(any_language, first, second, differ):
    for collection in (GERMAN, [first, second], ["Where is my parcel?"]):
        method = Request("multilingual").method(collection)
        assert Differences(method, 0.8).facts_conflict(first, second) == differ


def test_a_stated_language_reaches_a_system_for_any_and_is_stored(tmp_path):
    rows, asked = ["Kabel 1,255 m"], "Kabel 1255 m"
    assert softsim.Index(rows, system="char_tfidf").search(asked).score[0] == 1
    softsim.Index(rows, system="char_tfidf", language="de").save(tmp_path / "index")
    assert softsim.Index.load(tmp_path / "index").search(asked).score[0] < 0.9
