"""Sentence splitting, by Wikimedia's sentencex."""

from sentencex import segment

from softsim.text.tokens import normalise, tokens


def sentences(text: str, language: str) -> list[list[str]]:
    """The tokens of each sentence that has any. A line end always ends a sentence."""
    return [
        words
        for line in normalise(text).split("\n")
        if line
        for sentence in segment(language, line)
        if (words := tokens(sentence))
    ]
