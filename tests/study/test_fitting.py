"""Ablations and cross-validation, against scikit-learn and SciPy run by hand."""

import numpy as np
import pytest
from ruamel.yaml import YAML
from scipy.stats import pearsonr
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.svm import SVR

from softsim.core.cache import ResultCache
from softsim.study.fitting.ablation import ablate, fit_diagnosis, single_features
from softsim.study.fitting.design import Design
from softsim.study.fitting.validation import CrossValidation, Trial
from softsim.study.pair_sets import PairSets
from softsim.systems.learners import Ridge, Svr, fold_numbers
from softsim.systems.recipes import Recipe
from tests.helpers import ROOT

RNG = np.random.default_rng(0)
X = RNG.random((300, 3)).astype(np.float32)
GOLD = 1 + 2 * X[:, 0] + X[:, 1] + RNG.normal(0, 0.1, 300)
NAMES = ["strong.n2", "weak.x", "noise.x"]
PAIRS = [(f"a{n}", f"b{n}") for n in range(300)]
RECIPE = Recipe(features=["strong", "weak", "noise"], regressor="svr", training="t")
PARAMS = YAML(typ="safe").load(ROOT / "params.yaml")
FITTED = [name for name, recipe in PARAMS["recipes"].items() if recipe["regressor"] != "none"]
TESTS = {"b/one": slice(200, 260), "b/two": slice(260, 300)}


def design(folder, C=1, table=X, pairs=PAIRS):
    about = {
        "b-train": {"role": "training", "domain": None},
        "b": {"role": "test", "domain": None, "training": "b-train"},
    }
    return Design(
        PairSets({"b-train/all": 200, "b/one": 60, "b/two": 40}, pairs, GOLD, {"about": about}),
        {"t": {}, "paper": {}},
        {n.partition(".")[0]: {n: values} for n, values in zip(NAMES, table.T, strict=True)},
        {"svr": Svr(C=C, gamma=1, epsilon=0.1, standardise=False)},
        0,
        ResultCache(folder, ablate.__module__),
    )


def weighted(scores):
    return np.average([pearsonr(GOLD[rows], scores[rows])[0] for rows in TESTS.values()], 0, [6, 4])


def refitted(columns):
    return SVR(gamma=1).fit(X[:200, columns], GOLD[:200]).predict(X[:, columns])


def test_an_ablation_is_the_score_with_a_part_less_the_score_without(tmp_path):
    found = {row["without"]: row for row in ablate(design(tmp_path), RECIPE, list(TESTS), 500)}
    whole = weighted(refitted([0, 1, 2]))
    for name, kept in {"strong": [1, 2], "weak": [0, 2], "noise": [0, 1]}.items():
        without = weighted(refitted(kept))
        values = [found[name][key] for key in ("whole", "pearson", "difference")]
        assert values == pytest.approx([whole, without, whole - without], abs=2e-3)
    assert found["strong"]["p_holm"] < 0.05 < found["noise"]["p_holm"]


def test_single_features_and_the_fit_to_training_pairs(tmp_path):
    arguments = design(tmp_path), RECIPE, list(TESTS)
    assert single_features(*arguments) == {"strong.n2": pytest.approx(weighted(X[:, 0]), abs=1e-4)}
    fit = pearsonr(GOLD[:200], refitted([0, 1, 2])[:200])[0]
    assert fit_diagnosis(*arguments)["training_pearson"] == pytest.approx(fit, abs=1e-3)


def test_cross_validation_predicts_each_row_out_of_fold(tmp_path):
    study = design(tmp_path)
    validation = CrossValidation(study, {"b": list(TESTS)}, folds=4)
    (parts,) = validation.run([Trial(RECIPE, study.learners["svr"], "b")])
    ((rows, found),) = parts.values()
    folds = PredefinedSplit(fold_numbers(PAIRS[:200], 4, 0))
    expected = cross_val_predict(SVR(gamma=1), X[:200], GOLD[:200], cv=folds)
    assert rows.tolist() == list(range(200)) and found == pytest.approx(expected, abs=0.01)


