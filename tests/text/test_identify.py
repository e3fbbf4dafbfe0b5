import pytest

from softsim.core.errors import SoftsimError
from softsim.systems.choice import LanguageWarning, system_for, warn_if_unread
from softsim.text.identify import language_of_texts, languages_of_pair

GERMAN = ["Wie kann ich meine Karte sperren?", "Meine Karte wurde gestern gestohlen."]
ENGLISH = ["How can I block my card?", "My card was stolen yesterday."]


@pytest.mark.parametrize(
    ("texts", "language"),
    [
        (GERMAN, "de"),
        ([text.upper() for text in GERMAN], "de"),
        (["Як заблокувати картку?", "Мою картку вчора вкрали."], "uk"),
        (["我的卡昨天被偷了。"], "zh"),
        (["Un homme joue de la guitare.", "Une femme coupe un oignon."], "fr"),
        # Pairs across languages.
        ([ENGLISH[0], GERMAN[0], ENGLISH[1], GERMAN[1]], "de"),
    ],
)
def test_a_file_in_another_language_is_named(texts, language):
    assert language_of_texts(texts) == language


@pytest.mark.parametrize(
    "texts",
    [
        ENGLISH,
        ENGLISH * 10 + GERMAN,
        ["François Hollande resigns", "Giovanni Rossi visits São Paulo"],
        ["Müller & Söhne GmbH", "Société Générale", "Ludwig van Beethoven", "José de la Cruz"],
        ["Müller und Söhne", "Institut für Physik", "Dupont et Fils", "Ortega y Gasset"],
        ["canon mg3620", "TS3322 inkjet", "canon pixma mx492 printer!"],
        ["maria garcia", "giovanni rossi", "JÜRGEN SCHÄFER"],
        ["KDL-40W605B", "SKU_99817", "ann@example.com", "5 µm"],
        ["", " "],
        [],
    ],
)
def test_english_names_and_codes_are_left_as_they_are(texts):
    assert language_of_texts(texts) is None


def test_a_short_text_takes_the_language_of_its_partner():
    assert languages_of_pair("Мою картку вчора вкрали, і я її не знайшов.", "Не так") == (
        "uk",
        "uk",
    )


def test_two_languages_in_a_pair_are_told_apart():
    assert languages_of_pair(ENGLISH[1], GERMAN[1]) == ("en", "de")


def test_a_stated_language_settles_what_the_texts_do_not():
    assert languages_of_pair("1.500", "1,5") == ("en", "en")
    assert languages_of_pair("1.500", "1,5", stated="de") == ("de", "de")
    assert languages_of_pair(ENGLISH[1], GERMAN[1], stated="de") == ("en", "de")


def test_a_stated_language_goes_before_the_guess(caplog):
    assert system_for(GERMAN, "en") is None
    assert not caplog.messages
    assert system_for(ENGLISH, "pt-BR") == "multilingual"
    assert caplog.messages == ["Using multilingual, since the language is pt."]


def test_a_language_must_be_given_by_its_code():
    with pytest.raises(SoftsimError, match="not the code of a language"):
        system_for(GERMAN, "German")


def test_only_a_system_that_cannot_read_the_texts_warns():
    with pytest.warns(LanguageWarning, match="careful is made for en.*another language"):
        assert warn_if_unread("careful", ["en"], GERMAN, None)
    assert not warn_if_unread("careful", ["en"], ENGLISH, None)
    assert not warn_if_unread("careful", ["en"], GERMAN, "en")
    assert not warn_if_unread("mine", ["de"], GERMAN, None)
    assert not warn_if_unread("char_tfidf", None, GERMAN, None)
