import pytest
from hypothesis import given
from hypothesis import strategies as st

from softsim.text.readable import can_read
from softsim.text.sameness import same_text_key
from tests.text.fact_cases import DIFFERING

SAME_TEXT = [
    ("Hello, world!", "hello  world"),
    ("It’s a well-known “fact”.", "it's a well known fact"),
    ("Cafe\u0301 ofﬁce ＵＳＢ", "café office usb"),
    ("Yes — it is; why not?", "Yes it is\nwhy not"),
    ("128GB", "128 gb"),
    ("Acme Tools Ltd.", "ACME Tools Ltd"),
    ("我想取消订单。", "我想取消订单"),
]
OTHER_TEXT = [
    *[("résumé", "resume"), ("10²", "102"), ("re-sign", "resign"), ("a-b", "a b"), ("?", "!")],
    *[
        ("5 - 3", "5 3"),
        ("x -5", "x 5"),
        (".5", "5"),
        ("1, 000", "1,000"),
        ("git add .", "git add"),
    ],
    *[('x = "a"', "x = a"), ("ann-lee@a.com", "ann lee@a.com"), ("Maße", "Masse"), ("20%", "20")],
    *[("total - count", "total count"), ("(a or b) and c", "a or (b and c)"), ("we'll", "well")],
]


@pytest.mark.parametrize(("first", "second"), SAME_TEXT)
def test_case_spacing_form_and_prose_punctuation_make_no_other_text(first, second):
    assert same_text_key(first) == same_text_key(second)


def test_all_else_does():
    pairs = OTHER_TEXT + [pair for pairs in DIFFERING.values() for pair in pairs]
    assert [(a, b) for a, b in pairs if same_text_key(a) == same_text_key(b)] == []


@given(st.text(st.sampled_from("a1 .,!?\"'-—(\n")))
def test_only_a_blank_text_has_a_blank_key(text):
    assert bool(same_text_key(text)) == bool(text.strip())


def test_english_names_and_codes_can_be_read():
    texts = [
        *["How do I block my card?", "Jon Smiht", "Jean-Pierre de la Fontaine", "łukasz nowak"],
        *["sony kdl40v3000 bravia lcd tv", "Hans Müller GmbH", "ann@example.de", "5 µm", "", "👍"],
        *["My crad hasnt arived", "We met Łukasz Wiśniewski in Łódź."],
    ]
    assert [text for text in texts if not can_read(text, ["en"])] == []


def test_another_script_or_language_cannot():
    texts = [
        *[
            "Я не хочу отменить заказ",
            "我想取消订单",
            "iPhone 15 Pro Max 不是新的",
            "Karte sperren",
        ],
        *["Wie kann ich meine Karte sperren?", "No quiero cancelar", "ik wil niet betalen"],
    ]
    assert [text for text in texts if can_read(text, ["en"])] == []
    assert can_read(texts[0], ["en", "ru"]) and can_read(texts[4], ["en", "de"])
    assert can_read(texts[0], []) and not can_read(texts[1], ["en", "de"])
