"""A text's facts, read once: values, identifiers, signs, names and negations.

`reading.py` gathers what the other modules find in one text, and `compare/` holds two texts'
facts against each other. docs/methods.md has the rules and their limits.
"""

from softsim.text.facts.compare import conflicts
from softsim.text.facts.fact import Conflict
from softsim.text.facts.reading import Facts, read_facts
from softsim.text.facts.spelling import spelt_alike, with_plain_values

__all__ = ["Conflict", "Facts", "conflicts", "read_facts", "spelt_alike", "with_plain_values"]
