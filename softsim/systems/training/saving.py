"""A trained head, saved as a model of its own, with all that its system's recipe says."""

from pathlib import Path

from softsim.measures.registry import measure_versions
from softsim.systems.catalogue import Catalogue
from softsim.systems.copying import new_model, resources_of
from softsim.systems.folder import SavedSystem, write_model
from softsim.systems.head import Head
from softsim.systems.learners import Ridge
from softsim.systems.training.labels import Labelled
from softsim.systems.training.ways import Trained
from softsim.version import __version__

# For a system that has no regressor of its own, such as `esa`: maps its score to the ratings.
RESCALER = Ridge(linear_penalty=0.01, kernel_penalty=1, gamma=0.4, centres=100)


def save_trained(
    model: Catalogue, name: str, trained: Trained, labelled: Labelled, out: Path
) -> None:
    """`model` is the one that holds the system which was trained."""
    start = model.saved(name)
    assert start is not None
    head = trained.head
    changes: dict[str, object] = {"duplicates": _duplicates(start, head)}
    versions = measure_versions()
    trained_on = {labelled.source: len(labelled.pairs)}
    if trained.way != "refit":
        # The first regressor is still there.
        versions |= model.contents.measure_versions
        trained_on = (start.trained_on or {}) | trained_on
    if not trained.keeps_the_scores:
        changes |= {"trained_on": trained_on, "training_checksum": labelled.checksum}
    if head.regressor is not None:
        changes["learner"] = start.learner or RESCALER
    saved = start.with_head(head).model_copy(update=changes)
    contents = model.contents.only({name: saved})
    contents = contents.model_copy(update={"softsim": __version__, "measure_versions": versions})
    resources = resources_of(model, saved)
    with new_model(out, name) as folder:
        write_model(folder, contents, {name: head}, resources)
        if model.stored:
            for part in resources:
                model.stored.check_part(part)


def _duplicates(start: SavedSystem, head: Head) -> float | None:
    """The least score of a repeat: the threshold, or as far up the new scale as up the old."""
    if head.cut is not None:
        return head.cut
    if start.duplicates is None:
        return None
    old_low, old_high = start.scale or (0.0, 1.0)
    low, high = head.scale
    return low + (high - low) * (start.duplicates - old_low) / (old_high - old_low)
