"""One system of a model, saved as a model of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from softsim.core.artifact import Artifact
from softsim.core.atomic import replacing
from softsim.core.errors import SoftsimError
from softsim.measures.registry import measure_of
from softsim.neural.hub import exactly
from softsim.systems.catalogue import Catalogue
from softsim.systems.folder import FORMAT, KIND, SavedSystem, holds_only_a_model, write_model
from softsim.systems.recipes import families_of


def check_target(out: Path, system: str) -> None:
    """Only an empty folder is replaced, or a model that has nothing but this same system."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    remedy = "Save it in a new folder"
    if not holds_only_a_model(out):
        raise SoftsimError("this holds files that are not a model's", remedy, out)
    contents = Artifact(out, KIND, FORMAT).facts["contents"]
    others = [name for name in [*contents["systems"], *contents["encoders"]] if name != system]
    if others:
        cause = f"this model's other systems would be lost: {', '.join(others)}"
        raise SoftsimError(cause, remedy, out)


@contextmanager
def new_model(out: Path, system: str) -> Iterator[Path]:
    """Yield a free path for a model of one system, which becomes `out` if the block succeeds."""
    check_target(out, system)
    with replacing(out.resolve()) as folder:
        yield folder
        # Writing takes a while, and something may have been put there since it began.
        check_target(out, system)


def resources_of(model: Catalogue, saved: SavedSystem) -> dict[str, Path]:
    """Also those that only `explain --all` reads, unless pretrained models are all it needs."""
    needed = saved.resources
    has_models = any(measure_of(family).models for family in families_of(saved.columns))
    if model.folder is None or (has_models and not needed):
        return {}
    left_out = {"systems", "encoder"} - needed
    folders = [path for path in sorted(model.setup.root.iterdir()) if path.is_dir()]
    return {path.name: path for path in folders if path.name not in left_out}


def copy_system(catalogue: Catalogue, folder: Path, to_explain: bool = False) -> None:
    """Its default system, with what that needs to score; `to_explain`, also `resources_of` it."""
    name = catalogue.default
    source = catalogue.holder(name)
    saved = source.saved(name)
    if saved is None:
        is_bundled = name == source.contents.bundled_encoder
        encoder = source.contents.encoders[name] if is_bundled else exactly(source.encoder(name))
        changes = {
            "default": name,
            "encoders": {name: encoder.model_copy(update={"trust_remote_code": False})},
            "bundled_encoder": name if is_bundled else None,
        }
        contents = source.contents.only({}).model_copy(update=changes)
        parts = ["encoder"] if is_bundled else []
    else:
        contents = source.contents.only({name: saved})
        resources = resources_of(source, saved) if to_explain else saved.resources
        parts = [*resources, f"systems/{name}"]
    parts = [part for part in parts if source.holds([part])]
    write_model(folder, contents, {}, {part: source.setup.folder(part) for part in parts})
    if source.stored:
        for part in parts:
            source.stored.check_part(part)
