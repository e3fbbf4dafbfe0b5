import pytest
from hypothesis import given
from hypothesis import strategies as st

from softsim.text.facts import conflicts, read_facts, spelt_alike, with_plain_values
from tests.text.fact_cases import AGREEING, AGREEING_VALUES, DIFFERING

ALL_DIFFERING = [(kind, *pair) for kind, pairs in DIFFERING.items() for pair in pairs]
PARTS = """1 2 one first second 2.50 3.10 1.000 1,000 (500) -4 1/2 007 IV V I km m mg hour a per day
60 minutes $ % " ' 5 March 2024 2024-03-05 14:30 pm noon million half not no dont Ravi Rahul Pro
J. Ltd a@b.com + / - and on off of the , . İ ſ ß ٣ ² ½ \0 猫"""
TEXTS = st.lists(st.sampled_from([*PARTS.split(), *[" "] * 60]), max_size=14).map("".join)


def found(first, second, language="en"):
    return conflicts(read_facts(first, language), read_facts(second, language))


@pytest.mark.parametrize(("kind", "first", "second"), ALL_DIFFERING)
def test_facts_that_differ_conflict(kind, first, second):
    assert [each.kind for each in found(first, second)] == [kind]
    assert [each.kind for each in found(second, first)] == [kind]


@pytest.mark.parametrize(("first", "second"), AGREEING_VALUES + AGREEING)
def test_true_duplicates_have_no_conflict(first, second):
    assert found(first, second) == found(second, first) == []


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        ("It is 12 km long.", "It is twelve miles long.", "12 km against twelve miles"),
        ("Rocky", "Rocky II", "II on one side only"),
        ("Flat 2, 40 Mill Lane", "Flat 40, 2 Mill Lane", "2 and 40 change places"),
        ("Ravi Shah called.", "Rahul Shah called.", "Ravi against Rahul"),
        ("Zip the file", "Unzip the file", "opposites: zip, unzip"),
        ("It works.", "It never works.", "negated on one side"),
    ],
)
def test_a_conflict_names_the_fact(first, second, said):
    assert [str(each) for each in found(first, second)] == [said]


def test_each_value_has_its_amount_its_unit_and_its_place():
    facts = read_facts("In 2020 forty-two people ran 1.5 km by 2:30 pm on May 5th.", "en")
    assert [(facts.written(value), value.amount, value.unit) for value in facts.values] == [
        ("2020", "2020", ""),
        ("forty-two", "42", ""),
        ("1.5 km", "1500", "m"),
        ("2:30 pm", "14:30", "time"),
        ("May 5th", "-5-5", "date"),
    ]


def test_no_one_is_a_negation_and_no_5_is_a_number():
    nobody, numbered = read_facts("No one was hurt", "en"), read_facts("Symphony No. 5", "en")
    assert (len(nobody.negations), len(nobody.values)) == (1, 0)
    assert (len(numbered.negations), len(numbered.values)) == (0, 1)


def test_a_language_with_no_module_still_has_digits_symbols_and_signs():
    assert found("Han sprang 12 km", "Han sprang 12000 m", "sv") == []
    assert [str(each) for each in found("Han sprang 12 km", "Han sprang 12 m", "sv")] == [
        "12 km against 12 m"
    ]
    assert found("ten dům", "dům", "cs") == found("Det Huset", "Den Byggnaden", "sv") == []


@given(TEXTS, TEXTS)
def test_texts_conflict_in_both_orders_and_always_where_their_keys_differ(first, second):
    assert bool(found(first, second)) == bool(found(second, first))
    if read_facts(first, "en").numbers_key != read_facts(second, "en").numbers_key:
        assert found(first, second)


@given(st.text())
def test_any_text_is_read_and_agrees_with_itself(text):
    assert found(text, f"{text} ") == [] and isinstance(with_plain_values(text, "en"), str)
    found(text, "Ann paid $5")


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("Copper Mountain IV", "Copper Mountain 4"),
        ("In 2020 two people paid $2.50 million", "In 2020 2 people paid $2500000"),
        ("From 2024-03-05 at 2:30 pm", "From 5 March 2024 at 14:30"),
        ("It weighs 1,250.50 kg", "It weighs 1250.5 kg"),
    ],
)
def test_a_value_gets_one_spelling(text, plain):
    assert with_plain_values(text, "en") == plain


@pytest.mark.parametrize(
    "text",
    ["No one has the first one", "Python 3.10 in 4K", "two@example.com", "Xi met Zoë, I think"],
)
def test_what_is_no_plain_value_keeps_its_spelling(text):
    assert with_plain_values(text, "en") == text


@pytest.mark.parametrize(
    ("pair", "alike"),
    [
        (
            ("Run 1000 m at 2:30 pm", "At 14:30 run 1 km"),
            ("Run 1 km at 14:30", "At 14:30 run 1 km"),
        ),
        (("Six of ten left", "6 of eleven left"), ("6 of ten left", "6 of eleven left")),
        (("Paid twice", "Paid two times"), ("Paid twice", "Paid 2 times")),
        (("Two owls", "two owls"), ("Two owls", "two owls")),
    ],
)
def test_only_a_value_that_both_texts_have_is_respelt(pair, alike):
    for order in (slice(None), slice(None, None, -1)):
        facts = [read_facts(text, "en") for text in pair[order]]
        assert spelt_alike(pair[order], *facts) == alike[order]
