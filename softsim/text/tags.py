"""Penn Treebank tags, by the English tagger behind TextBlob's PatternTagger."""

TAGS = (
    *("CC", "CD", "DT", "EX", "FW", "IN", "JJ", "JJR", "JJS", "LS", "MD", "NN", "NNS", "NNP"),
    *("NNPS", "PDT", "POS", "PRP", "PRP$", "RB", "RBR", "RBS", "RP", "SYM", "TO", "UH", "VB"),
    *("VBD", "VBG", "VBN", "VBP", "VBZ", "WDT", "WP", "WP$", "WRB"),
)
_NUMBERS = {tag: number for number, tag in enumerate(TAGS)}


def tag_numbers(cased_tokens: list[str]) -> list[int]:
    """Each token's place in `TAGS`. The tagger gets our tokens, so tags and lemmas line up."""
    from textblob.en import parser

    return [
        _NUMBERS.get(tag.replace("-", "|").split("|")[0], _NUMBERS["SYM"])
        for _, tag in parser.find_tags(cased_tokens)
    ]
