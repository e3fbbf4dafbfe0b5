"""Penn Treebank tags, by the English tagger behind TextBlob's PatternTagger."""

from functools import cache
from threading import Lock
from typing import Any

_PENN_TAGS = (
    "CC CD DT EX FW IN JJ JJR JJS LS MD NN NNS NNP NNPS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH"
    " VB VBD VBG VBN VBP VBZ WDT WP WP$ WRB"
)
TAGS = tuple(_PENN_TAGS.split())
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
    numbers = []
    for _, tag in _tagger().find_tags(cased_tokens):
        # The tagger also gives tags such as `NN|JJ` and `NNP-LOC`.
        first_part = tag.replace("-", "|").split("|")[0]
        numbers.append(_NUMBERS.get(first_part, _NUMBERS["SYM"]))
    return numbers
