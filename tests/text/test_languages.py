import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from softsim.text.facts import conflicts, read_facts, with_plain_values
from softsim.text.languages import LANGUAGES, language_of
from softsim.text.languages.tables import spellings
from softsim.text.precise import fold, precise_tokens
from tests.text.language_cases import ACROSS, NEGATIONS, PAIRS, VALUES

PARTS = """1 0 000 500 2019 . , ' - % km l n ne pas plus un ein Million mil не ні сто тисяч два
третій 年 月 日 一 三 十 万 亿 零 百分之 千米 不 没 ない 。"""
TEXTS = st.lists(st.sampled_from([*PARTS.split(), *[" "] * 25]), max_size=12).map("".join)


def kinds(first, second):
    return [conflict.kind for conflict in conflicts(first, second)] or ["none"]


@pytest.mark.parametrize(("code", "count", "text"), NEGATIONS)
def test_a_negation_counts_once_however_many_words_it_has(code, count, text):
    assert len(read_facts(text, code).negations) == int(count)


@pytest.mark.parametrize(("code", "text", "stated"), VALUES)
def test_values_are_read_as_the_language_writes_them(code, text, stated):
    values = [value for value in read_facts(text, code).values if value.stated]
    assert "; ".join(f"{value.amount} {value.unit}".strip() for value in values) == stated


def test_three_has_one_key_in_every_language():
    threes = "three drei tres trois tre 三 drie trzy três три три 三"
    for code, three in zip(LANGUAGES, threes.split(), strict=True):
        assert [value.key for value in read_facts(three, code).values] == ["=3 "]


@pytest.mark.parametrize(("code", "kind", "first", "second"), PAIRS)
def test_two_texts_of_one_language_conflict_where_a_fact_differs(code, kind, first, second):
    facts = read_facts(first, code), read_facts(second, code)
    assert kinds(*facts) == kinds(*reversed(facts)) == [kind]


@pytest.mark.parametrize(("english", "code", "text", "kind"), ACROSS)
def test_across_languages_only_what_both_can_show_conflicts(english, code, text, kind):
    facts = read_facts(english, "en"), read_facts(text, code)
    assert kinds(*facts) == kinds(*reversed(facts)) == [kind]


def test_an_elided_word_is_a_word_of_its_own():
    words = read_facts("L'homme n'est qu'un ami", "fr").words
    assert [word.key for word in words] == ["l", "homme", "n", "est", "qu", "un", "ami"]


def test_a_decimal_comma_gives_the_tokens_of_a_decimal_point():
    tokens = precise_tokens(fold("1.000 oder 1.500,5 oder 0,125 oder 2,50", "de"), "de")
    assert tokens[::2] == ["1000", "1500.5", "0.125", "2.5"]


def test_a_number_in_words_keeps_its_place_in_the_text():
    facts = read_facts("Сто сорок два кілометри і третій день", "uk")
    assert [facts.written(value) for value in facts.values] == ["Сто сорок два кілометри", "третій"]


def test_endings_in_brackets_are_spelt_out():
    assert spellings("(a|b)_c(|d) e") == ["a c", "a cd", "b c", "b cd", "e"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_words_of_a_language_are_in_lower_case(code):
    language = language_of(code)
    listed = language.small_words | language.grammar.both_ways | language.numbers.words.keys()
    assert [word for word in listed if word != word.lower()] == []
    assert language.grammar.copulas <= language.grammar.auxiliaries


@settings(deadline=None)
@given(TEXTS | st.text(), TEXTS, st.sampled_from(LANGUAGES), st.sampled_from(LANGUAGES))
def test_any_two_texts_are_read_and_conflict_in_both_orders(first, second, code, other_code):
    one, other = read_facts(first, code), read_facts(second, other_code)
    assert bool(conflicts(one, other)) == bool(conflicts(other, one))
    assert conflicts(one, read_facts(f"{first} ", code)) == []
    assert isinstance(with_plain_values(first, code), str)
