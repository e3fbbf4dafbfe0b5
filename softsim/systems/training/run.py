"""From labelled pairs to a saved model, and a report on it."""

import logging
from collections.abc import Callable, Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from softsim.core.errors import SoftsimError
from softsim.evaluation import api
from softsim.evaluation.scale import Scale
from softsim.systems.catalogue import (
    BASELINES,
    DEFAULT_SHIPPED,
    Catalogue,
    in_a_temporary_folder,
    unnamed_model,
)
from softsim.systems.choice import checked_language, languages_of, system_for, warn_if_unread
from softsim.systems.contrasts import Contrasts, contrasts, pairs_of
from softsim.systems.copying import check_target
from softsim.systems.learners import Ridge, fold_numbers
from softsim.systems.model import Model, TrainedModel
from softsim.systems.report import Report
from softsim.systems.training import ways
from softsim.systems.training.checks import check, what_was_lost
from softsim.systems.training.labels import Labelled, read_labelled
from softsim.systems.training.reading import read_all, read_guards
from softsim.systems.training.saving import RESCALER, save_trained
from softsim.text.identify import language_of_texts

_LOG = logging.getLogger("softsim")
_NO_GAIN = (
    "Cross-validation shows no gain from these labels, so only the calibration is fitted: "
    "pairs keep their order, on your scale. More labels may help."
)
_SEEN_BEFORE = (
    "warning: this model was trained on {source} before. If pairs from then are among these, "
    "the cross-validation flatters it: train the model that it was made from instead."
)


def train(
    texts1: Iterable[str],
    texts2: Iterable[str],
    gold: Iterable[Any],
    *,
    system: str | None = None,
    model: Model | str | PathLike[str] | None = None,
    out: str | PathLike[str] | None = None,
    scale: Scale | None = None,
    positive: str | None = None,
    probability: bool = False,
    precision: float | None = None,
    threshold_only: bool = False,
    from_scratch: bool = False,
    folds: int = 5,
    seed: int = 0,
    language: str | None = None,
    trust_remote_code: bool = False,
    source: str = "labelled pairs",
    say: Callable[[str], None] = _LOG.warning,
) -> TrainedModel:
    """Fit a system to ratings or yes/no labels, of which None or NaN marks an unrated pair.

    The options are those of `softsim train`. The model's `report` says how it did. It is saved
    in `out`, if that is given, or else by its `save`. `source` is what its manifest calls the
    pairs, and `say` is given the warnings.
    """
    labelled = read_labelled(texts1, texts2, gold, scale, positive, source)
    if labelled.unrated:
        say(f"Unrated pairs left out: {labelled.unrated:,}")
    probability = probability or (precision is not None and not threshold_only)
    if (probability or precision is not None) and not labelled.are_yes_or_no:
        raise SoftsimError("a probability needs yes/no labels", "Leave out the flag", source)
    _check_options(precision, threshold_only, from_scratch, folds, seed)
    fold = fold_numbers(labelled.pairs, folds, seed)

    catalogue = _starting_model(model, system, labelled, language, trust_remote_code)
    name, start = catalogue.default, catalogue.system()
    saved = catalogue.saved(name)
    assert saved is not None
    if out is not None:
        check_target(Path(out), name)
    warn_if_unread(name, languages_of(catalogue, name), labelled.texts, language)
    stated = checked_language(language)
    look_alikes = contrasts(stated or language_of_texts(labelled.texts) or start.language)

    # Training on the very same pairs again redoes that training, as there is nothing to add to it.
    is_a_repeat = saved.training_checksum == labelled.checksum
    refits = from_scratch or (is_a_repeat and not saved.corrections)
    # The first paper's systems, and those with no regressor, are always refitted.
    corrects = isinstance(saved.learner, Ridge) and not (threshold_only or refits)
    if corrects and not is_a_repeat and source in (saved.trained_on or {}):
        say(_SEEN_BEFORE.format(source=source))
    readings = read_all(start, labelled.pairs, with_states=corrects)
    task = ways.Task(start.head, labelled, readings, fold, seed, probability, precision)
    if corrects:
        trained = ways.corrected(task, read_guards(start, look_alikes), redo_the_last=is_a_repeat)
    elif threshold_only:
        trained = ways.calibrated(task)
    else:
        trained = ways.refitted(task, name, saved.learner or RESCALER, say)

    report = _report(catalogue, task, trained, look_alikes)
    lost = what_was_lost(report.checks, trained.contradicted)

    def write(folder: Path) -> None:
        save_trained(catalogue.holder(name), name, trained, labelled, folder)

    if out is None:
        new = in_a_temporary_folder(write, catalogue.setup.trust_remote_code)
    else:
        write(Path(out))
        new = Catalogue(Path(out), None, catalogue.setup.trust_remote_code)
    if corrects and trained.way == "calibration":
        say(_NO_GAIN)
    if lost:
        say(lost)
    return TrainedModel(new, report)


def _check_options(
    precision: float | None, threshold_only: bool, from_scratch: bool, folds: int, seed: int
) -> None:
    if threshold_only and from_scratch:
        cause = "--threshold-only keeps the scores, and --from-scratch refits them"
        raise SoftsimError(cause, "Give one of the two")
    if precision is not None and not 0 < precision <= 1:
        raise SoftsimError(f"the precision is {precision}", "Give one above 0 and at most 1")
    if folds < 2 or seed < 0:
        raise SoftsimError("folds is under 2, or seed under 0", "Raise it")


def _starting_model(
    model: Model | str | PathLike[str] | None,
    system: str | None,
    labelled: Labelled,
    language: str | None,
    trust: bool,
) -> Catalogue:
    """Its default is the system to train."""
    if isinstance(model, Model):
        catalogue = Catalogue(model.folder, system or model.system, trust)
    elif model is not None:
        catalogue = Catalogue(Path(model), system, trust)
    else:
        catalogue = Catalogue(*unnamed_model(system), trust)
        readable = languages_of(catalogue, catalogue.default)
        if system is None and (better := system_for(labelled.texts, language, readable)):
            catalogue = Catalogue(*unnamed_model(better), trust)
    if catalogue.saved(catalogue.default) is None:
        cause = f"{catalogue.default} is an encoder, which is not trained here"
        raise SoftsimError(cause, f"Try --system {DEFAULT_SHIPPED}")
    return catalogue


def _report(
    catalogue: Catalogue, task: ways.Task, trained: ways.Trained, look_alikes: Contrasts
) -> Report:
    name, labelled = catalogue.default, task.labelled
    gold, seed = labelled.gold, task.seed
    others = {f"{name}, before training": task.head.scores(task.readings)}
    for baseline in BASELINES:
        others[baseline] = catalogue.holder(name).system(baseline).score_all(labelled.pairs)
    scores = {}
    for label, predicted in ({f"{name}, cross-validated": trained.held_out} | others).items():
        scores[label] = api.evaluate(gold, predicted, seed=seed, precision=task.precision)
    tests = {}
    for label, predicted in others.items():
        tests[label] = api.compare(gold, trained.held_out, predicted, seed=seed)
    readings = read_all(catalogue.system(), pairs_of(look_alikes.checks), trained.head.reads_states)
    return Report(
        system=name,
        fitted=trained.way,
        scale=labelled.scale,
        threshold=trained.head.threshold,
        unrated=labelled.unrated,
        scores=scores,
        tests=tests,
        checks=check(task.head, trained.head, look_alikes.checks, readings),
        language_of_checks=look_alikes.language,
    )
