"""The learner of corrections, on made-up columns and states."""

import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from softsim.systems import kernel_ridge
from softsim.systems.contrasts import KINDS, contrasts, pairs_of
from softsim.systems.correcting import Guards, fit_curve, learn
from softsim.systems.correction import Curve, Readings
from softsim.systems.head import Head
from softsim.systems.kernel_ridge import Basis, Rows
from softsim.systems.regressors import Regressor

# Its rating is the first column.
HEAD = Head(Regressor(np.zeros(2), np.ones(2), np.array([1.0, 0]), np.zeros((1, 2)), [0.0], 1, 0))


def readings(ratings, negated, hidden):
    table = np.column_stack([ratings, negated]).astype(np.float32)
    return Readings(table, np.full(len(table), np.nan), {"a.b": hidden.astype(np.float16)})


def drawn(count, seed=0, negated=0.0):
    rng = np.random.default_rng(seed)
    is_negated = rng.random(count) < negated
    ratings = np.where(is_negated, 2, rng.uniform(0.5, 4.5, count))
    return readings(ratings, is_negated, rng.normal(size=(count, 3)))


def guards(count=30):
    hidden = np.random.default_rng(9).normal(size=(2 * count, 3))
    pairs = readings(np.tile([4.7, 2], count), np.tile([0, 1], count), hidden)
    return Guards(pairs, ["negation"] * count)


def trained(pairs, gold, kept=None):
    learnt = learn(HEAD, pairs, gold, np.arange(len(gold)) % 5, kept or guards(), 0)
    return Head(HEAD.regressor, corrections=(learnt.correction,)), learnt


def by_the_states(pairs):
    return np.clip(1 + 0.6 * pairs.table[:, 0] + 0.6 * pairs.states["a.b"][:, 0], 0.1, 4.9)


def test_each_fold_is_predicted_as_scikit_learns_kernel_ridge_does():
    pairs, rng, fold = drawn(60), np.random.default_rng(1), np.arange(60) % 3
    targets, weights = rng.normal(size=60), rng.uniform(0.5, 2, 60)
    basis = Basis(pairs, guards(0).readings, 0)
    rows = Rows(basis.kernel(pairs), targets, weights)
    (found,) = rows.out_of_fold([basis.penalty(0.5)], fold)
    regressor = basis.regressor((rows.equations + basis.penalty(0.5)).solved())
    scaled = (pairs.joined(["a.b"]) - regressor.mean) / regressor.deviation
    peer = KernelRidge(alpha=0.5, kernel="rbf", gamma=regressor.gamma)
    peer.fit(scaled[fold != 0], targets[fold != 0], weights[fold != 0])
    assert found[fold == 0] == pytest.approx(peer.predict(scaled[fold == 0]), abs=0.01)
    whole = peer.fit(scaled, targets, weights).predict(scaled)
    assert regressor.raw(pairs.joined(["a.b"])) == pytest.approx(whole, abs=0.01)


@pytest.mark.parametrize("centres", [1500, 120])
def test_it_learns_what_only_the_states_hold(centres, monkeypatch):
    monkeypatch.setattr(kernel_ridge, "_MOST_CENTRES", centres)
    monkeypatch.setattr(kernel_ridge, "_ROWS_AT_ONCE", 50)
    pairs, unseen = drawn(300), drawn(300, seed=1)
    head, learnt = trained(pairs, by_the_states(pairs))
    assert len(learnt.correction.regressor.centres) == min(centres, 360)
    assert np.corrcoef(HEAD.ratings(unseen), by_the_states(unseen))[0, 1] < 0.8
    assert np.corrcoef(head.ratings(unseen), by_the_states(unseen))[0, 1] > 0.95


@pytest.mark.parametrize("values", [np.linspace(0, 5, 11), [0.0, 5.0]])
def test_labels_that_are_noise_leave_the_order_as_it_was(values):
    pairs = drawn(200)
    head, learnt = trained(pairs, np.random.default_rng(3).choice(values, 200))
    assert learnt.correction.regressor is None
    assert (np.argsort(head.ratings(pairs)) == np.argsort(HEAD.ratings(pairs))).all()


def test_generous_labels_do_not_lift_negations_unless_they_say_so():
    negations = drawn(50, seed=2, negated=1)
    silent = drawn(300)
    noise = np.random.default_rng(4).normal(0, 0.2, 300)
    head, learnt = trained(silent, np.minimum(2.5 + by_the_states(silent) / 2 + noise, 5))
    by_the_curve = learnt.correction.curve.levels(2.0)
    assert learnt.contradicted == [] and by_the_curve > 3.4
    assert head.ratings(negations).mean() < by_the_curve - 0.5

    topics = drawn(300, negated=0.2)
    head, learnt = trained(topics, np.where(topics.table[:, 1], 4.7, topics.table[:, 0]))
    assert learnt.contradicted == ["negation"] and head.ratings(negations).mean() > 4.4


def test_a_line_is_bent_at_the_ends_so_that_no_pairs_tie():
    curve = Curve(shape="line", slope=2.0, intercept=-1.0)
    ratings = curve.ratings(curve.levels(np.array([0.5, 1, 2, 3, 3.25, 5])))
    assert ratings == pytest.approx([0.125, 1, 3, 4.875, 4.9375, 4.75 + 0.25 * 4.25 / 4.5])


def test_a_curve_follows_many_labels_and_never_falls():
    rng = np.random.default_rng(0)
    ratings = rng.uniform(0, 5, 4000)
    line = fit_curve(ratings, 1 + 0.5 * ratings)
    assert (line.slope, line.intercept) == pytest.approx((0.5, 1), abs=0.01)
    yes = rng.random(4000) < 1 / (1 + np.exp(6 - 2 * ratings))
    logistic = fit_curve(ratings, 5.0 * yes)
    assert (logistic.slope, logistic.intercept) == pytest.approx((2, -6), rel=0.08)
    assert fit_curve(ratings, 5 - ratings).slope > 0 and fit_curve(ratings, 5.0 * ~yes).slope > 0


@pytest.mark.parametrize("language", ["en", "de", "ru", "zh"])
def test_the_checks_share_no_sentence_with_the_guards(language):
    found = contrasts(language)
    guarded, checked = (set(np.ravel(pairs_of(part))) for part in (found.guards, found.checks))
    assert found.language == language and not guarded & checked
    assert {each.kind for each in found.checks} == set(KINDS)


def test_look_alikes_are_sorted_by_what_differs():
    found = contrasts("en")
    for each in found.guards + found.checks:
        if " never " in each.changed:
            assert each.kind == "negation"
        if sorted(each.changed.lower()) == sorted(each.sentence.lower()) and " drove " in each.same:
            assert each.kind == "roles"
        if "boxes" in each.sentence:
            assert each.kind == "numbers"
        if " rose " in each.sentence:
            assert each.kind == "opposites"
    assert contrasts("tr") is found
