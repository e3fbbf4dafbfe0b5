"""`python -m benchmarks [NAME ...]`, in a study that `dvc repro` has built, on an idle machine."""

import platform
from importlib import import_module

import click
from joblib import cpu_count

from benchmarks._timing import say
from softsim.study.report.table import ReportTable

SHORT: tuple[str, ...] = ("extract", "word2vec", "rbm", "esa", "intervals", "scoring")
SHORT += ("encoding", "careful", "multilingual", "match", "dedupe", "diff")
LONG = ("growth", "scale", "learning")
HEADER = ["work", "softsim", "peer", "lead: median (range)"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*SHORT, *LONG]))
def main(names: tuple[str, ...]) -> None:
    """Time softsim beside its peers. growth, scale and learning are long, and run only if named."""
    click.echo(f"{cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    for name in names or SHORT:
        module = import_module(f"benchmarks.{name}")
        say(f"{name}: {(module.__doc__ or '').splitlines()[0]}")
        header = getattr(module, "HEADER", HEADER)
        click.echo(ReportTable(name, name, header, list(module.run())).markdown())


if __name__ == "__main__":
    main()
