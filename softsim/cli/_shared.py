"""Options and output that several commands share."""

import json
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from tabulate import tabulate

from softsim.core.errors import printable

if TYPE_CHECKING:
    from softsim.systems.catalogue import Catalogue
    from softsim.systems.system import System
    from softsim.tables.notes import Notes

Command = Callable[..., None]

PATH = click.Path(path_type=Path, allow_dash=True, readable=False)


def all_of(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def apply(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
seeded = click.option("--seed", type=click.IntRange(0), default=0, help="Seed of the resampling.")
resampling = all_of(
    click.option(
        "--resamples", type=click.IntRange(100), default=2000, help="Bootstrap resamples."
    ),
    seeded,
)
choosing_a_model = click.option(
    "--model", "folder", type=PATH, help="A saved model. [default: data/model, if there is one]"
)
choosing_a_system = all_of(
    click.option("--system", help="The system. [default: the model's own, or careful]"),
    choosing_a_model,
)
in_a_language = click.option(
    "--language", metavar="CODE", help="The texts' language, such as de. [default: a guess]"
)
trusting = click.option(
    "--trust-remote-code", is_flag=True, help="Let this encoder run its own code."
)
file_flags = all_of(
    click.option("--header/--no-header", default=None, help="Whether the file has a header."),
    click.option("--delimiter", metavar="CHARACTER", help="The separator, or `tab`."),
    click.option("--quoting/--no-quoting", default=None, help="Whether quotes enclose fields."),
    click.option("--encoding", help="The file's encoding, such as cp1251."),
    click.option("--sheet", help="The sheet of an xlsx file."),
)


def reading(command: Command) -> Command:
    """The flags that override what the reader finds, gathered into `options`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        from softsim.tables.table import ReadOptions

        arguments["unrated"] = list(arguments["unrated"])
        options = ReadOptions(**{name: arguments.pop(name) for name in ReadOptions.model_fields})
        command(options=options, **arguments)

    return all_of(
        click.option(
            "--text1", metavar="COLUMN", help="The first text's column: a name, or a number from 1."
        ),
        click.option("--text2", metavar="COLUMN", help="The second text's column."),
        click.option("--gold", metavar="COLUMN", help="The column of ratings."),
        click.option(
            "--unrated", metavar="VALUE", multiple=True, help="A rating that marks an unrated pair."
        ),
        click.option("--positive", metavar="WORD", help="Which of two labels means yes."),
        file_flags,
    )(gathered)


def open_model(folder: Path | None, system: str | None, trust: bool = False) -> "Catalogue":
    """Without --model, a system that needs no model works where there is none."""
    from softsim.systems.catalogue import Catalogue, unnamed_model

    if folder is None:
        folder, system = unnamed_model(system)
    catalogue = Catalogue(folder, system, trust)
    _add_the_studys_measures(catalogue)
    if catalogue.is_corrected():
        note = (
            "signs, symbols, accents and repeated texts score differently than when it was fitted"
        )
        click.echo(printable(f"{folder}: an earlier softsim made this model; {note}"), err=True)
    return catalogue


def open_for_texts(
    folder: Path | None, system: str | None, trust: bool, texts: Sequence[str], language: str | None
) -> "Catalogue":
    """Where none is named, its default is a system that can read the texts. A named one warns."""
    from softsim.systems.choice import languages_of, system_for, warn_if_unread

    catalogue = open_model(folder, system, trust)
    readable = languages_of(catalogue, catalogue.default)
    if folder or system:
        warn_if_unread(catalogue.default, readable, texts, language)
        return catalogue
    better = system_for(texts, language, readable)
    return open_model(None, better, trust) if better else catalogue


def system_in(catalogue: "Catalogue", language: str | None) -> "System":
    """The default system. If it reads any language, it is told the one that the user stated."""
    from softsim.systems.choice import checked_language, languages_of

    system, stated = catalogue.system(), checked_language(language)
    if stated and languages_of(catalogue, system.name) is None:
        return replace(system, language=stated)
    return system


def _add_the_studys_measures(catalogue: "Catalogue") -> None:
    """In a study, the installed command also finds the families that were added to its code."""
    from softsim import measures
    from softsim.measures.registry import by_family
    from softsim.systems.recipes import families_of

    own = Path("softsim/measures").absolute()
    is_a_study = Path("dvc.yaml").is_file() and own.is_dir()
    saved = catalogue.saved(catalogue.default)
    if not is_a_study or saved is None or str(own) in measures.__path__:
        return
    # A model's folder is data, wherever the command is run from.
    if own.resolve().is_relative_to(catalogue.setup.root.resolve()):
        return
    added = [name for name in families_of(saved.columns) if name not in by_family()]
    if added:
        measures.__path__.append(str(own))
        click.echo(printable(f"Using this study's own code for {', '.join(added)}"), err=True)


def tell(name: str, notes: "Notes") -> None:
    """What was read, and whatever was passed over, on standard error."""
    for line in notes.lines(name):
        click.echo(printable(line), err=True)


def print_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2, allow_nan=False))


def print_table(rows: Sequence[Sequence[str]], indent: str = "") -> None:
    cells = [list(map(printable, row)) for row in rows]
    table = tabulate(cells, tablefmt="plain", disable_numparse=True, preserve_whitespace=True)
    click.echo(textwrap.indent(table, indent))


def with_bounds(
    value: float | None, bounds: tuple[float, float] | None = None, sign: str = ""
) -> str:
    if value is None:
        return "undefined"
    shown = f"{value:{sign}.4f}"
    if bounds:
        low, high = bounds
        shown += f" [{low:{sign}.4f}, {high:{sign}.4f}]"
    return shown


def shown_p(p_value: float | None, p_holm: float | None, resamples: int) -> list[str]:
    """A p-value as low as the resamples allow is only a bound."""
    shown = [with_bounds(p_value), with_bounds(p_holm)]
    lowest_possible = 2 / (resamples + 1)
    if p_value is not None and p_value <= lowest_possible + 1e-6:
        return [f"< {each}" for each in shown]
    return shown
