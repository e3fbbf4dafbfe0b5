"""Each column of `meaning`, `roles` and `facts`, on readings that need no encoder.

Unless a test says otherwise, two words are one word or not alike at all, and all weigh the same.
"""

from dataclasses import replace
from math import sqrt

import numpy as np
import pytest

from softsim.measures.meaning import conflicts, facts, matches, roles
from softsim.measures.meaning.links import Links
from softsim.measures.meaning.reading import Reading, pauses_before, words_of
from softsim.text.facts import read_facts
from softsim.text.languages import language_of
from softsim.text.precise import located_tokens

DIMENSIONS = 16


def readings(first, second, language="en"):
    axes = {}
    found = []
    for text in (first, second):
        spelt, tokens = located_tokens(text, language)
        located = words_of(tokens, spelt, language_of(language))
        words = [word.token for word in located]
        states = np.eye(DIMENSIONS)[[axes.setdefault(word, len(axes)) for word in words]]
        reading = Reading(
            language_code=language,
            mean_state=np.zeros(1),
            language=language_of(language),
            facts=read_facts(text, language),
            words=words,
            shown=[spelt[word.start : word.end] for word in located],
            pause=pauses_before(located, spelt),
            literal=np.array([not word.isalpha() for word in words]),
            rarity=np.ones(len(words)),
            energy=np.ones(len(words)),
            states=states,
            plain=states.copy(),
            vector=np.array([1.0, 0.0]),
        )
        found.append(reading)
    return found


def turned(vector, cosine):
    """A unit vector with this cosine to `vector`, and at right angles to every other word's."""
    return cosine * vector + sqrt(1 - cosine**2) * np.eye(DIMENSIONS)[-1]


def by_words(first, second, language="en"):
    found = facts.facts(Links(*readings(first, second, language)))
    return {name: value for name, value in found.items() if name not in conflicts.NAMES}


def above_zero(columns):
    return {name: value for name, value in columns.items() if value}


def test_each_text_takes_its_best_matches_by_rarity_or_by_energy():
    first, second = readings("owls hunt mice", "owls chase")
    first = replace(first, rarity=np.array([1, 1, 2]), energy=np.array([1, 3, 4]))
    second = replace(second, energy=np.array([3, 1]), vector=np.array([0.6, 0.8]))
    second.states[1] = turned(first.states[1], 0.8)
    second.plain[1] = turned(first.plain[1], 0.6)
    assert matches.meaning(Links(first, second)) == pytest.approx(
        {
            "cosine": 0.6,
            "aligned_low": (1 + 3 * 0.8) / 8,
            "aligned_high": (3 + 0.8) / 4,
            "in_context_low": (1 + 0.8) / 4,
            "in_context_high": (1 + 0.8) / 2,
            "plain_low": (1 + 0.6) / 4,
            "plain_high": (1 + 0.6) / 2,
            "same_low": 1 / 4,
            "same_high": 1 / 2,
            "worst_low": 0,
            "worst_high": 0.8,
        }
    )


@pytest.mark.parametrize(("one", "other"), [("hot", "cold"), ("12", "13")])
def test_opposites_and_different_numbers_never_match(one, other):
    first, second = readings(f"it is {one}", f"it is {other}")
    second.states[2] = second.plain[2] = first.states[2]
    assert matches.meaning(Links(first, second))["in_context_high"] == pytest.approx(2 / 3)


def test_texts_of_numbers_are_as_close_as_the_share_that_matches():
    assert Links(*readings("1 2 3 4", "1 5 6 7")).cosine == pytest.approx(1 / 4)


# An exchange of two words among n has the size 1 / n². The texts' words are the same, so the
# closeness is 1.
REORDERED = [
    (
        "dogs chase cats",
        "cats chase dogs",
        # Each two of the three change places. `chase` comes before `dogs` now.
        {"swapped": 1, "adjacent": 1, "crossing": sqrt(3 / 9), "rebound": 1, "broken_pairs": 2 / 3},
    ),
    (
        "salt and pepper",
        "pepper and salt",
        {"listed": 1, "harmless_crossing": 1 / 2, "only_reordered": 1, "broken_pairs": 2 / 3},
    ),
    (
        "Ann is chair",
        "chair is Ann",
        {"both_ways": 1, "harmless_crossing": 1 / 2, "only_reordered": 1, "broken_pairs": 2 / 3},
    ),
    (
        "from Leeds to York",
        "to York from Leeds",
        {"moved": 1, "harmless_crossing": 1 / 2, "only_reordered": 1, "broken_pairs": 1 / 4},
    ),
    (
        "from Leeds to York",
        "from York to Leeds",
        {"swapped": 1, "crossing": 1 / 2, "marker_changed": 2, "broken_pairs": 3 / 4},
    ),
]


