"""The `meaning` columns: how well each text's words are matched in the other."""

from softsim.measures.meaning.links import Links

_DIRECTED = ("aligned", "in_context", "plain", "same", "worst")
NAMES = ("cosine", *[f"{name}_{side}" for name in _DIRECTED for side in ("low", "high")])


def meaning(links: Links) -> dict[str, float]:
    """Each text gives a value. `low` is the lower of the two, and `high` the higher."""
    worst_of_first = float(links.in_context.max(axis=1).min())
    worst_of_second = float(links.in_context.max(axis=0).min())
    directed = {
        "aligned": links.covered(links.in_context, by="energy"),
        "in_context": links.covered(links.in_context),
        "plain": links.covered(links.plain),
        "same": links.covered(links.same),
        "worst": sorted([worst_of_first, worst_of_second]),
    }
    values = {"cosine": links.cosine}
    for name, (low, high) in directed.items():
        values[f"{name}_low"] = low
        values[f"{name}_high"] = high
    return values
