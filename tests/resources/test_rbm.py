import numpy as np
import pytest
from scipy.special import expit

from softsim.core.errors import SoftsimError
from softsim.resources.rbm import steps
from softsim.resources.rbm.steps import Trainer
from softsim.resources.rbm.train import RbmSettings, Windows, train_rbm


def two_clusters():
    rng = np.random.default_rng(0)
    rows = rng.choice([-1, 1], (200, 1)) * np.array([40, -40, 40, -40]) + rng.normal(0, 4, (200, 4))
    every = np.arange(200)
    return rows, Windows(rows.astype(np.float32), every, every, every, 1)


def train(windows, rate):
    return train_rbm(windows, windows, 8, RbmSettings(hidden={}, rate=rate, batch=20, epochs=50), 0)


def test_real_valued_input_is_learnt():
    rows, windows = two_clusters()
    rbm, curve = train(windows, 0.01)
    rebuilt = rbm.reconstruct(rows)
    assert np.mean((rebuilt - rows) ** 2) < rows.var() / 2 and rebuilt.min() < 0
    assert curve[-1] < curve[0] / 2
    assert np.array_equal(rbm.weights, train(windows, 0.01)[0].weights)


def test_divergence_stops_and_names_the_rate():
    with pytest.raises(SoftsimError, match=r"diverged.*rate 1 .*rbm.rate"):
        train(two_clusters()[1], 1.0)


@pytest.mark.parametrize("count", [16, 5])
def test_a_step_equals_textbook_cd1(count):
    rng = np.random.default_rng(1)
    trainer = Trainer(6, 4, 16, rng)
    trainer.weights *= 100
    trainer.visible_bias[:], trainer.hidden_bias[:] = rng.normal(size=6), rng.normal(size=4)
    w, a, b = trainer.weights.copy(), trainer.visible_bias.copy(), trainer.hidden_bias.copy()
    v0, noise = rng.normal(size=(count, 6)), rng.integers(1 << 16, size=(count, 4), dtype=np.uint16)
    trainer.visibles[:count] = v0
    trainer.step(count, noise, 0.1)

    h0 = expit(v0 @ w + b)
    v1 = (noise / 65536 < h0) @ w.T + a
    h1 = expit(v1 @ w + b)
    assert trainer.weights == pytest.approx(w + 0.1 * (v0.T @ h0 - v1.T @ h1) / count, abs=1e-4)
    assert trainer.visible_bias == pytest.approx(a + 0.1 * (v0 - v1).mean(axis=0), abs=1e-4)
    assert trainer.hidden_bias == pytest.approx(b + 0.1 * (h0 - h1).mean(axis=0), abs=1e-4)


@pytest.mark.parametrize("size", [4, 5])
def test_two_halves_learn_what_one_trainer_learns(size, monkeypatch):
    rng = np.random.default_rng(2)
    table, rows = rng.standard_normal((30, 6), np.float32), rng.integers(-1, 30, (70, size))

    def learnt():
        rng = np.random.default_rng(3)
        trainer = Trainer(6 * size, 4, 16, rng)
        for _ in range(2):
            trainer.learn(table, rows, 0.1, rng)
        return np.r_[trainer.weights.ravel(), trainer.visible_bias, trainer.hidden_bias]

    whole = learnt()
    monkeypatch.setattr(steps, "_WORTH_HALVING", 0)
    assert learnt() == pytest.approx(whole, abs=1e-5)


@pytest.mark.parametrize("word", [0, 1])
def test_a_failure_in_either_half_is_raised_and_stops_the_other(word, monkeypatch):
    def reconstruct(data, *rest):
        if data[0, 0] == word:
            raise MemoryError

    monkeypatch.setattr(steps, "_WORTH_HALVING", 0)
    monkeypatch.setattr(steps.kernels, "reconstruct", reconstruct)
    rng, table = np.random.default_rng(0), np.float32([[0, 0], [1, 1]])
    with pytest.raises(MemoryError):
        Trainer(4, 3, 2, rng).learn(table, np.array([[0, 1]] * 8), 0.1, rng)
