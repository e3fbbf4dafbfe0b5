"""The columns that `words`, `order` and `details` add, on readings that need no encoder."""

from dataclasses import replace
from math import log, sqrt

import numpy as np
import pytest

from softsim.measures.any_language.details import detail_columns
from softsim.measures.any_language.places import place_columns
from softsim.measures.any_language.stems import StemLinks
from softsim.measures.any_language.words import word_columns
from tests.measures.test_meaning import above_zero, readings, turned


def linked(first, second, language="und"):
    return StemLinks(*readings(first, second, language))


def test_the_lengths_of_texts_and_of_their_mean_states():
    first, second = readings("owls hunt", "owls hunt grey mice", "de")
    first = replace(first, mean_state=np.array([3.0, 4.0]))
    second = replace(second, mean_state=np.array([3.0, 0.0]), language_code="uk")
    found = word_columns(StemLinks(first, second))
    assert (found["length_low"], found["length_high"]) == (log(2), log(4))
    assert (found["norm_low"], found["norm_high"], found["distance"]) == (3, 5, 4)
    assert found["across_languages"]
    # Centred, `owls` is (1, -1, 0, 0) in one text and (3, -1, -1, -1) in the other.
    assert found["centred_high"] == pytest.approx(4 / sqrt(2 * 12))
    assert found["centred_low"] == pytest.approx(2 / sqrt(2 * 12))


def test_words_in_one_order_do_not_cross():
    assert above_zero(place_columns(linked("dog chased cat", "dog chased cat"))) == {}


def test_two_words_that_take_each_others_places():
    assert above_zero(place_columns(linked("dog chased cat", "cat chased dog"))) == pytest.approx(
        {
            "crossed": sqrt(3 / 9),
            "crossed_whole": sqrt(1 / 9),
            "turned": 1,
            "exchanged": 1,
            "new_neighbours": 1,
        }
    )


def test_words_that_leave_their_prepositions_behind_do_not_move_whole():
    found = place_columns(linked("go from lima to oslo", "go from oslo to lima"))
    # Three links of five cross one another, and none keeps the word before it.
    assert found["crossed_changed"] == pytest.approx(sqrt(3 / 25))
    assert found["crossed_whole"] == 0
    moved = place_columns(linked("go from lima to oslo", "go to oslo from lima"))
    assert moved["crossed_whole"] == pytest.approx(sqrt(1 / 25))
    assert moved["turned"] == 0


def test_one_stem_under_two_endings_is_linked_before_a_like_word_in_its_place():
    first, second = readings("лікар оглянув пацієнта", "пацієнт оглянув лікаря", "uk")
    for place, other in [(0, 2), (2, 0)]:
        second.plain[other] = 0.1 * first.plain[place] + 0.7 * first.plain[other]
        second.states[other] = turned(first.states[other], 0.7)
    links = StemLinks(first, second)
    assert links.partners == {0: 2, 1: 1, 2: 0}
    assert place_columns(links)["reinflected"] == pytest.approx(0.95 * links.closeness**2)


def test_values_and_negation_are_compared_across_languages():
    def details(first, first_language, second, second_language):
        one, _ = readings(first, second, first_language)
        _, other = readings(first, second, second_language)
        return above_zero(detail_columns(StemLinks(one, other)))

    assert details("three owls", "en", "drei Eulen", "de") == {}
    assert details("three owls", "en", "fünf Eulen", "de") == {"value_changed": 1, "value_added": 1}
    assert details("owls hunt", "en", "сови не полюють", "uk") == {"negated": 1}
    # One text is matched whole and the other by two thirds, and closeness is that mean squared.
    within = details("сови полюють", "uk", "сови не полюють", "uk")
    assert within["only_negated"] == pytest.approx((5 / 6) ** 6)
    # Czech has no module, so its negation cannot be seen, and none is taken to be missing.
    assert details("owls do not hunt", "en", "sovy neloví", "cs") == {}
