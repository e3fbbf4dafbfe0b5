"""Where measures find their resources and settings: in a study, or in a saved model."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from threading import RLock
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field, PositiveInt

from softsim.core.settings import Settings
from softsim.neural.spec import INFERENCE_MODEL, SMALL_ENCODER, EncoderSpec

Resource = TypeVar("Resource")


class FeatureSettings(Settings):
    rbm_code: Literal["centred", "probability"]
    esa_top: PositiveInt
    matrix_threshold: Annotated[float, Field(ge=0, le=1)]
    small_encoder: EncoderSpec = SMALL_ENCODER
    inference_model: EncoderSpec = INFERENCE_MODEL


@dataclass
class Setup:
    """Resources are folders of `root`. `models` are a system's own, and go before `features`.

    `cache` is where encodings may be kept between runs. `check` is called with a resource's
    name once it has been opened, and raises if that is no longer the one expected.
    """

    root: Path
    language: str
    windows: list[int]
    features: FeatureSettings
    models: dict[str, EncoderSpec] = field(default_factory=dict)
    cache: Path | None = None
    trust_remote_code: bool = False
    check: Callable[[str], None] | None = None
    _lock: Any = field(default_factory=RLock, repr=False, compare=False)
    _opened: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def settings(self) -> dict[str, Any]:
        return {"windows": self.windows, **dict(self.features), **self.models}

    def folder(self, name: str) -> Path:
        return self.root / name

    def as_trusted(self, spec: EncoderSpec) -> EncoderSpec:
        """A saved folder is data: it cannot grant itself the right to run code."""
        return spec.model_copy(update={"trust_remote_code": self.trust_remote_code})

    def open(self, reader: Callable[..., Resource], name: str, *arguments: object) -> Resource:
        """The resource, opened once for all measures and threads."""
        with self._lock:
            if (reader, name) not in self._opened:
                try:
                    resource = reader(self.folder(name), *arguments)
                finally:
                    if self.check:
                        self.check(name)
                self._opened[reader, name] = resource
            return self._opened[reader, name]

    def __reduce__(self) -> tuple:
        """Another process opens the resources for itself."""
        settings = self.language, self.windows, self.features, self.models, self.cache
        return Setup, (self.root.absolute(), *settings, self.trust_remote_code)
