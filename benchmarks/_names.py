"""Generated names of companies, of which a fifth are misspelt copies."""

import random
from itertools import accumulate
from pathlib import Path

import pandas as pd

from softsim.text.rarity import word_counts

_FORMS = ("Ltd", "Inc", "LLC", "GmbH", "Group", "Holdings", "Partners", "Services", "", "")


def write_names(path: Path, count: int, seed: int = 0) -> pd.DataFrame:
    """`text`, and the `entity` that it names. Words are drawn as unevenly as real ones are."""
    rng = random.Random(seed)
    words = sorted((word for word in word_counts() if len(word) > 3), key=lambda w: w[::-1])
    random.Random(0).shuffle(words)
    weights = list(accumulate(1 / rank**0.7 for rank in range(20, len(words) + 20)))
    rows: list[tuple[str, int]] = []
    while len(rows) < count:
        parts = [
            *rng.choices(words, cum_weights=weights, k=rng.choice((2, 3, 3))),
            rng.choice(_FORMS),
        ]
        name, entity = " ".join(part[:1].upper() + part[1:] for part in parts).strip(), len(rows)
        rows.append((name, entity))
        if rng.random() < 0.25:
            at = rng.randrange(1, len(name))
            typed = rng.choice(("", name[at] * 2, rng.choice("aeiostn")))
            rows.append((name[:at] + typed + name[at + 1 :], entity))
    rng.shuffle(rows)
    table = pd.DataFrame(rows[:count], columns=["text", "entity"])
    table.to_csv(path, index=False)
    return table


def merits(path: Path) -> str:
    """Over pairs of rows: those of one `entity`, against those of one `group`."""
    table = pd.read_csv(path, keep_default_na=False)

    def pairs_within(*columns: str) -> int:
        sizes = table.value_counts(list(columns))
        return (sizes * (sizes - 1)).sum()

    both = pairs_within("entity", "group")
    recall, precision = both / pairs_within("entity"), both / pairs_within("group")
    return f"recall {recall:.3f}, precision {precision:.3f}"
