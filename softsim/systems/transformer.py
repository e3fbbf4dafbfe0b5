"""The features as a scikit-learn transformer."""

from collections.abc import Sequence
from os import PathLike
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from softsim.errors import SoftsimError
from softsim.features._base import Batch, compute
from softsim.systems.model import DEFAULT_FOLDER, checked_pairs, load
from softsim.systems.recipes import Recipe, families_of
from softsim.systems.system import batched


class PairFeatures(TransformerMixin, BaseEstimator):
    """Turns pairs of texts, shape (pairs, 2), into feature columns. It learns nothing from them.

    `features` names families or columns, as a recipe does; by default, those of the model's
    default system. With `model=None`, only families that need no resources can be named.
    """

    def __init__(
        self,
        model: str | PathLike[str] | None = DEFAULT_FOLDER,
        features: Sequence[str] | None = None,
    ) -> None:
        self.model = model
        self.features = features

    def fit(self, X: Any, y: Any = None) -> Self:
        model = load(self.model)
        self._setup = setup = model._setup
        if self.features is None:
            self.columns_ = model._open(None).columns
        else:
            names = [self.features] if isinstance(self.features, str) else list(self.features)
            recipe = Recipe(features=names, regressor="none")
            offered = compute(recipe.families, Batch([("a", "b")], setup.language), setup)
            self.columns_ = recipe.columns(offered)
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        texts = np.asarray(X, object)
        if texts.ndim != 2 or texts.shape[1] != 2:
            raise SoftsimError(f"X has shape {texts.shape}", "Give two texts for each pair")
        if self._setup is None:
            self._setup = load(self.model)._setup
        setup, tables = self._setup, [np.zeros((0, len(self.columns_)), np.float32)]
        for batch in batched(checked_pairs(*texts.T), setup.language):
            found = compute(families_of(self.columns_), batch, setup)
            tables.append(np.column_stack([found[name] for name in self.columns_]))
        return np.concatenate(tables)

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.array(self.columns_, object)

    def __getstate__(self) -> dict[str, Any]:
        """A copy in another process maps the model's files for itself."""
        return super().__getstate__() | {"_setup": None}
