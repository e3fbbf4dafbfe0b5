"""A study's protocol: which sets a system is trained on, for each set that it is scored on."""

from dataclasses import dataclass

from softsim.core.errors import SoftsimError, choices
from softsim.study.pair_sets import PairSets, benchmark_of
from softsim.systems.recipes import Recipe

Sets = tuple[str, ...]

GENERAL = "general"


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

    def training_sets(self, recipe: Recipe, target: str) -> Sets:
        """The first of: the subset's entry, the benchmark's, its declared one, the general one."""
        if recipe.regressor == "none":
            return ()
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
