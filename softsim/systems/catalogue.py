"""The systems of a saved model, with those that need none, each opened when first used."""

import weakref
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, lru_cache
from multiprocessing import parent_process
from pathlib import Path
from tempfile import mkdtemp
from threading import RLock

from softsim.core.atomic import remove
from softsim.core.checksum import files
from softsim.core.errors import SoftsimError, choices
from softsim.measures.base import Measure
from softsim.measures.registry import measure_of
from softsim.measures.setup import FeatureSettings, Setup
from softsim.neural.spec import KNOWN, EncoderSpec
from softsim.systems.correction import Correction
from softsim.systems.folder import Contents, ModelFolder, SavedSystem, correction_folder, is_model
from softsim.systems.head import Head
from softsim.systems.recipes import families_of
from softsim.systems.regressors import Regressor
from softsim.systems.system import System
from softsim.version import __version__

DEFAULT_FOLDER = "data/model"
# A copy of `data/heads`, from the committed run.
HEADS = Path(__file__).parents[1] / "heads"
SHIPPED = ("careful", "quick", "multilingual")
# It scores, and confirms repeats, where there is no saved model and no system is named.
DEFAULT_SHIPPED = "careful"
BASELINES = {
    "char_tfidf": SavedSystem(columns=["baseline.char_tfidf"]),
    "token_cosine": SavedSystem(columns=["baseline.token_cosine"]),
}
_FIRST_PAPERS = ("system1", "system2", "system3", "nlpm", "esa", "lex_only")
# For `softsim systems`, in its order.
PURPOSES = {
    "careful": "the most accurate: sees swapped roles, negation, opposites and numbers",
    "quick": "several times faster; sees roles, negation and numbers, but few opposites",
    "multilingual": "50 languages, and two in a pair; sees roles, negation and numbers",
    "hybrid": "classic with a sentence encoder; blind to word order",
    "classic": "very fast, with no pretrained model; blind to word order",
    "char_tfidf": "spelling only: names, codes and titles, in any language",
    "token_cosine": "the STS organisers' baseline",
    **dict.fromkeys(_FIRST_PAPERS, "reproduces Yeh and Agirre (2013)"),
    **dict.fromkeys(KNOWN, "a multilingual encoder's cosine"),
    "minilm_en": "an English encoder's cosine",
}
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
    """`default` is the system that answers when none is named.

    A hub name or an encoder's folder is a system too, whose score is that encoder's cosine.
    """

    def __init__(self, folder: Path | None, default: str | None, trust_remote_code: bool) -> None:
        self.folder = folder
        self.stored = ModelFolder(folder) if folder else None
        self.contents = self.stored.contents if self.stored else _NO_MODEL
        self.setup = Setup(
            root=(folder or Path()).absolute(),
            language=self.contents.language,
            windows=self.contents.windows,
            features=self.contents.features,
            trust_remote_code=trust_remote_code,
            check=self.stored.check_part if self.stored else None,
        )
        self.is_temporary = False
        self._opening = RLock()
        self._opened: dict[str, System] = {}
        self.default = self._checked(default or self.contents.default)

    def __reduce__(self) -> tuple:
        """Another process opens the folder for itself, and only if it still holds this model."""
        root = self.stored.root if self.stored else None
        seal = self.stored.seal if self.stored else None
        identity = (root, seal, self.default, self.setup.trust_remote_code)
        is_small = not any(saved.resources for saved in self.contents.systems.values())
        if root and self.is_temporary and is_small:
            # Its folder may be gone by the time that it is opened, so its files go along.
            held = {path.relative_to(root).as_posix(): path.read_bytes() for path in files(root)}
            return _unpacked, (held, *identity)
        return _Unopened, identity

    @property
    def names(self) -> list[str]:
        own = [*self.contents.systems, *self.contents.encoders]
        return list(dict.fromkeys([*own, *BASELINES, *KNOWN, *SHIPPED]))

    def holder(self, name: str) -> "Catalogue":
        """This model; or, for a shipped system that it has none of its own of, the package's."""
        is_own = name in self.contents.systems or name in self.contents.encoders
        if name in SHIPPED and not is_own:
            return self._shipped
        return self

    @cached_property
    def _shipped(self) -> "Catalogue":
        return Catalogue(HEADS, None, trust_remote_code=False)

    def saved(self, name: str) -> SavedSystem | None:
        """None for an encoder."""
        return (BASELINES | self.holder(name).contents.systems).get(name)

    def encoder(self, name: str) -> EncoderSpec:
        """The entry of a system that is an encoder. Only the user can let it run its own code."""
        from softsim.neural.encoder import saved_encoder

        if name == self.contents.bundled_encoder:
            spec = self.setup.open(saved_encoder, "encoder")
        else:
            spec = (KNOWN | self.contents.encoders).get(name) or EncoderSpec(model=name)
        return self.setup.as_trusted(spec)

    def holds(self, resources: Iterable[str]) -> bool:
        return all(self.stored and self.stored.holds(name) for name in resources)

    def system(self, name: str | None = None) -> System:
        name = self._checked(name or self.default)
        self.check()
        with self._opening:
            holder = self.holder(name)
            if holder is not self:
                return holder.system(name)
            if name not in self._opened:
                saved = self.saved(name)
                if saved:
                    self._opened[name] = self._saved_system(name, saved)
                else:
                    self._opened[name] = self._encoder_system(name)
            return self._opened[name]

    def check(self) -> None:
        if self.stored:
            self.stored.check_in_use()

    def is_corrected(self) -> bool:
        """Whether the default system was fitted before a correction to one of its measures."""
        saved = self.saved(self.default)
        if saved is None or saved.learner is None:
            return False
        versions = self.holder(self.default).contents.measure_versions
        for family in families_of(saved.columns):
            kind = measure_of(family)
            if versions.get(family) in kind.corrects.get(kind.version, ()):
                return True
        return False

    def setup_of(self, name: str) -> Setup:
        """With the system's own pretrained models."""
        saved = self.contents.systems.get(name)
        return replace(self.setup, models=saved.models) if saved else self.setup

    def measures(self, families: Iterable[str], system: str) -> list[Measure]:
        """On the system's models. Refuses a measure whose numbers have changed since the fit."""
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
        return [kind(self.setup_of(system)) for kind in dict.fromkeys(kinds.values())]

    def _checked(self, name: str) -> str:
        if name in self.names:
            return name
        if is_model(Path(name)):
            raise SoftsimError(f"{name} is a saved model, not a system", "Give it as --model")
        if "/" in name or _is_encoder_folder(Path(name)):
            return name
        remedy = f"{choices(name, self.names)}; or an encoder's hub name or folder"
        if self.folder is None:
            remedy += ". The others need a saved model, which `./run` or `softsim init` builds"
        raise SoftsimError(f"no such system: {name!r}", remedy, self.folder)

    def _saved_system(self, name: str, saved: SavedSystem) -> System:
        head = Head(cut=saved.threshold)
        if saved.learner and saved.scale:
            low, high = saved.scale
            regressor = self.setup.open(Regressor.load, f"systems/{name}")
            folders = [correction_folder(name, 1 + place) for place in range(saved.corrections)]
            corrections = tuple(self.setup.open(Correction.load, folder) for folder in folders)
            head = Head(regressor, (low, high), saved.calibration, corrections, saved.threshold)
        measures = self.measures(families_of(saved.columns), name)
        return System(name, saved.columns, measures, self.setup.language, head)

    def _encoder_system(self, name: str) -> System:
        from softsim.measures.encoder import EncoderCosine
        from softsim.neural.loading import load_encoder

        encoder = load_encoder(self.encoder(name))
        return System(name, ["cosine"], [EncoderCosine(encoder)], self.setup.language)