@pytest.mark.parametrize(("first", "second", "expected"), REORDERED)
def test_an_exchange_is_told_by_what_stands_between_its_phrases(first, second, expected):
    assert above_zero(roles.roles(Links(*readings(first, second)))) == pytest.approx(expected)


def test_a_swap_around_another_verb_is_a_reworded_swap():
    closeness = (2 / 3) ** 2
    found = roles.roles(Links(*readings("dogs chase cats", "cats follow dogs")))
    assert above_zero(found) == pytest.approx(
        {"reworded_swap": closeness, "crossing": closeness / 2, "broken_pairs": closeness / 3}
    )


def test_a_passive_clause_is_no_swap():
    closeness = ((3 / 3 + 3 / 5) / 2) ** 2
    found = roles.roles(Links(*readings("dogs chased cats", "cats were chased by dogs")))
    assert above_zero(found) == pytest.approx(
        {"voice": closeness, "only_reordered": closeness, "broken_pairs": closeness * 2 / 5}
    )


def test_drift_is_how_far_the_state_of_a_shared_word_moves():
    first, second = readings("owls hunt", "owls hunt")
    first = replace(first, rarity=np.array([1, 0.5]))
    second.states[1] = turned(first.states[1], 0.6)
    assert above_zero(roles.roles(Links(first, second))) == pytest.approx(
        {"drift": 0.5 * 0.4 / 1.5, "worst_drift": 0.5 * 0.4}
    )


# The columns that hold, and the mean share of each text that is matched.
CHANGED = [
    ("take 3 pills", "take 4 pills", "only_number_changed number_changed number_added", 2 / 3),
    ("take 3 pills", "take 4 drops", "number_changed number_added", 1 / 3),
    ("take 3 pills", "take pills", "number_added", (2 / 3 + 1) / 2),
    ("take three pills", "take 3 pills", "", 1),
    ("x < y", "x > y", "sign_changed sign_added", 2 / 3),
    ("x < y", "x y", "sign_added", (2 / 3 + 1) / 2),
    ("it is hot", "it is not hot", "negated reversed", (1 + 3 / 4) / 2),
    ("it is hot", "it is cold", "opposites reversed", 2 / 3),
    ("it is hot", "it is not cold", "negated opposites", (2 / 3 + 2 / 4) / 2),
    ("it is not hot", "it is never hot", "negations", 3 / 4),
]


@pytest.mark.parametrize(("first", "second", "holding", "matched"), CHANGED)
def test_a_changed_fact_counts_by_the_square_of_the_matched_share(first, second, holding, matched):
    found = by_words(first, second)
    assert above_zero(found) == pytest.approx(dict.fromkeys(holding.split(), matched**2))


def test_a_language_with_no_module_has_no_negation_and_still_has_numbers():
    found = by_words("no 3 mas", "4 mas", language="ca")
    assert set(above_zero(found)) == {"number_changed", "number_added"}


def conflict_columns(first, second):
    return above_zero(conflicts.conflict_columns(Links(*readings(first, second))))


@pytest.mark.parametrize(
    ("first", "second", "column"),
    [
        ("walk 12 km", "walk 12 miles", "other_value"),
        ("room 2 floor 5", "room 5 floor 2", "other_order"),
        ("total / count", "total * count", "other_mark"),
        ("call Ravi Shah", "call Rahul Shah", "other_name"),
        ("watch Rocky", "watch Rocky II", "longer_name"),
        ("encrypt the disk", "decrypt the disk", "contrast"),
        ("it works", "it never works", "conflict"),
    ],
)
def test_a_conflict_counts_in_full_where_all_other_words_match(first, second, column):
    assert conflict_columns(first, second) == {column: 1, "conflict": 1}


def test_a_conflict_counts_less_among_other_changes_and_in_a_long_text():
    found = conflict_columns("we walk 12 km daily", "they walk 13 km daily")
    assert found["conflict"] == pytest.approx((2 / 3) ** 4)
    rest = "go on " * 9
    assert conflict_columns(f"{rest} 3 km", f"{rest} 4 km")["conflict"] == pytest.approx(10 / 20)


def test_a_value_that_only_says_more_is_no_conflict():
    assert conflict_columns("Ann was captain", "Ann was captain in 1990") == {}


def test_a_slip_counts_by_the_match_that_it_costs():
    assert conflict_columns("Northwind Traders", "Northwind Tradres") == {"slips": 1 / 2}
    assert conflict_columns("trial run", "trail run") == {}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("In 2020 two people left", "in 2020 2 people left"),
        ("one thousand two hundred", "1200"),
        ("a two-year, $2.5 million deal", "a 2 year $ 2500000 deal"),
        ("No one was hurt", "no one was hurt"),
    ],
)
def test_a_number_is_one_word_however_it_is_spelt(text, words):
    assert readings(text, "")[0].words == words.split()
    assert conflict_columns(text, words) == {"same_words": 1}
