"""For `./run`: check params.yaml, and say what will be downloaded and how long the run takes.

It exits with 3 if a source can be had from nowhere, and with 4 if a listed model needs torch.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from softsim.core.sources import Source, UnreachableError, fetch
from softsim.measures.registry import by_family
from softsim.neural.bert import WEIGHTS
from softsim.neural.hub import find_model
from softsim.neural.network import runs_without_torch
from softsim.neural.sentence_model import read_modules
from softsim.neural.spec import EncoderSpec, with_pin
from softsim.neural.tokeniser import TOKENISER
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


def listed_models(params: Params) -> list[EncoderSpec]:
    recipes = [params.recipes[name] for name in params.systems if name in params.recipes]
    kinds = [kind for f, kind in by_family().items() if any(f in r.families for r in recipes)]
    specs = [with_pin(getattr(params.features, name)) for kind in kinds for name in kind.models]
    return [*specs, *(params.encoders.declared[name] for name in params.encoders.models)]


def main(stage: Stage) -> None:
    params = checked_params()
    downloads = [f"{each.name} ({each.megabytes:,} MB)" for each in sources_to_download(stage)]
    models = {spec.model: find_model(spec) for spec in listed_models(params)}
    for name, files in models.items():
        if size := files.bytes_to_fetch([TOKENISER, WEIGHTS]):
            downloads.append(f"{name} ({size / 1e6:,.0f} MB)")
    stage.say(f"To download: {', '.join(downloads) or 'nothing'}.")
    if not (DATA / "model").exists():
        stage.say(f"{_DURATION} `./run sample` takes about a minute.")
    if not all(runs_without_torch(files) and read_modules(files) for files in models.values()):
        sys.exit(NEEDS_TORCH)


if __name__ == "__main__":
    run(main)
