"""One system of a model, saved as a model of its own."""

from pathlib import Path

from softsim.neural.hub import exactly
from softsim.systems.catalogue import Catalogue
from softsim.systems.folder import write_model


def copy_system(catalogue: Catalogue, folder: Path) -> None:
    """Its default system, with no more than that needs to score."""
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
        parts = [*saved.resources, f"systems/{name}"]
    parts = [part for part in parts if source.holds([part])]
    write_model(folder, contents, {}, {part: source.setup.folder(part) for part in parts})
    if source.stored:
        for part in parts:
            source.stored.check_part(part)
