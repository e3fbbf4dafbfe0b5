"""The systems of a saved model, with those that need none, each opened when first used."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from threading import RLock

from softsim.core.errors import SoftsimError, choices
from softsim.measures.base import Measure
from softsim.measures.registry import measure_of
from softsim.measures.setup import FeatureSettings, Setup
from softsim.neural.spec import KNOWN
from softsim.systems.folder import Contents, ModelFolder, SavedSystem
from softsim.systems.head import Head
from softsim.systems.recipes import families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System
from softsim.version import __version__

DEFAULT_FOLDER = "data/model"
# A copy of `data/heads`, from the committed run.
HEADS = Path(__file__).parents[1] / "heads"
SHIPPED = ("careful", "quick")
BASELINES = {n: SavedSystem(columns=[f"baseline.{n}"]) for n in ("char_tfidf", "token_cosine")}
_NO_MODEL = Contents(
    softsim=__version__,
    language="en",
    windows=[],
    features=FeatureSettings(rbm_code="centred", esa_top=1, matrix_threshold=1),
    default="char_tfidf",
    systems={},
    encoders={},
    bundled_encoder=None,
    measure_versions={},
)


class Catalogue:
    """`default` is the system that answers when none is named."""

    def __init__(self, folder: Path | None, default: str | None, trust_remote_code: bool) -> None:
        self.folder, self._trust = folder, trust_remote_code
        self.stored = stored = ModelFolder(folder) if folder else None
        self.contents = found = stored.contents if stored else _NO_MODEL
        self.setup = Setup(
            *((folder or Path()).absolute(), found.language, found.windows, found.features),
            trust_remote_code=trust_remote_code,
            check=stored.check_part if stored else None,
        )
        self._opening = RLock()
        self._opened: dict[str, System] = {}
        self.default = self._checked(default or found.default)

    def __reduce__(self) -> tuple:
        """Another process opens the folder for itself, and only if it still holds this model."""
        root, seal = (self.stored.root, self.stored.seal) if self.stored else (None, None)
        return _Unopened, (root, seal, self.default, self._trust)

    @property
    def names(self) -> list[str]:
        own = [*self.contents.systems, *self.contents.encoders]
        return list(dict.fromkeys([*own, *BASELINES, *KNOWN, *SHIPPED]))

    def holder(self, name: str) -> "Catalogue":
        """This model; or, for a shipped system that it has none of its own of, the package's."""
        own = name in self.contents.systems or name in self.contents.encoders
        return self._shipped if name in SHIPPED and not own else self

    @cached_property
    def _shipped(self) -> "Catalogue":
        return Catalogue(HEADS, None, False)

    def saved(self, name: str) -> SavedSystem | None:
        """None for an encoder."""
        return (BASELINES | self.holder(name).contents.systems).get(name)

    def holds(self, resources: Iterable[str]) -> bool:
        return all(self.stored and self.stored.holds(name) for name in resources)

    def system(self, name: str | None = None) -> System:
        name = self._checked(name or self.default)
        self.check()
        with self._opening:
            if (holder := self.holder(name)) is not self:
                return holder.system(name)
            if name not in self._opened:
                saved = self.saved(name)
                self._opened[name] = self._system(name, saved) if saved else self._encoder(name)
            return self._opened[name]

    def check(self) -> None:
        if self.stored:
            self.stored.check_in_use()

    def is_corrected(self) -> bool:
        """Whether the default system was fitted before a correction to one of its measures."""
        saved, versions = (
            self.saved(self.default),
            self.holder(self.default).contents.measure_versions,
        )
        families = families_of(saved.columns) if saved and saved.learner else []
        kinds = {family: measure_of(family) for family in families}
        return any(versions.get(f) in k.corrects.get(k.version, ()) for f, k in kinds.items())

    def measures(self, families: Iterable[str]) -> list[Measure]:
        """Refuses a measure whose numbers have changed since the model was saved."""
        kinds = {family: measure_of(family) for family in families}
        for family, kind in kinds.items():
            saved = self.contents.measure_versions.get(family, kind.version)
            if saved not in (kind.version, *kind.corrects.get(kind.version, ())):
                raise SoftsimError(
                    f"the model was fitted on version {saved} of the family {family}, "
                    f"and this softsim has version {kind.version}",
                    "Rebuild the model, or use the softsim that made it "
                    "(in a study, `python -m softsim`)",
                    self.folder,
                )
        return [kind(self.setup) for kind in dict.fromkeys(kinds.values())]

    def _checked(self, name: str) -> str:
        if name in self.names:
            return name
        remedy = choices(name, self.names)
        if self.folder is None:
            remedy += ". The others need a saved model, which `./run` or `dvc repro` builds"
        raise SoftsimError(f"no system is called {name!r} here", remedy, self.folder)

    def _system(self, name: str, saved: SavedSystem) -> System:
        head = Head()
        if saved.learner and saved.scale:
            low, high = saved.scale
            head = Head(
                self.setup.open(Regressor.load, f"systems/{name}"), (low, high), saved.calibration
            )
        measures = self.measures(families_of(saved.columns))
        return System(name, saved.columns, measures, self.setup.language, head)

    def _encoder(self, name: str) -> System:
        from softsim.measures.encoder import EncoderCosine
        from softsim.neural.encoder import Encoder

        if name == self.contents.bundled_encoder:
            encoder = self.setup.open(Encoder.load, "encoder", None, self._trust)
        else:
            spec = (KNOWN | self.contents.encoders)[name]
            encoder = Encoder(spec.model_copy(update={"trust_remote_code": self._trust}))
        return System(name, ["cosine"], [EncoderCosine(encoder)], self.setup.language)


def unnamed_model(system: str | None) -> tuple[Path | None, str | None]:
    """The folder and the system to open when no folder is named."""
    if Path(DEFAULT_FOLDER).exists() or system not in [None, *SHIPPED, *BASELINES, *KNOWN]:
        return Path(DEFAULT_FOLDER), system
    return None, system or SHIPPED[0]


@lru_cache(maxsize=2)
def _reopened(root: Path | None, seal: int | None, default: str, trust: bool) -> Catalogue:
    """Once for each process, however many tasks bring the model along."""
    catalogue = Catalogue(root, default, trust)
    if catalogue.stored and catalogue.stored.seal != seal:
        raise catalogue.stored.changed()
    return catalogue


class _Unopened:
    """Opens on first use: a pool's worker that fails while unpickling leaves its pool waiting."""

    def __init__(self, *identity: object) -> None:
        self._identity = identity

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(_reopened(*self._identity), name)
