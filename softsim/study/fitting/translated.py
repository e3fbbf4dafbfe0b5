"""A system for any language, scored on the translations of STS-B."""

import numpy as np

from softsim.core.errors import SoftsimError
from softsim.evaluation.overlap import pair_key
from softsim.study.fitting.design import Design
from softsim.study.fitting.protocol import GENERAL
from softsim.study.pair_sets import PairSets
from softsim.systems.correction import Readings
from softsim.systems.head import Head, fixed_ratings, reads_precisely
from softsim.systems.recipes import Recipe
from softsim.text.batch import Batch


def rows_to_train_on(design: Design, recipe: Recipe, translations: PairSets) -> np.ndarray:
    """Those of its general sets, less the pairs that the translations are of, in any language."""
    rows = design.rated_rows(design.training_sets(recipe, GENERAL))
    if not recipe.drops_shared:
        return rows
    scored = set(map(pair_key, translations.originals.values()))
    is_unseen = [pair_key(pair) not in scored for pair in design.sets.originals_at(rows)]
    if len(rows) and sum(is_unseen) < 2:
        cause = "the translations hold every pair that a system is trained on"
        raise SoftsimError(cause, "Set translations.split to test")
    return rows[np.array(is_unseen, bool)]


def predict_translations(
    design: Design,
    recipe: Recipe,
    rows: np.ndarray,
    translations: PairSets,
    columns: dict[str, np.ndarray],
) -> np.ndarray:
    """Fitted on these `rows` of the design. `columns` are the translations' features."""
    names = list(design.columns(recipe))
    table = np.column_stack([columns[name] for name in names])
    batch = Batch(translations.pairs, design.language)
    fixed = fixed_ratings(batch, reads_precisely(names, design.precise))
    head = design.head(recipe, rows) if len(rows) else Head()
    return head.scores(Readings(table, fixed))
