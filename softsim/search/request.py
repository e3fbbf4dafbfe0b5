"""From what the user has named, to the method that compares a collection."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from softsim.search.method import Method
from softsim.search.stored.read import OpenIndex, OwnSystem, read_index
from softsim.systems.catalogue import DEFAULT_SHIPPED, Catalogue, unnamed_model


@dataclass(frozen=True)
class Request:
    """The options that the commands, the functions and `Index` share."""

    system: str | None = None
    model: Path | None = None
    trust_remote_code: bool = False
    scheduler: str | None = None

    @property
    def names_a_system(self) -> bool:
        return self.system is not None or self.model is not None

    def method(self, texts: Sequence[str], needs_a_system: bool = False) -> Method:
        """Where none is named, a mix of meaning and spelling scores, unless a system is needed."""
        if self.names_a_system:
            return Method(self._catalogue(self.model, self.system), self.scheduler)
        if needs_a_system:
            return Method(self._catalogue(None, DEFAULT_SHIPPED), self.scheduler)
        return Method(None, self.scheduler)

    def open_index(self, folder: Path, needs_a_system: bool = False) -> OpenIndex:
        """With the system that the user names, or else the index's own."""

        def choose_method(own: OwnSystem) -> Method:
            if self.names_a_system or own.name is None:
                return self.method([], needs_a_system)
            return Method(self._catalogue(own.folder, own.name), self.scheduler)

        return read_index(folder, choose_method)

    def _catalogue(self, model: Path | None, system: str | None) -> Catalogue:
        if model is None:
            model, system = unnamed_model(system)
        return Catalogue(model, system, self.trust_remote_code)
