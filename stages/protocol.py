"""Settle which systems run, and on which benchmarks. Nothing is fitted here."""

from dataclasses import asdict

from softsim.core.artifact import Artifact, save
from softsim.core.errors import SoftsimError, choices
from softsim.measures.registry import by_family
from softsim.study.fitting.protocol import Protocol
from softsim.study.fitting.wanted import wanted_features
from softsim.study.pair_sets import PairSets
from softsim.systems.recipes import Name, Recipe
from stages._stage import DATA, PARAMS, Stage, run


def read_benchmarks(stage: Stage, protocol: Protocol) -> dict[str, list[str]]:
    """The sets of each benchmark that is scored: the listed ones, and the user's own."""
    sets, listed = protocol.sets, stage.param("benchmarks", list[Name])
    training = [name for name, about in sets.about.items() if about["role"] == "training"]
    for name in (name for name in listed if name in training):
        raise SoftsimError(
            f"benchmarks names {name}", "List test and development sets only", PARAMS
        )
    own = [name for name in sets.facts["own"] if name not in training]
    return {name: protocol.expand(name, "benchmarks") for name in [*listed, *own]}


def main(stage: Stage) -> None:
    sets, measures = PairSets.load(DATA / "pairs"), by_family()
    protocol = Protocol(sets, stage.param("training", dict[str, dict[str, list[str]]]))
    declared: dict[str, Recipe] = stage.param("recipes", dict[Name, Recipe])
    encoders: list[str] = stage.param("encoders.models", list[Name])
    encoder: str = stage.param("encoders.features", str)
    outside = Artifact(DATA / "outside", "outside predictions").facts["sets"]
    for name in (name for name in outside if name in [*declared, *encoders]):
        raise SoftsimError(f"pairs.outside.{name} has the name of a system", "Rename it", PARAMS)
    recipes, skipped, encoder_of = {}, {}, {}
    for name in stage.param("systems", list[str]):
        if name in outside:
            continue
        if name not in declared or name in encoders:
            remedy = f"{choices(name, declared)}. Encoders go in encoders.models only"
            raise SoftsimError(f"systems names {name}", remedy, PARAMS)
        for family in (each for each in declared[name].families if each not in measures):
            cause = f"recipes.{name} names the feature family {family}"
            raise SoftsimError(cause, choices(family, measures), PARAMS)
        asked_for = [key for each in declared[name].families for key in measures[each].models]
        needs_encoder = "encoder" in declared[name].model_names(asked_for).values()
        if needs_encoder and encoder not in encoders:
            skipped[name] = f"its encoder, {encoder}, is not in encoders.models"
        else:
            recipes[name], encoder_of[name] = declared[name], encoder if needs_encoder else None

    benchmarks, headline = read_benchmarks(stage, protocol), stage.param("headline", list[str])
    for name in (name for name in headline if name not in benchmarks):
        raise SoftsimError(f"headline names {name}", choices(name, benchmarks), PARAMS)
    known = [*declared, *stage.param("encoders.declared", dict), *outside]
    for name in (name for name in benchmarks if name in sets.facts["own"]):
        for system in (each for each in sets.about[name]["systems"] or [] if each not in known):
            raise SoftsimError(f"the set {name} names {system}", choices(system, known), PARAMS)
    scored = {s: [b for b in benchmarks if sets.runs_on(s, b)] for s in [*recipes, *encoders]}
    scored |= {s: [b for b in benchmarks if benchmarks[b][0] in outside[s]] for s in outside}
    facts = {
        "recipes": {name: recipe.model_dump() for name, recipe in recipes.items()},
        "skipped": skipped,
        "encoder_of": encoder_of,
        "encoders": encoders,
        "outside": list(outside),
        "training": protocol.protocols,
        "benchmarks": benchmarks,
        "scored": scored,
        "headline": headline,
    }
    save(stage.output(DATA / "protocol"), "protocol", facts)

    # Apart from the rest, so that the features are recomputed only when this changes.
    running = {name: [n for b in scored[name] for n in benchmarks[b]] for name in recipes}
    asks_for = {family: kind.models for family, kind in measures.items()}
    wanted = [asdict(each) for each in wanted_features(protocol, declared, running, asks_for)]
    save(stage.output(DATA / "wanted"), "wanted features", {"features": wanted})


if __name__ == "__main__":
    run(main)
