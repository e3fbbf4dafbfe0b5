"""`softsim systems`."""

from pathlib import Path

import click

from softsim.cli._shared import as_json, choosing_a_model, open_model, print_json, print_table
from softsim.measures.registry import measure_of
from softsim.neural.hub import is_downloaded
from softsim.neural.spec import NEED_TORCH, EncoderSpec
from softsim.systems.catalogue import PURPOSES, Catalogue
from softsim.systems.folder import SavedSystem
from softsim.systems.recipes import families_of


@click.command()
@choosing_a_model
@as_json
def systems(folder: Path | None, as_json: bool) -> None:
    """List the systems that can be used here, what each is for, and what it needs."""
    catalogue = open_model(folder, None)
    order = [catalogue.default, *PURPOSES, *catalogue.names]
    found = {}
    for name in sorted(catalogue.names, key=order.index):
        saved = catalogue.saved(name)
        if saved:
            found[name] = _about_system(catalogue.holder(name), name, saved)
        else:
            found[name] = _about_encoder(catalogue, name)
    if as_json:
        return print_json({"default": catalogue.default, "systems": found})
    rows = [["system", "scale", "for", "needs"]]
    for name, about in found.items():
        label = f"{name} (default)" if name == catalogue.default else name
        rows.append([label, *about.values()])
    print_table(rows)
    click.echo("\nAn encoder's hub name or folder is a system too.")
    if catalogue.folder is None:
        click.echo("The pipeline's other systems need a saved model, from `./run`.")


def _about_system(catalogue: Catalogue, name: str, saved: SavedSystem) -> dict[str, str]:
    needs = [str(catalogue.folder)] if saved.resources else []
    settings = catalogue.setup_of(name).settings
    for family in families_of(saved.columns):
        needs += [_model(settings[key]) for key in measure_of(family).models if key in settings]
    low, high = saved.scale or (0, 1)
    return {
        "scale": f"{low:g}..{high:g}",
        "for": PURPOSES.get(name, f"fitted on {', '.join(saved.trained_on or ['nothing'])}"),
        "needs": ", ".join(dict.fromkeys(needs)) or "nothing",
    }


def _about_encoder(catalogue: Catalogue, name: str) -> dict[str, str]:
    if name == catalogue.contents.bundled_encoder:
        needs = str(catalogue.folder)
    else:
        needs = _model(catalogue.encoder(name))
    if name in NEED_TORCH:
        needs += ", the `encoders` extra"
    return {"scale": "-1..1", "for": PURPOSES.get(name, "an encoder's cosine"), "needs": needs}


def _model(spec: EncoderSpec) -> str:
    return f"{Path(spec.model).name} ({'here' if is_downloaded(spec) else 'to download'})"
