"""Fetch the pinned sources of one group: `wikipedia`, `wordnet` or `pairs`."""

import os
from pathlib import Path

from softsim.core.artifact import save
from softsim.core.errors import SoftsimError, choices
from softsim.core.sources import Source, fetch, read_sources
from stages._stage import DATA, PARAMS, Stage, run

GROUPS = ("wikipedia", "wordnet", "pairs")


def wanted(stage: Stage, group: str) -> list[Source]:
    sources = read_sources(DATA / "sources.yaml")
    if group == "wikipedia":
        return [sources[group]] * (stage.param("corpus.source", str) == group)
    if group == "wordnet":
        return [sources[group]] * stage.param("wordnet.enabled", bool)
    # The Lee corpus comes with gensim.
    allowed = [*(name for name in sources if name not in GROUPS), "lee"]
    names: list[str] = stage.param("pairs.sources", list[str])
    for name in names:
        if name not in allowed:
            raise SoftsimError(f"pairs.sources names {name}", choices(name, allowed), PARAMS)
    return [sources[name] for name in names if name in sources]


def mirrors(stage: Stage) -> list[Path]:
    named = os.environ.get("SOFTSIM_MIRROR", "").split(os.pathsep)
    return [stage.path(name) for name in [*named, *stage.param("mirrors", list[str])] if name]


def main(stage: Stage) -> None:
    folder, sources = stage.output(DATA / "raw" / stage.item), wanted(stage, stage.item)
    for source in sources:
        fetch(source, folder / source.name, mirrors(stage), stage.cache / "downloads")
    credits = {source.name: f"{source.about}. {source.terms}" for source in sources}
    save(folder, "download", {"sources": credits})


if __name__ == "__main__":
    run(main)
