"""A study's protocol: which sets a system is trained on, for each set that it is scored on."""

from dataclasses import dataclass

from softsim.core.errors import SoftsimError, choices
from softsim.study.pair_sets import PairSets, benchmark_of
from softsim.systems.recipes import Recipe

Sets = tuple[str, ...]

GENERAL = "general"
# The set from which a correction takes the pairs that it must keep.
LOOK_ALIKES = "look-alikes"


@dataclass(frozen=True)
class Protocol:
    """`protocols` is `training` of params.yaml."""

    sets: PairSets
    protocols: dict[str, dict[str, list[str]]]

    def expand(self, name: str, key: str) -> list[str]:
        """The sets that a name stands for. `key` is the param that gives it."""
        found = self.sets.under(name)
        if not found:
            known = dict.fromkeys(map(benchmark_of, self.sets.sizes))
            remedy = f"{choices(name, known)}; or one of their subsets. Sets come from `pairs`"
            raise SoftsimError(f"{key} names {name}, which the study does not have", remedy)
        return found

    @property
    def users_training_sets(self) -> Sets:
        own = self.sets.facts.get("own", [])
        names = [name for name in own if self.sets.about[name]["role"] == "training"]
        return tuple(each for name in names for each in self.sets.under(name))

    def training_sets(self, recipe: Recipe, target: str) -> Sets:
        if recipe.regressor == "none":
            return ()
        named = self._named_sets(recipe, target)
        if not recipe.corrects:
            return named
        # A correction is learnt on the user's sets, and needs others to start from.
        users = self.users_training_sets
        if not users:
            cause = (
                "a recipe's regressor is correction, and the study has no pairs to correct it on"
            )
            raise SoftsimError(cause, "Give pairs.own a training file, or use ridge")
        start = [name for name in named if name not in users]
        start = start or [name for name in self._named_sets(recipe, GENERAL) if name not in users]
        if not start:
            cause = (
                f"training.{recipe.training}.{GENERAL} has nothing for a correction to start from"
            )
            raise SoftsimError(cause, "Name a public set there, or use ridge")
        return (*start, *(name for name in users if name in named or target == GENERAL))

    def corrected_on(self, recipe: Recipe, sets: Sets) -> Sets:
        """Those of its training sets that the recipe's correction is learnt on."""
        if not recipe.corrects:
            return ()
        return tuple(name for name in sets if name in self.users_training_sets)

    def _named_sets(self, recipe: Recipe, target: str) -> Sets:
        """The first of: the subset's entry, the benchmark's, its declared one, the general one."""
        if recipe.training not in self.protocols:
            cause = f"a recipe's training is {recipe.training}"
            raise SoftsimError(cause, choices(recipe.training, self.protocols))
        protocol, benchmark = self.protocols[recipe.training], benchmark_of(target)
        own = self.sets.under(self.own_training(benchmark))
        names = protocol.get(target) or protocol.get(benchmark) or own or protocol.get(GENERAL, [])
        key = f"training.{recipe.training}"
        sets = tuple(dict.fromkeys(each for name in names for each in self.expand(name, key)))
        remedy = f"Give {benchmark} an entry that names other sets"
        if not sets:
            raise SoftsimError(f"{key} trains {target} on nothing", remedy)
        if target in sets:
            raise SoftsimError(f"{key} trains {target} on itself", remedy)
        return sets

    def own_training(self, benchmark: str) -> str:
        """The set that a benchmark declares, or else the training set of its domain, or else ""."""
        declared = self.sets.about.get(benchmark, {}).get("training")
        if declared:
            return declared
        for name, about in self.sets.about.items():
            if about["role"] == "training" and about["domain"] == benchmark:
                return name
        return ""
