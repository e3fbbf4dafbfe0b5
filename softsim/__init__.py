"""How close two texts are in meaning, why, and whether one method really beats another."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from softsim.core.errors import SoftsimError
    from softsim.evaluation.api import compare, evaluate
    from softsim.search.api import dedupe, match
    from softsim.search.index import Index
    from softsim.systems.model import Model, load
    from softsim.systems.training import train
    from softsim.systems.transformer import PairFeatures
    from softsim.version import __version__

__all__ = [
    "Index",
    "Model",
    "PairFeatures",
    "SoftsimError",
    "__version__",
    "compare",
    "dedupe",
    "evaluate",
    "load",
    "match",
    "train",
]

# The module of each public name. It is imported on first use, so that `import softsim` is instant
# and a stage depends on little.
_HOMES = {
    "Index": "search.index",
    "Model": "systems.model",
    "PairFeatures": "systems.transformer",
    "SoftsimError": "core.errors",
    "__version__": "version",
    "compare": "evaluation.api",
    "dedupe": "search.api",
    "evaluate": "evaluation.api",
    "load": "systems.model",
    "match": "search.api",
    "train": "systems.training",
}

# Hidden from type checkers, which would otherwise accept any name at all.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'softsim' has no attribute {name!r}")
        module = import_module(f"softsim.{_HOMES[name]}")
        return getattr(module, name)

    def __dir__() -> list[str]:
        return __all__
