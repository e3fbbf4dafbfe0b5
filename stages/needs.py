"""Settle which resources the listed systems read.

Each resource has a file of its own, so that listing another system reruns only what it adds.
"""

from collections.abc import Iterable
from pathlib import Path

from softsim.core.errors import SoftsimError
from softsim.measures.registry import by_family
from softsim.systems.recipes import Name, Recipe
from stages._needs import NEEDS, NO, YES
from stages._stage import PARAMS, Stage, run

# Each source or resource, and what it is built from.
BUILT_FROM = {
    "pairs": [],
    "wikipedia": [],
    "wordnet": [],
    "corpus": ["wikipedia"],
    "vectors": ["corpus"],
    "rbm": ["corpus", "vectors"],
    "esa": ["corpus"],
    "thesaurus": ["corpus"],
    "lexicon": ["corpus", "wordnet"],
}


def needed_resources(recipes: Iterable[Recipe]) -> set[str]:
    """A misspelt family is passed over here; the `protocol` stage names it."""
    measures = by_family()
    families = {family for recipe in recipes for family in recipe.families if family in measures}
    pending = ["pairs", *(need for family in families for need in measures[family].needs)]
    found = set()
    while pending:
        resource = pending.pop()
        found.add(resource)
        pending += BUILT_FROM.get(resource, [])
    return found


def check_encoder_names(names: list[str]) -> None:
    """dvc.yaml puts each name in a command, and in the path of an output that DVC may delete."""
    for name in names:
        if ".." in Path(name).parts or set(name) & set('"$`@:\\'):
            remedy = "Give it a short name under encoders.declared, and list that"
            raise SoftsimError(f"encoders.models cannot hold the path {name}", remedy, PARAMS)


def main(stage: Stage) -> None:
    check_encoder_names(stage.param("encoders.models", list[str]))
    declared: dict[str, Recipe] = stage.param("recipes", dict[Name, Recipe])
    listed: list[str] = stage.param("systems", list[str])
    needed = needed_resources(declared[name] for name in listed if name in declared)
    folder = stage.output(NEEDS)
    folder.mkdir()
    for resource in BUILT_FROM:
        (folder / resource).write_text(YES if resource in needed else NO)


if __name__ == "__main__":
    run(main)
