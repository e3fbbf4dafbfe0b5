"""The features as a scikit-learn transformer. Users' pickles name this module: keep its path."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from softsim.core.errors import SoftsimError
from softsim.measures.registry import compute
from softsim.systems.catalogue import DEFAULT_FOLDER, Catalogue
from softsim.systems.model import checked_pairs
from softsim.systems.recipes import Recipe, families_of
from softsim.systems.system import System
from softsim.text.batch import Batch, batched


class PairFeatures(TransformerMixin, BaseEstimator):
    """Turns pairs of texts, shape (pairs, 2), into feature columns. It learns nothing from them.

    `features` names families or columns, as a recipe does; by default, those of the model's
    default system, whose pretrained models they run on.
    With `model=None`, only families that need no resources can be named.
    """

    def __init__(
        self,
        model: str | PathLike[str] | None = DEFAULT_FOLDER,
        features: Sequence[str] | None = None,
    ) -> None:
        self.model = model
        self.features = features

    def fit(self, X: Any, y: Any = None) -> Self:
        catalogue = self._open()
        if self.features is None:
            self.columns_ = catalogue.system().columns
        else:
            names = [self.features] if isinstance(self.features, str) else list(self.features)
            recipe = Recipe(features=names, regressor="none")
            probe = Batch([("a", "b")], catalogue.setup.language)
            measures = catalogue.measures(recipe.families, catalogue.default)
            self.columns_ = recipe.columns(compute(measures, probe))
        self._catalogue: Catalogue | None = catalogue
        return self

    def transform(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        texts = np.asarray(X, object)
        if texts.ndim != 2 or texts.shape[1] != 2:
            raise SoftsimError(f"X has shape {texts.shape}", "Give two texts for each pair")
        catalogue = getattr(self, "_catalogue", None) or self._open()
        self._catalogue = catalogue
        catalogue.check()
        measures = catalogue.measures(families_of(self.columns_), catalogue.default)
        system = System("features", self.columns_, measures, catalogue.setup.language)
        tables = map(system.table, batched(checked_pairs(*texts.T), system.language))
        return np.concatenate([np.zeros((0, len(self.columns_)), np.float32), *tables])

    def _open(self) -> Catalogue:
        return Catalogue(None if self.model is None else Path(self.model), None, False)

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        check_is_fitted(self)
        return np.array(self.columns_, object)

    def __getstate__(self) -> dict[str, Any]:
        """A copy in another process maps the model's files for itself."""
        return super().__getstate__() | {"_catalogue": None}
