"""The examples in the README and the docs, for the tests and for `./run newest`."""

import re
from pathlib import Path

README = Path(__file__).parents[1] / "README.md"


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def commands_with_nothing_built():
    """The `softsim` lines of the README's `sh` blocks. They need only examples/."""
    lines = "".join(blocks(README, "sh")).splitlines()
    return [line for line in lines if line.startswith("softsim ")]


def commands_in_a_study():
    """The lines of the README's `console` blocks. They need a study that has been run."""
    lines = "".join(blocks(README, "console")).splitlines()
    return [line.removeprefix("$ ") for line in lines if line.startswith("$ ")]
