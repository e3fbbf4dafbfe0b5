"""`multilingual` as it comes with the package, on its real encoder."""

import numpy as np
import pytest

from tests.multilingual.cases import CASES

OWL = {
    "en": "An owl is hunting mice in the forest at night.",
    "uk": "Сова полює на мишей у лісі вночі.",
    "zh": "一只猫头鹰夜里在森林中捕捉老鼠。",
    "th": "นกฮูกกำลังล่าหนูในป่าตอนกลางคืน",
    "ar": "بومة تصطاد الفئران في الغابة ليلا.",
}
MARKET = "The central bank raised its interest rate again."


@pytest.mark.parametrize("language", CASES)
def test_a_changed_meaning_scores_under_a_paraphrase_in_nine_cases_of_ten(multilingual, language):
    scores = np.array([multilingual.score([first] * 4, rest) for first, *rest in CASES[language]])
    paraphrase, changed = scores[:, :1], scores[:, 1:]
    negation, number, roles = (changed < paraphrase).sum(axis=0)
    assert min(negation, number, roles) >= 9


@pytest.mark.parametrize("language", ["uk", "zh", "th", "ar"])
def test_a_translation_scores_high_and_another_subject_low(multilingual, language):
    assert multilingual.score(OWL["en"], OWL[language]) > 3.5
    assert multilingual.score(MARKET, OWL[language]) < 1


def test_a_score_is_symmetric_and_depends_on_no_other_row(multilingual):
    first = [case[0] for cases in CASES.values() for case in cases[:2]]
    second = [case[1] for cases in CASES.values() for case in cases[:2]]
    alone = [multilingual.score(b, a) for a, b in zip(first, second, strict=True)]
    assert multilingual.score(first, second) == pytest.approx(alone, abs=1e-5)


def test_the_ends_of_the_scale(multilingual):
    assert multilingual.score("Guten Morgen!", "guten morgen") == 5
    assert multilingual.score("Guten Morgen", "") == 0
    for odd in ("👍", "...", "\u200d", "12", "ー"):
        assert 0 <= multilingual.score(odd, "Guten Morgen") < 3.5


def test_one_changed_sentence_shows_in_a_long_text(multilingual):
    rules = " ".join(f"Regel {number}: Antworte kurz und höflich." for number in range(60))
    same = multilingual.score(f"{rules} Nenne eine Frucht.", f"{rules} Nenne mir ein Obst.")
    other = multilingual.score(f"{rules} Nenne eine Frucht.", f"{rules} Storniere den Auftrag.")
    assert other < same < 5


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ("Der Hund beißt den Mann.", "Der Mann beißt den Hund.", "roles swapped: Hund, Mann"),
        ("Я хочу скасувати замовлення.", "Я не хочу скасувати замовлення.", "negated on one side"),
        ("Compró tres libros.", "Compró cinco libros.", "tres against cinco"),
        ("She bought three books.", "Sie kaufte fünf Bücher.", "three against fünf"),
        ("我喜欢这本书。", "我不喜欢这本书。", "negated on one side"),
    ],
)
def test_explain_names_what_differs(multilingual, first, second, reason):
    why = multilingual.explain(first, second)
    assert reason in why.reasons
    assert why.base + sum(why.contributions.values()) == pytest.approx(why.score, abs=1e-4)


def test_explain_aligns_words_across_languages_and_without_spaces(multilingual):
    def aligned(first, second):
        return {(each.text1, each.text2) for each in multilingual.explain(first, second).words}

    assert ("forest", "лісі") in aligned(OWL["en"], OWL["uk"])
    assert ("forest", "森林") in aligned(OWL["en"], OWL["zh"])
    assert ("forest", "ป่า") in aligned(OWL["en"], OWL["th"])
