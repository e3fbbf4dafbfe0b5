"""An index's manifest, which names its folders and vouches for its files."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from softsim.core.artifact import MANIFEST
from softsim.core.errors import SoftsimError
from softsim.core.settings import Settings
from softsim.search.finder import Vectors

KIND = "index"
FORMAT = 3
ROWS = "rows.json"
MEANING = "meaning.npy"
GRAPH = "graph.usearch"
REBUILD = "Copy it again, or build it again with `softsim index`"
# An index of format 1 has no copy of its system. These are the heads that were shipped with it.
FIRST_HEADS = Path(__file__).parent / "first_heads"


class Manifest(Settings):
    """`system` scores a search that names no other, and `model` is the folder that holds it.
    With `as_a_mix`, a search is scored by what finds that system's candidates.

    In format 1, `model` is the whole path of a saved model, or None for a system of the package.
    It has no `reads_labels`, and so keeps the scores that it gave.
    Before format 3 it had no `language`, and rows had no labels and could not be removed.
    """

    kind: str = KIND
    format: int = FORMAT
    rows: int
    vectors: Vectors
    reads_labels: bool = False
    system: str | None
    model: str | None
    as_a_mix: bool = False
    language: str | None = None
    language_is_stated: bool = False
    contents: Annotated[str, Field(pattern=r"^contents-[0-9a-f]+$")]
    files: dict[Annotated[str, Field(pattern=r"^\w+\.\w+$")], list[int]]

    def model_folder(self, index: Path) -> Path | None:
        if self.system is None:
            return None
        if self.model is None:
            return FIRST_HEADS
        return Path(self.model) if self.format == 1 else index / self.model


@dataclass(frozen=True)
class Origin:
    """The folder that an index came from, and its contents then."""

    folder: Path
    contents: str


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    damaged = SoftsimError("the index's manifest is damaged", REBUILD, path)
    try:
        facts = json.loads(path.read_bytes()) if path.is_file() else {}
    except ValueError:
        raise damaged from None
    if not isinstance(facts, dict) or facts.get("kind") != KIND:
        remedy = "Make one with `softsim index FILE --out DIR`"
        raise SoftsimError("there is no index here", remedy, folder)
    if isinstance(facts.get("format"), int) and facts["format"] > FORMAT:
        cause = f"a newer softsim wrote this index (format {facts['format']}, not {FORMAT})"
        raise SoftsimError(cause, "Upgrade softsim", folder)
    try:
        manifest = Manifest.model_validate(facts)
    except ValidationError:
        raise damaged from None
    if ROWS not in manifest.files or MEANING not in manifest.files:
        raise damaged
    return manifest
