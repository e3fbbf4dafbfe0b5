"""`softsim systems`."""

from pathlib import Path

import click

from softsim.cli._shared import as_json, choosing_a_model, open_model, print_json, print_table
from softsim.measures.registry import measure_of
from softsim.neural.hub import is_downloaded
from softsim.neural.spec import KNOWN, EncoderSpec, with_pin
from softsim.systems.catalogue import Catalogue
from softsim.systems.recipes import families_of

_PURPOSES = {
    "careful": "the most accurate: sees swapped roles, negation, opposites and numbers",
    "quick": "several times faster; sees roles, negation and numbers, but few opposites",
    "hybrid": "classic with a sentence encoder; blind to word order",
    "classic": "very fast, with no pretrained model; blind to word order",
    "char_tfidf": "spelling only: names, codes and titles, in any language",
    "token_cosine": "the STS organisers' baseline",
    **dict.fromkeys(
        ("system1", "system2", "system3", "nlpm", "esa", "lex_only"),
        "reproduces Yeh and Agirre (2013)",
    ),
    **dict.fromkeys(KNOWN, "a multilingual encoder's cosine"),
    "minilm_en": "an English encoder's cosine",
}
# Their architectures are not BERT's or RoBERTa's.
_NEED_TORCH = ("staticsim", "distiluse", "gte")


@click.command()
@choosing_a_model
@as_json
def systems(folder: Path | None, as_json: bool) -> None:
    """List the systems that can be used here, what each is for, and what it needs."""
    catalogue = open_model(folder, None)
    order = [catalogue.default, *_PURPOSES, *catalogue.names]
    names = sorted(catalogue.names, key=order.index)
    found = {name: _described(catalogue.holder(name), name) for name in names}
    if as_json:
        return print_json({"default": catalogue.default, "systems": found})
    rows = [
        [name + " (default)" * (name == catalogue.default), *each.values()]
        for name, each in found.items()
    ]
    print_table([["system", "scale", "for", "needs"], *rows])
    if catalogue.folder is None:
        click.echo("\nclassic, hybrid and the paper's systems need a saved model, from `./run`.")


def _described(catalogue: Catalogue, name: str) -> dict[str, str]:
    saved, needs = catalogue.saved(name), []
    if saved:
        kinds = dict.fromkeys(map(measure_of, families_of(saved.columns)))
        specs = [with_pin(catalogue.setup.settings[n]) for kind in kinds for n in kind.models]
        needs += [str(catalogue.folder)] * any(kind.needs for kind in kinds)
        scale = "{:g}..{:g}".format(*saved.scale or (0, 1))
    elif name == catalogue.contents.bundled_encoder:
        specs, needs, scale = [], [str(catalogue.folder)], "-1..1"
    else:
        specs, scale = [(KNOWN | catalogue.contents.encoders)[name]], "-1..1"
    needs += [_model(spec) for spec in specs] + ["the `encoders` extra"] * (name in _NEED_TORCH)
    own = (
        f"fitted on {', '.join(saved.trained_on or ['nothing'])}"
        if saved
        else "an encoder's cosine"
    )
    return {"scale": scale, "for": _PURPOSES.get(name, own), "needs": ", ".join(needs) or "nothing"}


def _model(spec: EncoderSpec) -> str:
    return f"{Path(spec.model).name} ({'here' if is_downloaded(spec) else 'to download'})"
