import bz2
import gzip
import json
import random
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from softsim.core.checksum import sha256
from softsim.core.errors import SoftsimError
from softsim.core.packaged import SAMPLE_DUMP, gensim_file
from softsim.core.workers import Workers
from softsim.corpus import dump
from softsim.corpus.build import build_corpus
from softsim.corpus.pages import read_part
from softsim.corpus.readers import corpus_parts
from softsim.corpus.store import Corpus
from softsim.resources.rbm.windows import SamplingSettings, sample_windows
from tests.helpers import (
    ALONE,
    FOOTER,
    HEADER,
    cli,
    corpus_settings,
    make_corpus,
    page,
    refused,
    streams,
)

PAGES = (
    page("Wen river", "#REDIRECT [[Wen]]", redirect=True)
    + page("Blank", "")
    + page("Talk:Wen", "Chatter.", namespace=1)
    + page("Wen: A Story", "[[Bild:x.jpg|thumb|Gone]]It flows & bends.")
)
XML = HEADER + PAGES + FOOTER


def extract(path, *flags):
    result = cli("extract", path, *flags)
    return [json.loads(line) for line in result.stdout.split("\n") if line], result.stderr


@pytest.mark.parametrize(
    "data",
    [
        XML.encode(),
        gzip.compress(XML.encode()),
        bz2.compress(XML.encode()),
        XML.encode("utf-16"),
        b"".join(streams(HEADER, PAGES, FOOTER)),
    ],
    ids=["plain", "gz", "bz2", "utf-16", "multistream"],
)
def test_only_articles_are_kept_and_skips_are_counted(write, data):
    articles, said = extract(write("dump", data))
    assert articles == [{"id": "12", "title": "Wen: A Story", "text": "It flows & bends."}]
    assert "4 pages: 1 articles; skipped 1 namespace, 1 redirect, 1 empty, 0 short" in said


@pytest.mark.parametrize(
    "data",
    [
        b"".join(streams(HEADER, PAGES, FOOTER))[:-10],
        b"".join(streams(HEADER, PAGES)),
        XML[:-60].encode(),
    ],
)
def test_a_cut_dump_is_refused(write, data):
    assert "cut.xml.bz2: the file is cut short" in refused("extract", write("cut.xml.bz2", data))


def test_no_articles_is_an_error(write):
    assert "no articles" in refused("extract", write("d.xml", XML), "--min-words", 50)


def test_entities_are_never_expanded(write):
    nested = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    body = HEADER + page("A", "X").replace("X", "&e12;") + FOOTER
    declared = f'<?xml version="1.0"?><!DOCTYPE m [<!ENTITY e0 "ha">{nested}]>{body}'
    assert "DOCTYPE" in refused("extract", write("a.xml", declared))
    assert "line 4: page 'A' is not well-formed" in refused("extract", write("b.xml", body))


@pytest.mark.parametrize("stream_size", [131, 997])
def test_multistream_parts_give_every_page_once_wherever_the_streams_are_cut(
    write, monkeypatch, stream_size
):
    monkeypatch.setattr(dump, "PART_BYTES", 2000)
    rng = random.Random(0)
    xml = (
        HEADER
        + "".join(page(f"P{n}", f"w{rng.random()} " * rng.randint(1, 40)) for n in range(200))
        + FOOTER
    )
    pieces = streams(*(xml[at : at + stream_size] for at in range(0, len(xml), stream_size)))
    path = write("m.bz2", b"".join(pieces))
    assert len(list(corpus_parts(path))) > 10
    assert extract(path, "--jobs", 1) == extract(write("plain.xml", xml))
    for broken in (b"".join(pieces)[:-10], b"".join(pieces[:-2])):
        assert "cut short" in refused("extract", write("cut.bz2", broken), "--jobs", 1)


def test_other_kinds_of_corpus(write, tmp_path):
    docs = '<doc id="7" url="u" title="A &amp; B">\nA & B\n\nOwls hunt.\n</doc>\n'
    assert extract(write("wiki_00", docs))[0] == [
        {"id": "7", "title": "A & B", "text": "Owls hunt."}
    ]
    assert "never closes" in refused("extract", write("wiki_01", docs[:-8]))
    assert (
        extract(write("c.jsonl", '\ufeff{"id": 3, "text": "Rain."}\r\n\r\n'))[0][0]["text"]
        == "Rain."
    )
    assert "line 2" in refused("extract", write("bad.jsonl", '{"text": "a"}\n{"text": '))
    write("texts/b/two.txt", "Second.")
    write("texts/a.txt", "First.")
    assert [each["title"] for each in extract(tmp_path / "texts")[0]] == ["a", "two"]


