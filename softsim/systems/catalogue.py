"""The systems of a saved model, with those that need none, each opened when first used."""

from collections.abc import Iterable
from pathlib import Path

from softsim.core.errors import SoftsimError, choices
from softsim.measures.base import Measure
from softsim.measures.registry import measure_of
from softsim.measures.setup import FeatureSettings, Setup
from softsim.neural.spec import KNOWN
from softsim.systems.folder import Contents, SavedSystem, read_model
from softsim.systems.head import Head
from softsim.systems.recipes import families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System
from softsim.version import __version__

DEFAULT_FOLDER = "data/model"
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
        self.contents = found = read_model(folder) if folder else _NO_MODEL
        root = (folder or Path()).absolute()
        self.setup = Setup(root, found.language, found.windows, found.features)
        self._opened: dict[str, System] = {}
        self.default = self._checked(default or found.default)

    @property
    def names(self) -> list[str]:
        return list(self.contents.systems | self.contents.encoders | BASELINES | KNOWN)

    def saved(self, name: str) -> SavedSystem | None:
        """None for an encoder."""
        return (BASELINES | self.contents.systems).get(name)

    def holds(self, resources: Iterable[str]) -> bool:
        return all(self.folder and self.setup.folder(name).is_dir() for name in resources)

    def system(self, name: str | None = None) -> System:
        name = self._checked(name or self.default)
        if name not in self._opened:
            saved = self.saved(name)
            self._opened[name] = self._system(name, saved) if saved else self._encoder(name)
        return self._opened[name]

    def measures(self, families: Iterable[str]) -> list[Measure]:
        """Refuses a measure whose numbers have changed since the model was saved."""
        kinds = {family: measure_of(family) for family in families}
        for family, kind in kinds.items():
            saved = self.contents.measure_versions.get(family, kind.version)
            if saved != kind.version:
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
            head = Head(Regressor.load(self.setup.folder(f"systems/{name}")), (low, high))
        measures = self.measures(families_of(saved.columns))
        return System(name, saved.columns, measures, self.setup.language, head)

    def _encoder(self, name: str) -> System:
        from softsim.measures.encoder import EncoderCosine
        from softsim.neural.encoder import Encoder

        if name == self.contents.bundled_encoder:
            encoder = self.setup.open(Encoder.load, "encoder")
        else:
            spec = (KNOWN | self.contents.encoders)[name]
            encoder = Encoder(spec.model_copy(update={"trust_remote_code": self._trust}))
        return System(name, ["cosine"], [EncoderCosine(encoder)], self.setup.language)
