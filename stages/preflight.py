"""For `./run`: check params.yaml, and say what will be downloaded and how long the run takes.

It exits with 3 if a source can be had from nowhere, and with 4 if a listed model needs torch.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from softsim.core.sources import Source, UnreachableError, fetch
from softsim.measures.registry import by_family
from softsim.neural.hub import find_model, megabytes_to_download
from softsim.neural.loading import needs_torch
from softsim.neural.spec import EncoderSpec
from stages._models import model_entry
from stages._schema import Params, checked_params
from stages._stage import DATA, Stage, run
from stages.fetch import GROUPS, mirrors, wanted

UNREACHABLE = 3
NEEDS_TORCH = 4
_DURATION = "With the committed params, a first run takes 20 to 30 minutes on two cores."


def sources_to_download(stage: Stage) -> list[Source]:
    """One file of each missing source is fetched, to see that it can be."""
    found = []
    for group in GROUPS:
        for source in wanted(stage, group):
            if (DATA / "raw" / group / source.name).is_dir():
                continue
            last = replace(source, files=dict([*source.files.items()][-1:]))
            try:
                with TemporaryDirectory() as folder:
                    probe = source if source.archive_url else last
                    fetch(probe, Path(folder), mirrors(stage), stage.cache / "downloads")
            except UnreachableError as error:
                stage.say(f"{error.cause}.")
                sys.exit(UNREACHABLE)
            found += [source] * (not any((m / source.name).is_dir() for m in mirrors(stage)))
    return found


def listed_models(stage: Stage, params: Params) -> list[EncoderSpec]:
    measures = by_family()
    names = list(params.encoders.models)
    for recipe in [params.recipes[name] for name in params.systems if name in params.recipes]:
        for family in [each for each in recipe.families if each in measures]:
            # The study's own `encoder` is run only if it is listed itself.
            named = recipe.model_names(measures[family].models).values()
            names += [name for name in named if name != "encoder"]
        if recipe.candidates and recipe.candidates.encoder:
            names.append(recipe.candidates.encoder)
    return [model_entry(stage, name) for name in dict.fromkeys(names)]


def main(stage: Stage) -> None:
    params = checked_params()
    downloads = [f"{each.name} ({each.megabytes:,} MB)" for each in sources_to_download(stage)]
    models = {spec.model: spec for spec in listed_models(stage, params)}
    for name, spec in models.items():
        megabytes = megabytes_to_download(spec)
        if megabytes:
            downloads.append(f"{name} ({megabytes:,} MB)")
    stage.say(f"To download: {', '.join(downloads) or 'nothing'}.")
    if not (DATA / "model").exists():
        stage.say(f"{_DURATION} `./run sample` takes about a minute.")
    if any(needs_torch(find_model(spec)) for spec in models.values()):
        sys.exit(NEEDS_TORCH)


if __name__ == "__main__":
    run(main)