@given(st.data())
def test_a_mangled_corpus_is_read_or_refused(tmp_path_factory, data):
    forms = [
        XML.encode(),
        b"".join(streams(HEADER, PAGES, FOOTER)),
        gzip.compress(XML.encode(), mtime=0),
    ]
    source = data.draw(st.sampled_from([*forms, b'{"text": "a"}\n', b'<doc id="1">\nx\n</doc>\n']))
    at = data.draw(st.integers(0, len(source)))
    path = tmp_path_factory.getbasetemp() / "mangled"
    path.write_bytes(source[:at] + data.draw(st.binary(max_size=4)) + source[at + 2 :])
    try:
        assert sum(len(read_part(part, 0)[0]) for part in corpus_parts(path)) <= 4
    except SoftsimError as error:
        assert "mangled" in str(error)


def test_real_dumps_lose_their_markup():
    articles, said = extract(gensim_file(SAMPLE_DUMP))
    assert "206 pages" in said and len(articles) > 100
    text = "\n".join(each["text"] for each in articles)
    assert not [mark for mark in ("{{", "[[", "<ref", "'''", "thumb|") if mark in text]
    assert extract(gensim_file("bgwiki-latest-pages-articles-shortened.xml.bz2"))[0]


def test_dumps_of_other_wikis(shared):
    dumps = shared / "samples/dumps"
    assert "747 pages" in extract(dumps / "itwiki.xml.gz")[1]
    assert "2004 pages" in extract(dumps / "ltgwiki.xml.bz2")[1]
    assert len(extract(dumps / "uk-one-article.xml.bz2")[0]) == 1
    assert "cut short" in refused("extract", dumps / "enwiki-2022-cut-short.xml.bz2")


def test_the_store_gives_the_text_back(tmp_path):
    corpus = make_corpus(tmp_path, ["Owls hunt. Owls sleep now.", "...", "An owl."])
    words = corpus.words()
    assert [words[i] for i in corpus.tokens] == [
        "owls",
        "hunt",
        "owls",
        "sleep",
        "now",
        "an",
        "owl",
    ]
    assert (corpus.sentences.tolist(), corpus.articles.tolist()) == ([0, 2, 5, 7], [0, 2, 3])
    assert (words[0], corpus.lemmas()[0], corpus.lemma_counts[0]) == ("owls", "owl", 3)
    assert corpus.titles() == ["T0", "T2"] and corpus.artifact.facts["skipped"]["empty"] == 1


def test_the_token_budget_ends_on_a_whole_article(tmp_path):
    corpus = make_corpus(tmp_path, ["a b c", "d e f", "g h i"], max_tokens=4)
    assert corpus.words() == list("abcdef")
    assert corpus.artifact.facts["budget_reached"]


def test_the_store_is_the_same_on_one_core_and_two(tmp_path):
    for name, workers in {"one": ALONE, "two": Workers(jobs=2)}.items():
        build_corpus(gensim_file(SAMPLE_DUMP), tmp_path / name, corpus_settings(), workers)
    assert sha256(tmp_path / "one") == sha256(tmp_path / "two")
    assert len(Corpus(tmp_path / "one").tokens) > 300_000


@pytest.mark.parametrize("cap", [None, 25])
def test_no_window_crosses_a_sentence_or_is_both_trained_on_and_held_out(tmp_path, cap):
    corpus = make_corpus(tmp_path, ["One two three four. Five six. Seven eight nine."] * 20)
    sample_windows(corpus, 3, SamplingSettings(max_windows=cap, held_out=99), 0, tmp_path / "w")
    train, held = (np.load(tmp_path / f"w/{name}.npy").tolist() for name in ("train", "held_out"))
    inside = [9 * article + start for article in range(20) for start in (0, 1, 6)]
    assert held == inside[-3:]
    assert len(set(train)) == (cap or 57) and set(train) <= set(inside[:-3])


def test_a_json_array_is_not_read_as_one_text(write):
    assert "line 1: expected a JSON object" in refused(
        "extract", write("c.json", '[\n{"text": "a"}]')
    )


def test_excerpts_cross_the_stretches_of_the_file(tmp_path, monkeypatch):
    monkeypatch.setattr("softsim.corpus.store.SHARD_TOKENS", 4)
    corpus, starts = make_corpus(tmp_path, ["a b c d e f g h i j k l m"]), [0, 3, 3, 10]
    expected = [corpus.tokens[at : at + 3].tolist() for at in starts]
    assert corpus.excerpts(np.array(starts), 3).tolist() == expected


def test_wikiextractors_json_is_cleaned_and_other_json_is_not(write):
    record = {"id": "7", "title": "Wen", "text": "Area formula_3 &amp; flow"}
    for extra, text in [({"url": "?curid=7"}, "Area & flow"), ({}, record["text"])]:
        found = cli("extract", write("wiki_00", json.dumps(record | extra)), "--jobs", 1).stdout
        assert json.loads(found)["text"] == text


def test_the_last_suffix_says_whether_a_file_is_json(write):
    found = cli("extract", write("notes.json.txt", "Plain words."), "--jobs", 1).stdout
    assert json.loads(found)["text"] == "Plain words."


def test_no_image_options_leak_from_an_italian_dump(shared):
    text = cli("extract", shared / "samples/dumps/itwiki.xml.gz", "--jobs", 1).stdout
    assert len(text) > 1_000_000 and not re.findall(r"thumb\||\d+px\|", text)
