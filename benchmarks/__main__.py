"""`python -m benchmarks [NAME ...]`, in a study that `dvc repro` has built, on an idle machine."""

import platform
from importlib import import_module

import click
from joblib import cpu_count

from softsim.study.report.table import ReportTable

QUICK = ("extract", "rbm", "esa", "scoring", "encoding", "intervals")
HEADER = ["work", "softsim", "peer", "ratio"]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*QUICK, "scale"]))
def main(names: tuple[str, ...]) -> None:
    """Time softsim beside its peers. `scale` takes longest, and runs only when named."""
    click.echo(f"{cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    for name in names or QUICK:
        module = import_module(f"benchmarks.{name}")
        click.echo(
            ReportTable(
                name, name, getattr(module, "HEADER", HEADER), list(module.run())
            ).markdown()
        )


if __name__ == "__main__":
    main()
