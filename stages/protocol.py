"""Settle which systems run, and on which benchmarks. Nothing is fitted here."""

from collections.abc import Iterable
from dataclasses import asdict

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError, choices
from softsim.measures.registry import by_family
from softsim.study.fitting.protocol import Protocol
from softsim.study.fitting.wanted import wanted_features
from softsim.study.pair_sets import PairSets, benchmark_of
from softsim.systems.recipes import Name, Recipe
from stages._stage import DATA, PARAMS, Stage, run


def read_benchmarks(stage: Stage, protocol: Protocol) -> dict[str, list[str]]:
    """The sets of each benchmark that is scored: the listed ones, and the user's own."""
    sets, listed = protocol.sets, stage.param("benchmarks", list[Name])
    training = [name for name, about in sets.about.items() if about["role"] == "training"]
    for name in listed:
        if name in training:
            remedy = "List test and development sets only"
            raise SoftsimError(f"benchmarks names {name}", remedy, PARAMS)
    own = [name for name in sets.facts["own"] if name not in training]
    return {name: protocol.expand(name, "benchmarks") for name in [*listed, *own]}


def listed_recipes(
    stage: Stage, declared: dict[str, Recipe], encoders: list[str], outside: list[str]
) -> dict[str, Recipe]:
    for name in outside:
        if name in declared or name in encoders:
            cause = f"pairs.outside.{name} has the name of a system"
            raise SoftsimError(cause, "Rename it", PARAMS)
    listed = [name for name in stage.param("systems", list[str]) if name not in outside]
    measures = by_family()
    for name in listed:
        if name not in declared or name in encoders:
            remedy = f"{choices(name, declared)}. Encoders go in encoders.models only"
            raise SoftsimError(f"systems names {name}", remedy, PARAMS)
        for family in declared[name].families:
            if family not in measures:
                cause = f"recipes.{name} names the feature family {family}"
                raise SoftsimError(cause, choices(family, measures), PARAMS)
    return {name: declared[name] for name in listed}


def check_own_sets(sets: PairSets, benchmarks: Iterable[str], known: list[str]) -> None:
    """A user's set may name the systems that run on it."""
    for name in benchmarks:
        if name not in sets.facts["own"]:
            continue
        for system in sets.about[name]["systems"] or []:
            if system not in known:
                raise SoftsimError(f"the set {name} names {system}", choices(system, known), PARAMS)


def main(stage: Stage) -> None:
    sets = PairSets.load(DATA / "pairs")
    protocol = Protocol(sets, stage.param("training", dict[str, dict[str, list[str]]]))
    declared: dict[str, Recipe] = stage.param("recipes", dict[Name, Recipe])
    encoders: list[str] = stage.param("encoders.models", list[str])
    encoder: str = stage.param("encoders.features", str)
    outside = Artifact(DATA / "outside", "outside predictions").facts["sets"]
    asks_for = {family: kind.models for family, kind in by_family().items()}

    recipes, skipped, encoder_of, models_of = {}, {}, {}, {}
    for name, recipe in listed_recipes(stage, declared, encoders, list(outside)).items():
        asked_for = [key for family in recipe.families for key in asks_for[family]]
        models = list(recipe.model_names(asked_for).values())
        needs_encoder = "encoder" in models
        if needs_encoder and encoder not in encoders:
            skipped[name] = f"its encoder, {encoder}, is not in encoders.models"
        else:
            recipes[name] = recipe
            encoder_of[name] = encoder if needs_encoder else None
            models_of[name] = [encoder if each == "encoder" else each for each in models]

    benchmarks, headline = read_benchmarks(stage, protocol), stage.param("headline", list[str])
    for name in headline:
        if name not in benchmarks:
            raise SoftsimError(f"headline names {name}", choices(name, benchmarks), PARAMS)
    known = [*declared, *stage.param("encoders.declared", dict), *encoders, *outside]
    check_own_sets(sets, benchmarks, known)
    scored = {}
    for system in [*recipes, *encoders]:
        scored[system] = [name for name in benchmarks if sets.runs_on(system, name)]
    for system, recipe in recipes.items():
        if recipe.benchmarks is not None:
            allowed = [*recipe.benchmarks, *sets.facts["own"]]
            scored[system] = [name for name in scored[system] if benchmark_of(name) in allowed]
    for system, predicted in outside.items():
        scored[system] = [name for name, parts in benchmarks.items() if parts[0] in predicted]
    facts = {
        "recipes": {name: recipe.model_dump() for name, recipe in recipes.items()},
        "skipped": skipped,
        "encoder_of": encoder_of,
        "models_of": models_of,
        "encoders": encoders,
        "outside": list(outside),
        "training": protocol.protocols,
        "benchmarks": benchmarks,
        "scored": scored,
        "headline": headline,
    }
    save(stage.output(DATA / "protocol"), "protocol", facts)

    # Apart from the rest, so that the features are recomputed only when this changes.
    running = {}
    for system in recipes:
        running[system] = [name for benchmark in scored[system] for name in benchmarks[benchmark]]
    wanted = [asdict(each) for each in wanted_features(protocol, declared, running, asks_for)]
    save(stage.output(DATA / "wanted"), "wanted features", {"features": wanted})


if __name__ == "__main__":
    run(main)
