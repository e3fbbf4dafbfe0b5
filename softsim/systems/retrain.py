"""Fits one of a model's systems on the user's rated pairs, and saves it as a model of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import numpy as np
from tqdm import tqdm

from softsim.core.artifact import MANIFEST, Artifact
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.core.threads import interruptible
from softsim.evaluation.scale import from_scale
from softsim.evaluation.signature import checksum
from softsim.measures.registry import measure_versions
from softsim.systems.calibration import calibrate
from softsim.systems.catalogue import BASELINES, Catalogue
from softsim.systems.folder import FORMAT, KIND, SavedSystem, write_model
from softsim.systems.head import Head
from softsim.systems.learners import Examples, Ridge, Svr, fold_numbers, out_of_fold
from softsim.systems.regressors import Regressor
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
    facts = Artifact(out, KIND, FORMAT).facts if (out / MANIFEST).is_file() else {}
    listed = [Path(name) for name in [MANIFEST, *facts.get("files", {})]]
    expected = {each for path in listed for each in (path, *path.parents)}
    if not facts or any(path.relative_to(out) not in expected for path in out.rglob("*")):
        raise SoftsimError("this holds files that are not a model's", remedy, out)
    saved = [*facts["contents"]["systems"], *facts["contents"]["encoders"]]
    if others := [name for name in saved if name != system]:
        raise SoftsimError(
            f"this model's other systems would be lost: {', '.join(others)}", remedy, out
        )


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
    if (saved := model.saved(name)) is None:
        raise SoftsimError(
            f"{name} is an encoder, which is not trained here", "Try --system careful"
        )
    if len(pairs) < FEWEST_PAIRS:
        cause = f"{len(pairs)} rated pairs are too few to train on"
        raise SoftsimError(
            cause, f"Rate at least {FEWEST_PAIRS}; hundreds are better", training.source
        )
    model = model.holder(name)
    fold, system = fold_numbers(pairs, folds, seed), model.system(name)
    if slow := isinstance(saved.learner, Svr) and len(pairs) > _MANY_FOR_AN_SVR:
        say(
            f"warning: {name} fits an SVR {folds + 1} times, which on {len(pairs):,} pairs can "
            "take an hour or more. Our own systems fit in seconds."
        )
    tables, fixings = [], []
    with tqdm(total=len(pairs), unit=" pairs", leave=False, disable=None) as progress:
        for batch in batched(pairs, system.language):
            tables.append(system.table(batch))
            fixings.append(system.fixed(batch))
            progress.update(len(batch))
    table, fixed = np.concatenate(tables), np.concatenate(fixings)
    examples = Examples(table, from_scale(training.gold, training.scale), np.zeros(len(pairs)))
    learner = saved.learner or _RESCALER
    fits = count(1)

    def fit(rows: Examples) -> Regressor:
        if slow:
            say(f"Fit {next(fits)} of {folds + 1}")
        return interruptible(lambda: learner.fit(rows, seed))

    held_out, calibration = out_of_fold(fit, examples, fixed, fold), None
    if training.probability:
        calibration = calibrate(training.gold > 0, held_out, training.precision)
    predictions = {
        f"{name}, cross-validated": Head(None, training.scale, calibration).answers(held_out),
        f"{name}, before training": system.head.scores(table, fixed),
        **{each: model.system(each).score_all(pairs) for each in BASELINES},
    }
    trained = SavedSystem(
        columns=saved.columns,
        learner=learner,
        calibration=calibration,
        scale=list(training.scale),
        trained_on={training.source: len(pairs)},
        training_checksum=checksum([training.gold], (text for pair in pairs for text in pair)),
    )
    unused = {"systems", "encoder"} - {need for each in system.measures for need in each.needs}
    standalone = any(m.models for m in system.measures) and not any(
        m.needs for m in system.measures
    )
    folders = sorted(model.folder.iterdir()) if model.folder and not standalone else []
    resources = {each.name: each for each in folders if each.is_dir() and each.name not in unused}
    changes = {"softsim": __version__, "default": name, "systems": {name: trained}}
    changes["measure_versions"] = measure_versions()
    contents = model.contents.model_copy(update=changes | {"encoders": {}, "bundled_encoder": None})
    regressor = fit(examples)
    with replacing(out.resolve()) as folder:
        write_model(folder, contents, {name: regressor}, resources)
        if model.stored:
            for part in resources:
                model.stored.check_part(part)
        # Training takes a while, and something may have been put there since it began.
        check_target(out, name)
    return predictions
