"""Fetch the pinned sources of one group: `wikipedia`, `wordnet` or `pairs`."""

import os
from pathlib import Path

from softsim.core.artifact import save
from softsim.core.errors import SoftsimError, choices
from softsim.core.sources import Source, fetch, read_sources
from stages._needs import is_needed
from stages._stage import DATA, PARAMS, Stage, run

GROUPS = ("wikipedia", "wordnet", "pairs")


def wanted(stage: Stage, group: str) -> list[Source]:
    sources = read_sources(DATA / "sources.yaml")
    if group == "wikipedia":
        is_used = stage.param("corpus.source", str) == "wikipedia"
        return [sources["wikipedia"]] if is_used else []
    if group == "wordnet":
        return [sources["wordnet"]] if stage.param("wordnet.enabled", bool) else []
    # The Lee corpus comes with gensim.
    allowed = [name for name in sources if name not in GROUPS] + ["lee"]
    names: list[str] = stage.param("pairs.sources", list[str])
    for name in names:
        if name not in allowed:
            raise SoftsimError(f"pairs.sources names {name}", choices(name, allowed), PARAMS)
    return [sources[name] for name in names if name in sources]


def mirrors(stage: Stage) -> list[Path]:
    """Those of the environment come before those of the params."""
    names = os.environ.get("SOFTSIM_MIRROR", "").split(os.pathsep)
    names += stage.param("mirrors", list[str])
    return [stage.path(name) for name in names if name]


def main(stage: Stage) -> None:
    folder = stage.output(DATA / "raw" / stage.item)
    sources = wanted(stage, stage.item) if is_needed(stage.item) else []
    for source in sources:
        fetch(source, folder / source.name, mirrors(stage), stage.cache / "downloads")
    credits = {source.name: f"{source.about}. {source.terms}" for source in sources}
    save(folder, "download", {"sources": credits})


if __name__ == "__main__":
    run(main)
