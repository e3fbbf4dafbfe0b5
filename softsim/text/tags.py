"""Penn Treebank tags, by the English tagger behind TextBlob's PatternTagger."""

from functools import cache
from threading import Lock
from typing import Any

TAGS = (
    *("CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNS", "NNP"),
    *("NNPS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB"),
    *("VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB"),
)
_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}
_LOADING = Lock()


@cache
def _tagger() -> Any:
    """Its lexicon fills itself on first use, and another thread could see it half full."""
    from textblob.en import parser

    with _LOADING:
        parser.find_tags(["Owls", "zzqx"])
    return parser


def tag_numbers(cased_tokens: list[str]) -> list[int]:
    """Each token's place in `TAGS`. The tagger gets our tokens, so tags and lemmas line up."""
    return [
        _NUMBERS.get(tag.replace("-", "|").split("|")[0], _NUMBERS["SYM"])
        for _, tag in _tagger().find_tags(cased_tokens)
    ]
