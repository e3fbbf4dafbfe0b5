"""`softsim init`."""

import shlex
from pathlib import Path

import click

from softsim.study.create import create_study


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--sample", is_flag=True, help="Use the small data that gensim ships: no download.")
def init(folder: Path, sample: bool) -> None:
    """Make a study in DIR: a DVC project that runs with `dvc repro`."""
    create_study(folder, sample)
    quoted = shlex.quote(str(folder))
    click.echo(f"Made a study. Run it with: cd {quoted} && dvc repro", err=True)
