"""Sentence splitting, by Wikimedia's sentencex."""

from sentencex import segment

from softsim.text.tokens import normalise, tokens


def sentences(text: str, language: str) -> list[list[str]]:
    """The tokens of each sentence that has any. A line end always ends a sentence."""
    found = []
    for line in normalise(text).split("\n"):
        if not line:
            continue
        for sentence in segment(language, line):
            words = tokens(sentence)
            if words:
                found.append(words)
    return found
