"""System 1's overlap of lemmas and of part-of-speech tags."""

from softsim.measures.overlap.lexical import LemmaOverlap
from softsim.measures.overlap.pos import TagOverlap

__all__ = ["LemmaOverlap", "TagOverlap"]
