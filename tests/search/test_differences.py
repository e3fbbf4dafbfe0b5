"""`dedupe` merges nothing that differs, under any system."""

import pytest

import softsim
from softsim.search.duplicates.passages import differing_passages
from tests.helpers import cli
from tests.search.test_match import BY_SPELLING

pytestmark = pytest.mark.filterwarnings("ignore::softsim.systems.choice.LanguageWarning")

RULES = "".join(f"Rule {number}: keep every reply short and polite. " for number in range(1, 61))
RUN_ON = "and then we walked along the river to the next bridge " * 8
DIFFERENT = [
    ("How do I install Python 3.1?", "How do I install Python 3.10?"),
    ("Preis 1.000 Euro", "Preis 1 Euro"),
    ('Cable 6"', "Cable 6'"),
    ("Balance (500)", "Balance 500"),
    ("ann.lee@example.com", "ann_lee@example.com"),
    ("return total / count", "return total * count"),
    ("The trail is 12 km long.", "The trail is 12 miles long."),
    ("Take 5 mg twice a day.", "Take 5 ml twice a day."),
    ("Flat 2, 40 Station Road, York", "Flat 40, 2 Station Road, York"),
    ("Ravi Shah owns the billing service.", "Rahul Shah owns the billing service."),
    ("Escape from the Frozen Citadel", "Escape from the Frozen Citadel II"),
    ("iPhone 15", "iPhone 15 Pro"),
    ("How do I encrypt a backup?", "How do I decrypt a backup?"),
    (RULES + "Name a red fruit.", RULES + "Cancel my order."),
    (RULES, RULES + "Cancel my order."),
    (RUN_ON + "where a dog stole our lunch", RUN_ON + "where it began to rain hard"),
    ("Я хочу отменить заказ", "Я не хочу отменить заказ"),
    ("我想取消这个订单并且退款", "我不想取消这个订单并且退款"),
    ("Wie kann ich meine Karte sperren?", "Wie kann ich meine Karte entsperren?"),
]
SAME = [
    ("Rice, 2.50 kg", "Rice, 2.5 kg"),
    ("Phone 128GB", "Phone 128 GB"),
    ("The fee is $15", "The fee is $15.00"),
    ("Northwind Traders Limited", "Northwnd Traders Limited"),
    ("Я хочу отменить заказ", "я хочу отменить заказ!"),
    (RULES + "Please cancel my latest order.", RULES + "Please cancel my latest ordder."),
]


def is_merged(pair, system, threshold=None, **options):
    found = softsim.Index(pair, system=system).duplicates(threshold, **options)
    return found.group.tolist() == [1, 1]


def short(pair):
    return pair[1][-24:]


@pytest.mark.parametrize("pair", DIFFERENT, ids=short)
def test_careful_keeps_apart_what_differs(shipped, pair):
    assert not is_merged(pair, "careful")


@pytest.mark.parametrize("pair", DIFFERENT, ids=short)
def test_spelling_keeps_apart_what_differs(pair):
    assert not is_merged(pair, "char_tfidf")


@pytest.mark.parametrize("pair", SAME, ids=short)
def test_careful_merges_other_spellings(shipped, pair):
    assert is_merged(pair, "careful")


@pytest.mark.parametrize("pair", SAME, ids=short)
def test_spelling_merges_other_spellings(pair):
    assert is_merged(pair, "char_tfidf", 0.65)


def test_spelling_merges_a_slip_in_any_language():
    assert is_merged(("Торговый дом Северная звезда", "Торговый дом Северная звезад"), "char_tfidf")


def test_a_paraphrase_with_the_same_number_is_found_however_it_is_spelt(shipped):
    pair = "We have dispatched order 105.", "Order 105 has been shipped."
    assert is_merged(pair, "careful") and is_merged(pair, "careful", 2)


def test_rows_with_their_own_numbers_stay_apart_and_are_counted(write):
    rows = [f"Your order {100001 + n} has been shipped to the depot" for n in range(300)]
    path = write("orders.csv", "\n".join(["text", *rows, rows[5].replace("depot", "depott")]))
    said = cli("dedupe", path, *BY_SPELLING).stderr
    assert "1 of 301 rows" in said and "kept apart" in said and "299" in said
    ignoring = cli("dedupe", path, *BY_SPELLING, "--ignore-facts", "--keep", "first")
    assert len(ignoring.stdout.splitlines()) < 30 and "kept apart" not in ignoring.stderr


def test_texts_that_the_system_cannot_read_are_counted(shipped, write):
    path = write("q.csv", "text\nЯ хочу отменить заказ\nЯ не хочу отменить заказ\nHello\n")
    said = cli("dedupe", path, "--system", "careful").stderr
    assert "0 of 3 rows" in said and "cannot read" in said


def test_the_passages_that_differ():
    shared = "The parcel left our depot on time. "
    assert differing_passages("A dog barks at the door.", "A dog howls at the door.", "en") == []
    found = differing_passages(shared + "It is red.", "It is blue. " + shared.upper(), "en")
    assert found == [("It is red.", "It is blue.")]
    assert differing_passages(shared, shared + "Thanks.", "en") == [("", "Thanks.")]
    found = differing_passages(RUN_ON + "at noon", RUN_ON + "by night", "en")
    assert found == [("to the next bridge at noon", "to the next bridge by night")]
