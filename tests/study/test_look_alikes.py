import hashlib
import re

import pytest

from softsim.core.errors import SoftsimError
from softsim.text.facts import conflicts, read_facts
from softsim.text.languages import LANGUAGES
from softsim.text.look_alikes import look_alikes, look_alikes_across

OTHERS = [code for code in LANGUAGES if code != "en"]
OF_VALUES = {"number", "quantity", "date", "time"}


def values_conflict(pair, codes):
    found = conflicts(*map(read_facts, pair, codes))
    return any(conflict.kind in OF_VALUES for conflict in found)


def test_the_english_pairs_are_those_that_the_shipped_heads_were_fitted_on():
    listed = repr(list(look_alikes().items())).encode()
    assert hashlib.md5(listed).hexdigest() == "0a8cb752b150868cd484d0c7e315ee71"


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_whole_sentences_and_about_as_many_of_each_label(code):
    labels = look_alikes(code)
    assert 250 <= len(labels) <= 310 and 0.45 < sum(labels.values()) / len(labels) < 0.55
    assert labels == look_alikes(code)
    for first, second in labels:
        assert first != second
        assert not re.search(r"[{}|/=]|  |\.\.", first + second)


@pytest.mark.parametrize("code", OTHERS)
def test_pairs_that_mean_the_same_state_the_same_values(code):
    for codes, labels in [
        ((code, code), look_alikes(code)),
        (("en", code), look_alikes_across("en", code)),
        ((code, "en"), look_alikes_across(code, "en")),
    ]:
        differing = {pair: label for pair, label in labels.items() if values_conflict(pair, codes)}
        assert [pair for pair, label in differing.items() if label == 1] == []
        assert len(differing) >= 15


def test_across_two_languages_the_same_choices_fill_both_texts():
    cities = {"Berlin": "Берліна", "Paris": "Парижа", "London": "Лондона", "Madrid": "Мадрида"}
    cities["Prague"] = "Праги"
    labels = look_alikes_across("en", "uk")
    english = next(first for first, _ in labels if first.startswith("The train"))
    start, end = (cities[city] for city in re.findall(r"(?:from|to) (\w+)", english))
    assert labels[english, f"Потяг їде з {start} до {end}."] == 1
    assert labels[english, f"Потяг їде з {end} до {start}."] == 0


def test_a_language_with_no_patterns_is_refused_with_those_that_have_them():
    with pytest.raises(SoftsimError, match=r"(?s)language sv.*de, es"):
        look_alikes("sv")