def unnamed_model(system: str | None) -> tuple[Path | None, str | None]:
    """The folder and the system to open when no folder is named."""
    if is_model(Path(DEFAULT_FOLDER)):
        return Path(DEFAULT_FOLDER), system
    return None, system or DEFAULT_SHIPPED


def in_a_temporary_folder(write: Callable[[Path], None], trust: bool) -> Catalogue:
    """The model that `write` makes. Its folder is removed once the catalogue is out of use."""
    parent = Path(mkdtemp(prefix="softsim-"))
    try:
        write(parent / "model")
        catalogue = Catalogue(parent / "model", None, trust)
    except BaseException:
        remove(parent)
        raise
    catalogue.is_temporary = True
    weakref.finalize(catalogue, remove, parent)
    return catalogue


def _unpacked(held: dict[str, bytes], root: Path, seal: int, default: str, trust: bool) -> object:
    # A worker makes no copy that it can do without, as it may be stopped before it can remove it.
    if parent_process() is not None and root.exists():
        return _Unopened(root, seal, default, trust)

    def write(folder: Path) -> None:
        for name, content in held.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)

    return in_a_temporary_folder(write, trust)


def _is_encoder_folder(folder: Path) -> bool:
    return (folder / "config.json").is_file() or (folder / "modules.json").is_file()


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
