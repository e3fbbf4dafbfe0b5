"""The entry point. A command's module is imported only when it runs, which keeps start-up quick."""

import atexit
import gc
import io
import os
import sys
import warnings
from importlib import import_module

import click

from softsim.core.atomic import exit_on_signals
from softsim.core.errors import SoftsimError, from_os_error
from softsim.version import __version__

COMMANDS = (
    "score",
    "explain",
    "train",
    "systems",
    "match",
    "dedupe",
    "index",
    "search",
    "evaluate",
    "compare",
    "audit",
    "diff",
    "extract",
    "init",
)
_BAD_INPUT = 2
# What a shell reports of a process that SIGPIPE ended.
_CLOSED_PIPE = 141
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return getattr(import_module(f"softsim.cli.{cmd_name}"), cmd_name)

    def invoke(self, ctx: click.Context) -> object:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = _show_warning
                return super().invoke(ctx)
        except BrokenPipeError:
            # The reader, such as `head`, has what it wanted. Python flushes once more as it exits.
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, sys.stdout.fileno())
            ctx.exit(_CLOSED_PIPE)
        except OSError as error:
            click.echo(f"error: {from_os_error(error)}", err=True)
            ctx.exit(_BAD_INPUT)
        except SoftsimError as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(_BAD_INPUT)


def _show_warning(message: Warning | str, *_where: object, **_more: object) -> None:
    """Without the file and line of our code, which tell a user nothing."""
    click.echo(f"warning: {message}", err=True)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(__version__, prog_name="softsim")
def softsim() -> None:
    """How close two texts are in meaning, why, and whether one method really beats another."""


def main() -> None:
    exit_on_signals()
    # Libraries and models make many objects and little garbage. Searching them for it, every few
    # hundred objects and again at the exit, would take a sixth of a short command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # A pipe on Windows has a legacy encoding. A character that it lacks is shown as an escape.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # On Windows, click would take a text with `*`, `%` or `~` for a pattern, and expand it.
    softsim(windows_expand_args=False)
