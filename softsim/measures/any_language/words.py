"""The `words` columns: how well each text's words are matched in the other."""

from math import log

import numpy as np

from softsim.matrices import unit
from softsim.measures.meaning import matches
from softsim.measures.meaning.links import Links

_DIRECTED = ("centred", "length", "norm")
NAMES = (
    *matches.NAMES,
    *[f"{name}_{side}" for name in _DIRECTED for side in ("low", "high")],
    "distance",
    "across_languages",
)


def word_columns(links: Links) -> dict[str, float]:
    """Each text gives a value. `low` is the lower of the two, and `high` the higher.

    A text's mean state is shorter the less sure the encoder is of it, which a cosine hides.
    """
    first, second = links.first, links.second
    # Every state carries its text's topic. Without that, only the words themselves match.
    first_centred = unit(first.states - first.states.mean(axis=0))
    second_centred = unit(second.states - second.states.mean(axis=0))
    directed = {
        "centred": links.covered(first_centred @ second_centred.T),
        "length": sorted(log(len(text.words)) for text in (first, second)),
        "norm": sorted(float(np.linalg.norm(text.mean_state)) for text in (first, second)),
    }
    values = matches.meaning(links)
    for name, (low, high) in directed.items():
        values[f"{name}_low"] = low
        values[f"{name}_high"] = high
    values["distance"] = float(np.linalg.norm(first.mean_state - second.mean_state))
    values["across_languages"] = links.across_languages
    return values
