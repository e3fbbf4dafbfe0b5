"""From what the user has named, to the method that compares a collection."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from softsim.search.method import Method
from softsim.search.stored.read import OpenIndex, OwnSystem, read_index
from softsim.systems.catalogue import DEFAULT_SHIPPED, Catalogue, unnamed_model
from softsim.systems.choice import checked_language, system_for
from softsim.systems.model import Model
from softsim.text.identify import language_of_texts

# A saved model's folder, or what `softsim.load` or `softsim.train` gave.
GivenModel: TypeAlias = str | PathLike[str] | Model | None


@dataclass(frozen=True)
class Request:
    """The options that the commands, the functions and `Index` share."""

    system: str | None = None
    model: GivenModel = None
    language: str | None = None
    trust_remote_code: bool = False
    scheduler: str | None = None

    def __post_init__(self) -> None:
        checked_language(self.language)

    @property
    def names_a_system(self) -> bool:
        return self.system is not None or self.model is not None

    def method(self, *lists: Sequence[str], needs_a_system: bool = False) -> Method:
        """For these lists of texts. Unless a system is named or needed, a mix scores."""
        language, texts = self._language_of(lists)
        catalogue, as_a_mix = None, False
        if self.names_a_system:
            catalogue = self._named_catalogue()
        elif system := system_for(texts, self.language):
            catalogue, as_a_mix = self._catalogue(None, system), not needs_a_system
        elif needs_a_system:
            catalogue = self._catalogue(None, DEFAULT_SHIPPED)
        is_stated = self.language is not None
        method = Method(catalogue, self.scheduler, language, as_a_mix, is_stated)
        method.warn_if_unread(texts, self.language)
        return method

    def open_index(self, folder: Path, needs_a_system: bool = False) -> OpenIndex:
        """With the system that the user names, or else the index's own."""

        def choose_method(own: OwnSystem) -> Method:
            catalogue, as_a_mix = None, False
            if self.names_a_system:
                catalogue = self._named_catalogue()
            elif own.name is not None:
                catalogue = self._catalogue(own.folder, own.name)
                as_a_mix = own.as_a_mix and not needs_a_system
            elif needs_a_system:
                catalogue = self._catalogue(None, DEFAULT_SHIPPED)
            return Method(catalogue, self.scheduler, own.language, as_a_mix, own.is_stated)

        return read_index(folder, choose_method)

    def _language_of(self, lists: Sequence[Sequence[str]]) -> tuple[str | None, Sequence[str]]:
        """The stated language; or that of the first list that is not English, with that list."""
        if self.language is not None:
            return checked_language(self.language), []
        for texts in lists:
            if language := language_of_texts(texts):
                return language, texts
        return None, []

    def _named_catalogue(self) -> Catalogue:
        if isinstance(self.model, Model):
            system = self.system or self.model.system
            return Catalogue(self.model.folder, system, self.trust_remote_code)
        return self._catalogue(None if self.model is None else Path(self.model), self.system)

    def _catalogue(self, model: Path | None, system: str | None) -> Catalogue:
        if model is None:
            model, system = unnamed_model(system)
        return Catalogue(model, system, self.trust_remote_code)