def test_a_fit_is_repeated_only_when_something_that_it_reads_has_changed(tmp_path):
    def refits(**changes):
        fresh = design(tmp_path, **changes)
        return fresh.predict(RECIPE, ["b/one"])["b/one"].tolist(), len(fresh.refitted)

    other_test_row = X.copy()
    other_test_row[200] = 0
    first, count = refits()
    assert count == 1 and refits() == (first, 0)
    for changes in ({"C": 2}, {"table": other_test_row}):
        scores, count = refits(**changes)
        assert count == 1 and scores != first


def test_training_pairs_that_are_scored_are_dropped_but_for_the_papers_protocol(tmp_path):
    leaking = design(tmp_path, pairs=[*PAIRS[:299], ("B0!", "a0")])
    assert leaking.training_rows(RECIPE, "b/one").tolist() == list(range(1, 200))
    expected = SVR(gamma=1).fit(X[1:200], GOLD[1:200]).predict(X[200:260])
    assert leaking.predict(RECIPE, ["b/one"])["b/one"] == pytest.approx(expected, abs=0.003)
    for change in ({"training": "paper"}, {"drop_shared": False}):
        assert len(leaking.training_rows(RECIPE.model_copy(update=change), "b/one")) == 200


def leaking_design(folder):
    """The committed protocols, on sets of 12 pairs.

    Each training set starts with a pair of STS 2013 and one of SICK, turned round and in capitals.
    """
    tests = ["sts2013/headlines", "sts2013/OnWN", "sick/test"]
    tests += ["sts2012/MSRpar", "sts2012/surprise.OnWN"]
    training = ["sts2012-train/MSRpar"]
    general = [
        *PARAMS["training"]["open"]["general"],
        *PARAMS["training"]["multilingual"]["general"],
    ]
    training += [f"{name}/all" for name in dict.fromkeys(general)]
    pairs = {name: [(f"{name} a{n}", f"b{n}") for n in range(12)] for name in tests + training}
    leaked = [pairs["sts2013/OnWN"][5], pairs["sick/test"][5]]
    for name in [*training, "sts2012/surprise.OnWN"]:
        pairs[name][:2] = [(second.upper(), first) for first, second in leaked]
    about = {}
    for name in pairs:
        role = "test" if name in tests else "training"
        about[name.split("/")[0]] = {"role": role, "domain": None}
    listed = [pair for each in pairs.values() for pair in each]
    count = len(listed)
    sets = PairSets(dict.fromkeys(pairs, 12), listed, GOLD[:count], {"about": about})
    features = {"strong": {"strong.x": X[:count, 0]}}
    learners = {"svr": Svr(**PARAMS["svr"]), "ridge": Ridge(**PARAMS["ridge"])}
    cache = ResultCache(folder, ablate.__module__)
    return Design(sets, PARAMS["training"], features, learners, 0, cache)


@pytest.mark.parametrize("system", FITTED)
def test_no_recipe_is_cross_validated_on_a_pair_that_a_test_set_shares(tmp_path, system):
    study = leaking_design(tmp_path)
    recipe = Recipe(**PARAMS["recipes"][system] | {"features": ["strong"], "drop": []})
    validation = CrossValidation(study, {"sts2013": study.sets.under("sts2013")}, folds=2)
    (parts,) = validation.run([Trial(recipe, study.learners[recipe.regressor], "sts2013")])
    scored = {row for rows, _ in parts.values() for row in rows}
    groups = validation.training_groups(recipe, "sts2013")
    trained_on = set(study.sets.rows(name for sets in groups for name in sets))
    leaked = {row for row in trained_on if study.sets.pairs[row][0] == "B5"}
    assert leaked and scored == trained_on - leaked
    assert all("as a test set has them too" in note for note in validation.notes)
    assert len(validation.notes) == len(groups)


def test_translations_of_one_pair_are_dropped_and_dealt_into_folds_together(tmp_path):
    study = design(tmp_path)
    # Row 0 is a translation of a test pair, and rows 1 to 9 are of one pair.
    study.sets.originals.update({0: PAIRS[200]} | dict.fromkeys(range(1, 10), ("x", "y")))
    assert study.training_rows(RECIPE, "b/one").tolist() == list(range(1, 200))
    assert len(set(study.pair_numbers[1:11])) == 2
    validation = CrossValidation(study, {"b": study.sets.under("b")}, folds=5)
    assert len(set(validation._fold(np.arange(1, 200))[:9])) == 1
