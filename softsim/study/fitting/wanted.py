"""Which sets each feature family is computed for."""

from softsim.study.fitting.protocol import GENERAL, Protocol
from softsim.systems.recipes import Recipe


def wanted_sets(
    protocol: Protocol,
    recipes: dict[str, Recipe],
    running: dict[str, list[str]],
    families: list[str],
    on_demand: list[str],
) -> dict[str, list[str]]:
    """`running` has the sets that each listed system is scored on.

    A family `on_demand` gets only what those systems need. Any other gets every set that a recipe
    could use it on, so that listing another system recomputes nothing.
    """
    sets, needed = protocol.sets, {family: set[str]() for family in families}
    own = [name for name in sets.facts["own"] if sets.about[name]["role"] == "training"]
    declared = [protocol.own_training(name) for name in sets.about]

    def under(names: list[str]) -> list[str]:
        return [each for name in names for each in sets.under(name)]

    for name, recipe in recipes.items():
        listed = protocol.protocols.get(recipe.training or "", {}).values()
        could = [each for names in listed for each in names]
        could += [b for b, about in sets.about.items() if name in (about["systems"] or [])]
        for family in {*recipe.families} & {*families} - {*on_demand}:
            needed[family].update(under(could))
    for name, targets in running.items():
        trained_on = [protocol.training_sets(recipes[name], each) for each in [*targets, GENERAL]]
        for family in recipes[name].families:
            needed[family].update(targets, under(own), *trained_on)
    open_to_all = [b for b, a in sets.about.items() if a["role"] != "training" and not a["systems"]]
    for family in {*families} - {*on_demand}:
        needed[family].update(under(open_to_all + declared + own))
    return {family: [each for each in sets.sizes if each in needed[family]] for family in families}
