"""What the commands for collections share."""

import math
from dataclasses import fields
from functools import wraps
from pathlib import Path
from typing import Any

import click

from softsim.cli._shared import (
    PATH,
    Command,
    all_of,
    file_flags,
    in_a_language,
    open_model,
    tell,
    trusting,
)
from softsim.core.errors import SoftsimError, printable
from softsim.search.jobs import Targets
from softsim.search.method import Method
from softsim.search.request import Request
from softsim.systems.catalogue import Catalogue
from softsim.tables.formats.output import FORMATS, choose_format
from softsim.tables.layout.rows import Rows
from softsim.tables.lists.listing import Listing
from softsim.tables.lists.read import open_list
from softsim.tables.table import ListOptions

TABLE_FORMATS = [each for each in FORMATS if each != "lines"]


class Methods(Request):
    """What the flags ask for. A command opens a model as `softsim score` does."""

    def _catalogue(self, model: Path | None, system: str | None) -> Catalogue:
        return open_model(model, system, self.trust_remote_code)

    def open_targets(
        self, path: Path, options: ListOptions, needs_a_system: bool = False
    ) -> tuple[Targets, Listing]:
        """The second file of a command, or an index."""
        if path.is_dir():
            index = self.open_index(path, needs_a_system)
            return index.collection, index.listing
        with open_list(path, options, "--text or --right-text") as file:
            listing = file.listing()
        tell(file.table.name, file.table.notes)
        return listing.texts, listing


def choosing_a_method(default: str) -> Any:
    def apply(command: Command) -> Command:
        @wraps(command)
        def gathered(**arguments: Any) -> None:
            own = {field.name: arguments.pop(field.name) for field in fields(Methods)}
            command(methods=Methods(**own), **arguments)

        return all_of(
            click.option("--system", help=f"The system that scores. [default: {default}]"),
            click.option(
                "--model", type=PATH, help="A saved model, such as one of `softsim train`."
            ),
            in_a_language,
            trusting,
            click.option("--scheduler", metavar="ADDRESS", help="A Dask scheduler, to encode on."),
        )(gathered)

    return apply


def reading_a_list(command: Command) -> Command:
    @wraps(command)
    def gathered(text: tuple[str, ...], **arguments: Any) -> None:
        named = ("header", "delimiter", "quoting", "encoding", "sheet")
        options = ListOptions(text=list(text), **{name: arguments.pop(name) for name in named})
        command(options=options, **arguments)

    help = "The text's column: a name, or a number from 1. Repeat it to join several."
    return all_of(click.option("--text", metavar="COLUMN", multiple=True, help=help), file_flags)(
        gathered
    )


def _finite(_: click.Context, __: click.Parameter, value: float | None) -> float | None:
    if value is not None and not math.isfinite(value):
        raise click.BadParameter("Give a number.")
    return value


def thresholding(help: str) -> Any:
    return click.option("--threshold", type=float, callback=_finite, help=help)


def reading_two_lists(command: Command) -> Command:
    """The flags of `reading_a_list`, gathered into `left_options` and `right_options`."""

    @wraps(command)
    def gathered(options: ListOptions, **arguments: Any) -> None:
        for side in ("left", "right"):
            text = list(arguments.pop(f"{side}_text")) or options.text
            sheet = arguments.pop(f"{side}_sheet") or options.sheet
            arguments[f"{side}_options"] = options.model_copy(update={"text": text, "sheet": sheet})
        command(**arguments)

    return all_of(
        click.option(
            "--left-text", metavar="COLUMN", multiple=True, help="--text, for the first file."
        ),
        click.option(
            "--right-text", metavar="COLUMN", multiple=True, help="--text, for the second."
        ),
        click.option("--left-sheet", metavar="SHEET", help="--sheet, for the first file."),
        click.option("--right-sheet", metavar="SHEET", help="--sheet, for the second."),
        reading_a_list,
    )(gathered)


writing = all_of(
    click.option(
        "--out",
        "-o",
        type=PATH,
        callback=lambda _, __, path: None if str(path) == "-" else path,
        help="Write here, once whole. [default: standard output]",
    ),
    click.option(
        "--format",
        type=click.Choice(TABLE_FORMATS),
        help="[default: by --out's suffix, or the input's]",
    ),
)


def table_format(
    source: Rows | None, given: Path, out: Path | None, wanted: str | None, own: str | None = None
) -> str:
    """A `.txt` file gets the whole table, separated by tabs, where `score` writes scores alone."""
    format = choose_format(source, given, out, wanted, own)
    return "tsv" if format == "lines" else format


def refuse_overwriting(out: Path | None, given: Path) -> None:
    if out and out.exists() and given.exists() and out.samefile(given):
        raise SoftsimError(
            "writing over this file would lose the input", "Give --out a new file", out
        )
    if out and given.is_dir() and out.resolve().is_relative_to(given.resolve()):
        raise SoftsimError("this is inside the index", "Give --out a file elsewhere", out)


def tell_result(done: str, method: Method) -> None:
    counts = (f"{what}: {count:,}" for what, count in method.notes().items())
    click.echo(printable("; ".join([done, *counts])), err=True)


def scored_by(method: Method) -> str:
    if method.name is None and method.catalogue:
        return f"scored by meaning and spelling, with the encoder of {method.catalogue.default}"
    return f"scored by {method.name or 'meaning and spelling'}"
