"""Fits one of a model's systems on the user's rated pairs, and saves it as a model of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from tqdm import tqdm

from softsim.core.artifact import Artifact
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.core.threads import interruptible
from softsim.evaluation.scale import from_scale
from softsim.evaluation.signature import checksum
from softsim.measures.registry import measure_of, measure_versions
from softsim.systems.calibration import calibrate
from softsim.systems.catalogue import BASELINES, DEFAULT_SHIPPED, Catalogue
from softsim.systems.folder import FORMAT, KIND, SavedSystem, holds_only_a_model, write_model
from softsim.systems.head import Head
from softsim.systems.learners import Examples, Ridge, Svr, fold_numbers, out_of_fold
from softsim.systems.recipes import families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System
from softsim.text.batch import batched
from softsim.text.tokens import Pair
from softsim.version import __version__

FEWEST_PAIRS = 10
# An SVR's time grows with the square of its pairs, or faster. Past this it is minutes.
_MANY_FOR_AN_SVR = 10_000
# For a system that has no regressor of its own, such as `esa`: maps its score to the ratings.
_RESCALER = Ridge(linear_penalty=0.01, kernel_penalty=1, gamma=0.4, centres=100)


@dataclass(frozen=True)
class Training:
    """`source` names the file. gold: (pairs,), all rated, within `scale`.

    With `probability`, the gold is 1 and 0, and the threshold has to reach `precision`, if given.
    """

    source: str
    pairs: list[Pair]
    gold: np.ndarray
    scale: tuple[float, float]
    probability: bool = False
    precision: float | None = None


def check_target(out: Path, system: str) -> None:
    """Only an empty folder is replaced, or a model that has nothing but this same system."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    remedy = "Give --out a new folder"
    if not holds_only_a_model(out):
        raise SoftsimError("this holds files that are not a model's", remedy, out)
    contents = Artifact(out, KIND, FORMAT).facts["contents"]
    others = [name for name in [*contents["systems"], *contents["encoders"]] if name != system]
    if others:
        cause = f"this model's other systems would be lost: {', '.join(others)}"
        raise SoftsimError(cause, remedy, out)


def retrain(
    model: Catalogue,
    training: Training,
    folds: int,
    seed: int,
    out: Path,
    say: Callable[[str], None],
) -> dict[str, np.ndarray]:
    """Save the new model. Return predictions to judge it by: out of fold, and other systems'."""
    name, pairs = model.default, training.pairs
    saved = model.saved(name)
    if saved is None:
        cause = f"{name} is an encoder, which is not trained here"
        raise SoftsimError(cause, f"Try --system {DEFAULT_SHIPPED}")
    if len(pairs) < FEWEST_PAIRS:
        cause = f"{len(pairs)} rated pairs are too few to train on"
        remedy = f"Rate at least {FEWEST_PAIRS}; hundreds are better"
        raise SoftsimError(cause, remedy, training.source)
    model = model.holder(name)
    fold = fold_numbers(pairs, folds, seed)
    system = model.system(name)
    learner = saved.learner or _RESCALER
    is_slow = isinstance(learner, Svr) and len(pairs) > _MANY_FOR_AN_SVR
    if is_slow:
        say(
            f"warning: {name} fits an SVR {folds + 1} times, which on {len(pairs):,} pairs can "
            "take an hour or more. Our own systems fit in seconds."
        )
    table, fixed = _columns(system, pairs)
    examples = Examples(table, from_scale(training.gold, training.scale), np.zeros(len(pairs)))
    fits = count(1)

    def fit(rows: Examples) -> Regressor:
        if is_slow:
            say(f"Fit {next(fits)} of {folds + 1}")
        return interruptible(lambda: learner.fit(rows, seed))

    held_out = out_of_fold(fit, examples, fixed, fold)
    calibration = None
    if training.probability:
        calibration = calibrate(training.gold > 0, held_out, training.precision)
    predictions = {
        f"{name}, cross-validated": Head(None, training.scale, calibration).answers(held_out),
        f"{name}, before training": system.head.scores(table, fixed),
        **{each: model.system(each).score_all(pairs) for each in BASELINES},
    }
    texts = (text for pair in pairs for text in pair)
    # The system keeps all else that its recipe gave it.
    changes = {
        "duplicates": _duplicates_on(training.scale, saved),
        "learner": learner,
        "calibration": calibration,
        "scale": list(training.scale),
        "trained_on": {training.source: len(pairs)},
        "training_checksum": checksum([training.gold], texts),
    }
    _save(model, name, saved.model_copy(update=changes), fit(examples), out)
    return predictions


def _columns(system: System, pairs: list[Pair]) -> tuple[np.ndarray, np.ndarray]:
    """The system's table for the pairs, and their fixed ratings."""
    tables, fixed = [], []
    with tqdm(total=len(pairs), unit=" pairs", leave=False, disable=None) as progress:
        for batch in batched(pairs, system.language):
            tables.append(system.table(batch))
            fixed.append(system.fixed(batch))
            progress.update(len(batch))
    return np.concatenate(tables), np.concatenate(fixed)


def _duplicates_on(scale: tuple[float, float], saved: SavedSystem) -> float | None:
    """The system's threshold for repeats, as far up the new scale as it was up the old."""
    if saved.duplicates is None:
        return None
    old_low, old_high = saved.scale or (0.0, 1.0)
    low, high = scale
    return low + (high - low) * (saved.duplicates - old_low) / (old_high - old_low)


def _resources(model: Catalogue, saved: SavedSystem) -> dict[str, Path]:
    """Also those that only `explain --all` reads, unless pretrained models are all it needs."""
    needed = saved.resources
    has_models = any(measure_of(family).models for family in families_of(saved.columns))
    if model.folder is None or (has_models and not needed):
        return {}
    left_out = {"systems", "encoder"} - needed
    folders = [path for path in sorted(model.folder.iterdir()) if path.is_dir()]
    return {path.name: path for path in folders if path.name not in left_out}


def _save(
    model: Catalogue, name: str, trained: SavedSystem, regressor: Regressor, out: Path
) -> None:
    changes = {"softsim": __version__, "measure_versions": measure_versions()}
    contents = model.contents.only({name: trained}).model_copy(update=changes)
    resources = _resources(model, trained)
    with replacing(out.resolve()) as folder:
        write_model(folder, contents, {name: regressor}, resources)
        if model.stored:
            for part in resources:
                model.stored.check_part(part)
        # Training takes a while, and something may have been put there since it began.
        check_target(out, name)
