import pytest
from hypothesis import given
from hypothesis import strategies as st

from softsim.corpus.wikitext import clean, clean_extracted
from softsim.text.sentences import sentences
from softsim.text.tokens import normalise, tokens


@pytest.mark.parametrize(
    ("wikitext", "prose"),
    [
        (
            "The Wen falls {{convert|30|m|ft}} past {{formatnum:210}} oaks.{{citation needed}}",
            "The Wen falls 30 m past 210 oaks.",
        ),
        (
            "[[File:Weir.png|thumb|A [[dam|weir]] in May]]"
            "The [[River Wen|stream]] fills three [[lake]]s.",
            "The stream fills three lakes.",
        ),
        ("{{convert|3|to|5|km2}} and {{convert|5|ft|3|in|m}}", "3 to 5 km² and 5 ft 3 in"),
        ("{{nowrap|a [[b|c]] {{lang|fr|d}}}} {{frac|1|2}}", "a c d 1/2"),
        ("{{Infobox\n| a = {{b|{{c}}}}\n}}\n'''Wen''' ({{IPA|x}}; old) flows.", "Wen (old) flows."),
        ("One<ref name=a>{{cite|x}}</ref> two<ref name=a/> three<!-- no -->.", "One two three."),
        ("A\n{| class=x\n|-\n| cell\n{|\n|in\n|}\nstill\n|}\nB", "A\nB"),
        ("== Kept ==\n* item\n== Empty ==\n[[Category:X]]\n[[de:Wen]]", "Kept\nitem"),
        ("See [https://example.org/a the map] and [https://example.org].", "See the map and."),
        ("<nowiki>[[not a link]]</nowiki> 1&nbsp;&lt; 2<br/>ok __TOC__", "[[not a link]] 1 < 2 ok"),
        ("Before {{never closed\nThe next line stays.", "Before\nThe next line stays."),
        ("An [[open link and <ref>open note", "An open link and open note"),
        ("[[Bild:Wehr.JPG|mini|200px|Ein [[Wehr]]]]Der Bach ist kurz.", "Der Bach ist kurz."),
        ("10<sup>6</sup> litres on the 4<sup>th</sup>", "10^6 litres on the 4th"),
        ("<li>Elm</li><li>Fir</li><p>Yew</p><div>Box</div>", "Elm\nFir\nYew\nBox"),
        (
            "({{birth date|1902|6|07}} – {{Death date and age|df=y|1975|1|2|1902|6|7}})",
            "(7 June 1902 – 2 January 1975)",
        ),
        ("[[Wen: A Story]] and [[:Category:Rivers|rivers]]", "Wen: A Story and rivers"),
    ],
)
def test_markup_goes_and_prose_stays(wikitext, prose):
    assert clean(wikitext) == prose


def test_extractor_leftovers_go():
    assert clean_extracted("Area formula_1 is <b>big</b> &amp; flat.<br>") == "Area is big & flat."


MARKS = [
    *(
        "{{",
        "}}",
        "[[",
        "]]",
        "{|",
        "|}",
        "<ref>",
        "</ref>",
        "<ref ",
        "<!--",
        "-->",
        "<nowiki>",
        "|",
    ),
    *(
        "{{nowrap|",
        "{{convert|",
        "{{frac|",
        "[[a|",
        "[http://",
        "''",
        "=",
        "\n",
        "(",
        " ",
        "&#",
        "<",
    ),
    *("\n==", "__A", ",", "[", "<b ", "{", ":", "1", "\n{|", "{{formatnum:"),
]


@pytest.mark.parametrize("mark", MARKS)
def test_a_hostile_page_finishes_and_keeps_the_prose_around_it(mark):
    """At this size a quadratic pass would not finish."""
    for text in (mark * 100_000, mark * 50_000 + "x" + "}}]]" * 50_000):
        found = clean(f"Owls hunt.\n{text}\n== Foxes ==\nFoxes sleep.")
        assert found.startswith("Owls hunt.") and len(found) <= len(text) + 30
        # MediaWiki too hides all that follows a comment that never closes.
        assert found.endswith("Foxes sleep.") != (mark == "<!--")


@given(st.lists(st.sampled_from(MARKS) | st.text(max_size=5), max_size=40))
def test_any_markup_is_cleaned_and_the_first_line_survives(parts):
    assert clean("Owls hunt.\n" + "".join(parts)).startswith("Owls hunt.")


def test_abbreviations_do_not_end_a_sentence():
    text = "Dr. Lund et al. grew trees, e.g. elms, in plot no. 7. They rose 1.5 m yearly."
    assert [each[-1] for each in sentences(text, "en")] == ["7", "yearly"]


def test_tokens():
    text = normalise("The U.S. owl’s nest can’t hold 1,200.5 kg; Cafe\u0301 हिन्दी")
    expected = "the u.s. owl 's nest can not hold 1,200.5 kg café हिन्दी"
    assert tokens(text) == expected.split()
