"""Fits one of a model's systems on the user's rated pairs, and saves it as a model of its own."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from softsim.core.artifact import MANIFEST, Artifact
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.evaluation.scale import from_scale
from softsim.evaluation.signature import checksum
from softsim.measures.registry import measure_versions
from softsim.systems.catalogue import BASELINES, Catalogue
from softsim.systems.folder import FORMAT, KIND, SavedSystem, write_model
from softsim.systems.head import fixed_ratings
from softsim.systems.learners import Examples, Ridge, fold_numbers, out_of_fold
from softsim.text.batch import batched
from softsim.text.tokens import Pair
from softsim.version import __version__

FEWEST_PAIRS = 10
# For a system that has no regressor of its own, such as `esa`: maps its score to the ratings.
_CALIBRATION = Ridge(linear_penalty=0.01, kernel_penalty=1, gamma=0.4, centres=100)


@dataclass(frozen=True)
class Training:
    """`source` names the file. gold: (pairs,), all rated, within `scale`."""

    source: str
    pairs: list[Pair]
    gold: np.ndarray
    scale: tuple[float, float]


def check_target(out: Path) -> None:
    """Only an empty folder or an earlier model, with nothing else in it, is replaced."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    if (out / MANIFEST).is_file():
        listed = Artifact(out, KIND, FORMAT).facts.get("files", {})
        found = {path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file()}
        if found <= {MANIFEST, *listed}:
            return
    raise SoftsimError("this holds files that are not a model's", "Give --out a new folder", out)


def retrain(
    model: Catalogue, training: Training, folds: int, seed: int, out: Path
) -> dict[str, np.ndarray]:
    """Save the new model. Return predictions to judge it by: out of fold, and other systems'."""
    name, pairs = model.default, training.pairs
    if (saved := model.saved(name)) is None:
        raise SoftsimError(
            f"{name} is an encoder, which is not trained here", "Try --system hybrid"
        )
    if len(pairs) < FEWEST_PAIRS:
        cause = f"{len(pairs)} rated pairs are too few to train on"
        raise SoftsimError(
            cause, f"Rate at least {FEWEST_PAIRS}; hundreds are better", training.source
        )
    fold, system = fold_numbers(pairs, folds, seed), model.system(name)
    tables, fixings = [], []
    with tqdm(total=len(pairs), unit=" pairs", leave=False, disable=None) as progress:
        for batch in batched(pairs, system.language):
            tables.append(system.table(batch))
            fixings.append(fixed_ratings(batch))
            progress.update(len(batch))
    table, fixed = np.concatenate(tables), np.concatenate(fixings)
    examples = Examples(table, from_scale(training.gold, training.scale), np.zeros(len(pairs)))
    learner = saved.learner or _CALIBRATION
    predictions = {
        f"{name}, cross-validated": out_of_fold(learner, examples, fixed, fold, seed),
        f"{name}, before training": system.head.scores(table, fixed),
        **{each: model.system(each).score_all(pairs) for each in BASELINES},
    }
    trained = SavedSystem(
        columns=saved.columns,
        learner=learner,
        scale=list(training.scale),
        trained_on={training.source: len(pairs)},
        training_checksum=checksum([training.gold], (text for pair in pairs for text in pair)),
    )
    unused = {"systems", "encoder"} - {need for each in system.measures for need in each.needs}
    folders = sorted(model.folder.iterdir()) if model.folder else []
    resources = {each.name: each for each in folders if each.is_dir() and each.name not in unused}
    changes = {"softsim": __version__, "default": name, "systems": {name: trained}}
    changes["measure_versions"] = measure_versions()
    contents = model.contents.model_copy(update=changes | {"encoders": {}, "bundled_encoder": None})
    with replacing(out.resolve()) as folder:
        write_model(folder, contents, {name: learner.fit(examples, seed)}, resources)
    return predictions
