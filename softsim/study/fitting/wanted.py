"""Which sets each feature family is computed for, and on which pretrained models."""

from dataclasses import dataclass, replace

from softsim.study.fitting.protocol import GENERAL, LOOK_ALIKES, Protocol
from softsim.systems.recipes import Recipe, feature_folder


@dataclass(frozen=True)
class Wanted:
    """`models` names a model for each that the family's measure asks for.

    Of `state_sets`, the hidden states are kept too. With `translations`, the family is
    computed for those as well.
    """

    family: str
    models: dict[str, str]
    sets: list[str]
    state_sets: list[str]
    translations: bool = False


def wanted_features(
    protocol: Protocol,
    recipes: dict[str, Recipe],
    running: dict[str, list[str]],
    asks_for: dict[str, tuple[str, ...]],
) -> list[Wanted]:
    """`running` has each listed system's scored sets, and `asks_for` each family's models.

    Only the families of those systems are wanted. One with a pretrained model gets only the sets
    that they need. Any other gets every set that a recipe could use it on, so that listing another
    system does not compute it again.
    """
    sets = protocol.sets
    own = list(protocol.users_training_sets)
    wanted: dict[str, Wanted] = {}

    def in_order(names: list[str]) -> list[str]:
        return [each for each in sets.sizes if each in names]

    def want(family: str, models: dict[str, str], more: list[str], states: list[str]) -> None:
        folder = feature_folder(family, models)
        if folder in wanted:
            more = more + wanted[folder].sets
            states = states + wanted[folder].state_sets
        wanted[folder] = Wanted(family, models, in_order(more), in_order(states))

    used = {family for name in running for family in recipes[name].families}
    for family in used:
        if not asks_for[family]:
            want(family, {}, own + _usable_by_any(protocol), [])
            for name, recipe in recipes.items():
                if family in recipe.families:
                    want(family, {}, _usable_by(protocol, name, recipe), [])
    for name, targets in running.items():
        recipe = recipes[name]
        needed = targets + own
        for target in [*targets, GENERAL]:
            needed += protocol.training_sets(recipe, target)
        states = _read_by_a_correction(protocol, recipe, targets)
        for family in recipe.families:
            want(family, recipe.model_names(asks_for[family]), needed, states)
    for name in running:
        recipe = recipes[name]
        if recipe.is_scored_on_translations:
            for family in recipe.families:
                folder = feature_folder(family, recipe.model_names(asks_for[family]))
                wanted[folder] = replace(wanted[folder], translations=True)
    return [wanted[folder] for folder in sorted(wanted)]


def _read_by_a_correction(protocol: Protocol, recipe: Recipe, targets: list[str]) -> list[str]:
    if not recipe.corrects:
        return []
    found = [*protocol.users_training_sets, *protocol.sets.under(LOOK_ALIKES)]
    for target in targets:
        if protocol.corrected_on(recipe, protocol.training_sets(recipe, target)):
            found.append(target)
    return found


def _usable_by_any(protocol: Protocol) -> list[str]:
    """The benchmarks that are open to every system, and each benchmark's own training set."""
    names = []
    for name, about in protocol.sets.about.items():
        names.append(protocol.own_training(name))
        if about["role"] != "training" and not about["systems"]:
            names.append(name)
    return _under(protocol, names)


def _usable_by(protocol: Protocol, system: str, recipe: Recipe) -> list[str]:
    """The recipe's training sets, and the benchmarks that name the system."""
    names = []
    for trained_on in protocol.protocols.get(recipe.training or "", {}).values():
        names += trained_on
    for name, about in protocol.sets.about.items():
        if system in (about["systems"] or []):
            names.append(name)
    return _under(protocol, names)


def _under(protocol: Protocol, names: list[str]) -> list[str]:
    return [each for name in names for each in protocol.sets.under(name)]
