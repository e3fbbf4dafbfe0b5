"""`python -m benchmarks.pipeline RELEASE [NAME ...]`: the pipeline's waits, beside a release's.

Run it in this checkout, on an idle machine. RELEASE is a checkout of the release. `dvc repro` must
have built both. Neither is changed: the work is done on copies in the temporary folder.
"""

import os
import shutil
import subprocess
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks._timing import Row, lead, say, seconds, spread
from softsim.study.create import set_params
from softsim.study.report.table import ReportTable

HEADER = ["work", "this checkout", "the release", "lead: median (range)"]
GRID = {"C": [0.1, 0.3, 3.0, 10.0], "gamma": [0.1, 0.3, 3.0]}
_NOT_COPIED = shutil.ignore_patterns(".git", ".venv")


def call(folder: Path, *command: str) -> None:
    # Each checkout must run its own code, whatever the environment points at.
    environment = os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise click.ClickException(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")


def built_copy(checkout: Path, folder: Path) -> None:
    """With a repository of its own, so that the checkout's gets no experiments."""
    shutil.copytree(checkout, folder, symlinks=True, ignore=_NOT_COPIED)
    call(folder, "git", "init")
    call(folder, "git", "config", "user.name", "softsim")
    call(folder, "git", "config", "user.email", "softsim@localhost")
    # DVC hashes the copied files now, and not in the first timed turn.
    call(folder, "dvc", "repro", "validate")
    call(folder, "git", "add", "--all")
    call(folder, "git", "commit", "--no-gpg-sign", "--message", "Built")


def installed_clone(checkout: Path, folder: Path) -> None:
    """`./run sample` installs the packages, which no figure includes."""
    call(checkout, "git", "clone", ".", str(folder))
    call(folder, "./run", "sample")


def experiment(study: Path, *settings: str) -> None:
    flags = [word for setting in settings for word in ("-S", setting)]
    call(study, "dvc", "exp", "run", *flags, "validate")


def beside(work: str, ours: Callable[[], None], theirs: Callable[[], None], turns: int) -> Row:
    own, released = seconds(ours, theirs, repeats=turns)
    return [work, spread(own, "s"), spread(released, "s"), lead(own, released)]


def experiments(work: str, settings: list[str], ours: Path, theirs: Path) -> Row:
    """Each turn has a setting of its own, as one that was tried before would come from a cache."""

    def the_next_in(study: Path) -> Callable[[], None]:
        untried = iter(settings)
        return lambda: experiment(study, next(untried))

    return beside(work, the_next_in(ours), the_next_in(theirs), len(settings))


def svr(ours: Path, theirs: Path) -> Row:
    settings = [f"svr.C={cost}" for cost in (0.5, 0.7, 2.0)]
    return experiments("One SVR experiment", settings, ours, theirs)


def rbm(ours: Path, theirs: Path) -> Row:
    settings = [f"rbm.hidden.w3={units}" for units in (48, 52, 56)]
    return experiments("One RBM experiment", settings, ours, theirs)


def grid(ours: Path, theirs: Path) -> Row:
    def one_sweep() -> None:
        set_params(ours / "params.yaml", {"sweep": {"svr": GRID}})
        call(ours, "dvc", "repro", "sweep")

    def an_experiment_for_each_point() -> None:
        for cost, gamma in product(GRID["C"], GRID["gamma"]):
            experiment(theirs, f"svr.C={cost}", f"svr.gamma={gamma}")

    return beside("A grid of 12 SVR points", one_sweep, an_experiment_for_each_point, 1)


def sample(ours: Path, theirs: Path) -> Row:
    def from_nothing(clone: Path) -> None:
        shutil.rmtree(clone / "sample")
        call(clone, "./run", "sample")

    return beside("`./run sample`", partial(from_nothing, ours), partial(from_nothing, theirs), 3)


def paper(ours: Path, theirs: Path) -> Row:
    (times,) = seconds(partial(call, ours, "./run", "paper"), repeats=1)
    return ["`./run paper`", spread(times, "s"), "none", ""]


IN_BUILT_COPIES = {"grid": grid, "svr": svr, "rbm": rbm}
IN_NEW_CLONES = {"sample": sample, "paper": paper}


@click.command()
@click.argument("release", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.argument("names", nargs=-1, type=click.Choice([*IN_BUILT_COPIES, *IN_NEW_CLONES]))
def main(release: Path, names: tuple[str, ...]) -> None:
    """Time sweeps and first runs. For `paper`, name a mirror in $SOFTSIM_MIRROR."""
    rows = []
    for prepare, works in [(built_copy, IN_BUILT_COPIES), (installed_clone, IN_NEW_CLONES)]:
        chosen = [name for name in works if name in names or not names]
        if not chosen:
            continue
        with TemporaryDirectory() as scratch:
            ours, theirs = Path(scratch, "ours"), Path(scratch, "release")
            prepare(Path.cwd(), ours)
            prepare(release, theirs)
            for name in chosen:
                say(name)
                rows.append(works[name](ours, theirs))
    click.echo(ReportTable("pipeline", "pipeline", HEADER, rows).markdown())


if __name__ == "__main__":
    main()
