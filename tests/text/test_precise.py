import pytest
from hypothesis import given
from hypothesis import strategies as st

from softsim.evaluation.overlap import Seen, pair_key
from softsim.text.languages.english.prefixes import reversed_words
from softsim.text.precise import fold, precise_tokens
from softsim.text.tokens import cased_tokens

DIFFERENT = [
    *[("C++", "C#"), ("-40", "40"), (".5 mg", "5 mg"), ("$20", "20%"), ("$20", "€20")],
    *[("A+", "A-"), ("x < 5", "x > 5"), ("x <= 5", "x < 5"), ("😍", "😡"), (":)", ":(")],
    *[("2024-03-05", "2024-05-03"), ("3:15", "15:03"), ("1/2", "2/1"), ("10²", "102")],
    *[("5 + 3", "5 - 3"), ("🇵🇱", "🇳🇱"), ("1e-5", "1e5"), ("v 3.1", "v 3.10"), ("1.000", "1")],
]
SAME = [
    *[("128GB", "128 GB"), ("2.50 kg", "2.5 kg"), ("1,250.00", "1250"), ("2,5", "2.5")],
    *[(".5", "0.5"), ("−40", "-40"), ("+5", "5"), ("½", "1/2"), ("2024/3/5", "2024-03-05")],
    *[("Café Zürich", "Cafe Zurich"), ("ofﬁce", "office"), ("ＵＳＢ", "USB"), ("Łódź", "Lodz")],
    *[("I dont", "I don’t"), ("it isnt", "it is not"), ("iPhone15", "iPhone 15"), ("❤️", "❤")],
]


def tokens(text, language="en"):
    return precise_tokens(fold(text, language), language)


@pytest.mark.parametrize(("a", "b"), DIFFERENT + SAME)
def test_audit_tells_signs_apart_and_spellings_not(a, b):
    shared = Seen([(f"It says {a} now", "x")]).audit([(f"It says {b} now", "x")]).shared[0]
    assert shared == (tokens(a) == tokens(b)) == ((a, b) in SAME)


def test_audit_tells_facts_apart_where_training_takes_no_risk():
    for a, b in [("Python 3.1", "Python 3.10"), ('Cable 6"', "Cable 6'"), ("Net (500)", "Net 500")]:
        assert not Seen([(a, "x")]).audit([(b, "x")]).shared[0]
        assert pair_key((a, "x")) == pair_key(("x", b))


PROSE = ["The", "U.S.", "owl's", "can't", "well-known", "pre-", "12", "3rd", "1990s", "4.5", "B52"]
PROSE += ["1990-95", "(a)", "X-ray", "and/or", "—", "-", "&", '"no,"', "end;", "so:", "why?"]


@given(st.lists(st.sampled_from(PROSE), max_size=8))
def test_plain_prose_has_the_tokens_of_the_papers_tokeniser(words):
    text = " so ".join(["Then", *words])
    assert tokens(text) == cased_tokens(text)


@given(st.text())
def test_only_a_blank_text_has_no_token(text):
    found = tokens(text)
    assert bool(found) == bool(fold(text, "en")) and all(t and " " not in t for t in found)


def test_outside_english_an_accent_makes_another_word():
    assert tokens("sąd", "pl") != tokens("sad", "pl") and tokens("й") != tokens("и")


def test_a_prefix_reverses_only_some_words():
    opposed = {"deactivate": "activate", "unlock": "lock", "disable": "enable", "invalid": "valid"}
    assert all(plain in reversed_words(word) for word, plain in opposed.items())
    unopposed = {"into": "to", "display": "play", "depart": "part", "unless": "less"}
    assert not any(plain in reversed_words(word) for word, plain in unopposed.items())
