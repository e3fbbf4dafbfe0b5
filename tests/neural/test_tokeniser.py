"""These need no torch, so they also run where pip has picked tokenizers 1.x."""

import json

import pytest

from softsim.neural.tokeniser import Tokeniser

WORDS = "[UNK] [CLS] [SEP] owl ##s cafe 128 ##gb , a b".split()  # noqa: SIM905


@pytest.fixture
def tokeniser(write):
    """A BERT tokeniser whose file asks for padding and for a limit, as many on the hub do."""
    flags = dict.fromkeys(["single_word", "lstrip", "rstrip", "normalized"], False)
    spec = {
        "version": "1.0",
        "truncation": {"max_length": 4, "strategy": "LongestFirst", "stride": 0},
        "padding": {"strategy": {"Fixed": 20}, "direction": "Right", "pad_id": 0}
        | {"pad_type_id": 0, "pad_token": "[UNK]", "pad_to_multiple_of": None},
        "added_tokens": [
            {"id": number, "content": word, "special": True, **flags}
            for number, word in enumerate(WORDS[:3])
        ],
        "normalizer": {"type": "BertNormalizer", "strip_accents": None}
        | dict.fromkeys(["clean_text", "handle_chinese_chars", "lowercase"], True),
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "decoder": None,
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {word: number for number, word in enumerate(WORDS)},
        },
    }
    return Tokeniser(write("tokenizer.json", json.dumps(spec)), limit=8)


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("Owls,  CAFÉ", ["Owl", "s", ",", "CAFÉ"]),
        ("128GB", ["128", "GB"]),
        ("owl☃a, a", ["owl☃a", ",", "a"]),
        ("猫咪 b", ["猫", "咪", "b"]),
        ("", []),
    ],
)
def test_each_token_is_found_in_its_text(tokeniser, text, pieces):
    spans = tokeniser.spans(text, tokeniser.encode(text))
    assert [text[start:end] for start, end in spans] == ["", *pieces, ""]


def test_a_long_text_loses_its_end_but_keeps_the_closing_token(tokeniser):
    whole, cut = tokeniser.encode("a " * 6), tokeniser.encode("a " * 6 + "b")
    assert whole.ids == cut.ids == [1, 9, 9, 9, 9, 9, 9, 2]
    assert (whole.truncated, cut.truncated) == (False, True)


def test_the_two_texts_of_a_pair_have_their_own_types(tokeniser):
    found = tokeniser.encode_pair("owls", "b")
    assert (found.ids, found.types) == ([1, 3, 4, 2, 10, 2], [0, 0, 0, 0, 1, 1])
