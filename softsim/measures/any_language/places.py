"""The `order` columns that need no grammar: which linked words cross, and what moves with them.

A word that moves harmlessly keeps its ending, and the article or preposition before it. In a
swap of roles those stay behind: `der Hund beißt den Mann`, `der Mann beißt den Hund`.
"""

import numpy as np

from softsim.measures.any_language.stems import StemLinks

NAMES = (
    "crossed",
    "crossed_whole",
    "crossed_changed",
    "turned",
    "exchanged",
    "new_neighbours",
    "reinflected",
)


def place_columns(links: StemLinks) -> dict[str, float]:
    """Order tells most where the texts are otherwise alike, so that scales every column.

    crossed: the share of the links that cross; then, of those whose words moved whole, and not.
    turned: two words change sides of a third.
    exchanged: each of two words takes the other's neighbours.
    reinflected: at least two words change their endings.
    """
    if len(links.partners) < 2:
        return {}
    # Vectors are (links,), and matrices (links, links).
    here, there = np.array(list(links.partners.items())).T
    rarity = np.sqrt(links.first.rarity[here] * links.second.rarity[there])
    weights = rarity * links.likeness[here, there]
    crosses = (here[:, None] < here) & (there[:, None] > there)
    strength = crosses * np.minimum.outer(weights, weights)

    same_before, same_after = _same_neighbours(links)
    opens_a_text = (here == 0) | (there == 0)
    whole = links.same[here, there] * np.maximum(same_before[here, there], opens_a_text)
    # How well the place of one link in the first text fits that of another in the second.
    fits = ((same_before + same_after) / 2)[np.ix_(here, there)]
    own_fit = np.diag(fits)
    gain = (fits + fits.T - own_fit[:, None] - own_fit) / 2

    reinflected = weights * links.reinflected[here, there]
    shares = weights / weights.sum()
    values = {
        "crossed": _crossing(crosses, shares),
        "crossed_whole": _crossing(crosses, shares * whole),
        "crossed_changed": _crossing(crosses, shares * (1 - whole)),
        "turned": np.minimum(strength.max(axis=0), strength.max(axis=1)).max(),
        "exchanged": (strength * gain).max(),
        "new_neighbours": shares @ (1 - own_fit),
        "reinflected": np.sort(reinflected)[-2] * links.closeness,
    }
    return {name: float(value) * links.closeness for name, value in values.items()}


def _same_neighbours(links: StemLinks) -> tuple[np.ndarray, np.ndarray]:
    """For each word of the first text and each of the second, how alike their neighbours are.

    The starts of the texts are alike, and so are their ends.
    """
    rows, columns = links.plain.shape
    framed = np.zeros((rows + 2, columns + 2))
    framed[1:-1, 1:-1] = np.clip(links.plain, 0, 1) ** 2
    framed[0, 0] = framed[-1, -1] = 1
    return framed[:-2, :-2], framed[2:, 2:]


def _crossing(crosses: np.ndarray, shares: np.ndarray) -> float:
    return float(np.sqrt(shares @ crosses @ shares))
