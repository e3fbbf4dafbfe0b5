"""For `./run`: check params.yaml, and say what will be downloaded and how long the run takes.

It exits with 3 if a source can be had from nowhere, and with 4 if a listed model needs torch.
With the argument `paper`, it does the same for the study of `./run paper`.
"""

import os
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from softsim.core.sources import Source, UnreachableError, fetch
from softsim.measures.registry import by_family
from softsim.neural.hub import find_model, megabytes_to_download
from softsim.neural.loading import needs_torch
from softsim.neural.spec import EncoderSpec
from softsim.systems.recipes import Recipe
from stages import paper
from stages._models import model_entry
from stages._schema import Params, checked_params
from stages._stage import DATA, Stage, run
from stages.fetch import GROUPS, mirrors, wanted
from stages.needs import needed_resources

UNREACHABLE = 3
NEEDS_TORCH = 4
_FULL_RUN = (
    "With the committed params, a first run takes 20 to 30 minutes on two cores. "
    "`./run paper` and `./run sample` are much shorter."
)


def listed_recipes(params: Params) -> list[Recipe]:
    """A misspelt system is passed over here; the `protocol` stage names it."""
    return [params.recipes[name] for name in params.systems if name in params.recipes]


def missing_sources(stage: Stage, params: Params) -> list[Source]:
    """Those that the listed systems need, and the study has not fetched."""
    needed = needed_resources(listed_recipes(params))
    found = []
    for group in GROUPS:
        if group in needed:
            folder = DATA / "raw" / group
            found += [each for each in wanted(stage, group) if not (folder / each.name).is_dir()]
    return found


def probe(stage: Stage, source: Source) -> None:
    """Fetch one of its files, to see that it can be had."""
    if not source.archive_url:
        last = list(source.files)[-1]
        source = replace(source, files={last: source.files[last]})
    with TemporaryDirectory() as folder:
        fetch(source, Path(folder), mirrors(stage), stage.cache / "downloads")


def sources_to_download(stage: Stage, params: Params) -> list[Source]:
    found = []
    for source in missing_sources(stage, params):
        try:
            probe(stage, source)
        except UnreachableError as error:
            if stage.item == "paper":
                raise
            stage.say(f"{error.cause}.")
            sys.exit(UNREACHABLE)
        if not any((mirror / source.name).is_dir() for mirror in mirrors(stage)):
            found.append(source)
    return found


def listed_models(stage: Stage, params: Params) -> list[EncoderSpec]:
    measures = by_family()
    names = list(params.encoders.models)
    for recipe in listed_recipes(params):
        for family in [each for each in recipe.families if each in measures]:
            # The study's own `encoder` is run only if it is listed itself.
            named = recipe.model_names(measures[family].models).values()
            names += [name for name in named if name != "encoder"]
        if recipe.candidates and recipe.candidates.encoder:
            names.append(recipe.candidates.encoder)
    return [model_entry(stage, name) for name in dict.fromkeys(names)]


def main(stage: Stage) -> None:
    params = checked_params()
    sources = sources_to_download(stage, params)
    downloads = [f"{source.name} ({source.megabytes:,} MB)" for source in sources]
    models = {spec.model: spec for spec in listed_models(stage, params)}
    for name, spec in models.items():
        megabytes = megabytes_to_download(spec)
        if megabytes:
            downloads.append(f"{name} ({megabytes:,} MB)")
    stage.say(f"To download: {', '.join(downloads) or 'nothing'}.")
    if stage.item != "paper" and not (DATA / "model").exists():
        stage.say(_FULL_RUN)
    if any(needs_torch(find_model(spec)) for spec in models.values()):
        sys.exit(NEEDS_TORCH)


if __name__ == "__main__":
    if sys.argv[1:] == ["paper"]:
        run(paper.prepare)
        os.chdir(paper.FOLDER)
    run(main)
