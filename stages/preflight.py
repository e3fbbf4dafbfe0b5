"""For `./run`: check params.yaml, and exit with 3 if a source can be had from nowhere."""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from softsim.core.sources import UnreachableError, fetch
from stages._schema import checked_params
from stages._stage import DATA, Stage, run
from stages.fetch import GROUPS, mirrors, wanted

UNREACHABLE = 3


def main(stage: Stage) -> None:
    checked_params()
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


if __name__ == "__main__":
    run(main)
