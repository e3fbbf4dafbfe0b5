import numpy as np
import pytest
from sklearn.svm import SVR

from softsim.core.errors import SoftsimError
from softsim.systems import learners
from softsim.systems.learners import Examples, Ridge, Svr, fold_numbers
from softsim.systems.recipes import Recipe
from softsim.systems.regressors import Regressor

RNG = np.random.default_rng(0)
X = np.column_stack([RNG.random((200, 3)), np.zeros(200)])
Y = 4 * X[:, 0] * X[:, 1] + RNG.normal(0, 0.1, 200)
RIDGE = Ridge(linear_penalty=0.01, kernel_penalty=0.1, gamma=0.5, centres=80)


@pytest.mark.parametrize("precomputed_rows", [0, 8000])
def test_the_saved_svr_predicts_as_libsvm_does(tmp_path, monkeypatch, precomputed_rows):
    monkeypatch.setattr(learners, "_PRECOMPUTED_ROWS", precomputed_rows)
    Svr(C=1, gamma=1, epsilon=0.1, standardise=False).fit(Examples(X, Y, np.zeros(200)), 0).save(
        tmp_path
    )
    unseen = np.random.default_rng(1).random((30, 4))
    expected = SVR(C=1, gamma=1).fit(X, Y).predict(unseen)
    assert Regressor.load(tmp_path).raw(unseen) == pytest.approx(expected, abs=0.005)


def test_ridge_learns_a_curve_and_ignores_a_generous_domain():
    domain = X[:, 2] > 0.5
    plain, generous = (RIDGE.fit(Examples(X, Y + bonus * domain, domain), 0) for bonus in (0, 2))
    assert np.std(plain.raw(X) - Y) < 0.12
    assert np.ptp(generous.raw(X) - plain.raw(X)) < 1e-6


def test_repeats_of_a_pair_share_a_fold():
    pairs = [(f"a{n}", f"b{n}") for n in range(20)]
    fold = fold_numbers(pairs + [(b.upper(), a) for a, b in pairs], 5, 0)
    assert np.array_equal(fold[:20], fold[20:]) and np.bincount(fold).tolist() == [8] * 5


def test_a_recipe_picks_families_and_columns():
    offered = ["window.n2", "window.n21", "rbm.n2", "rbm.n21", "esa.cosine"]
    recipe = Recipe(features=["window", "rbm.n2"], drop=["*.n21"], regressor="svr")
    assert recipe.columns(offered) == ["window.n2", "rbm.n2"]
    with pytest.raises(SoftsimError, match=r"rbm.n3. Use rbm.n2, rbm.n21"):
        Recipe(features=["rbm.n3"], regressor="svr").columns(offered)
