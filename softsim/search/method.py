"""How a collection is compared: a finder gives candidates, and a system may rescore them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from softsim.core.progress import Progress
from softsim.search.finder import TRUNCATED, Finder, Vectors
from softsim.search.screening import Band, open_screen, screened_scores
from softsim.systems.catalogue import DEFAULT_SHIPPED, Catalogue, unnamed_model
from softsim.systems.choice import warn_if_unread
from softsim.systems.collection_rules import default_mix, mix_of, rules_of
from softsim.systems.folder import SavedCandidates
from softsim.systems.system import System
from softsim.text.batch import batches_of
from softsim.text.tokens import Pair

_PAIRS_PER_STEP = 256


class Method:
    """The catalogue's default system; with no `catalogue`, the default mix's own similarity.

    With `as_a_mix`, the system only lends what finds its candidates, and their similarity scores.
    `texts_language` is that of the collection, where it is known. The system reads texts in
    `language`: its `own_language`, or if it is for any, a `texts_language` that `is_stated`.
    `counts` has what the user should be told was passed over, or is in doubt.
    """

    def __init__(
        self,
        catalogue: Catalogue | None,
        scheduler: str | None = None,
        texts_language: str | None = None,
        as_a_mix: bool = False,
        is_stated: bool = False,
    ) -> None:
        self.catalogue = catalogue
        self.system = catalogue.system() if catalogue and not as_a_mix else None
        self.name = self.system.name if self.system else None
        self.texts_language = texts_language
        self.is_stated = is_stated
        if catalogue is None:
            self.rules = default_mix()
        else:
            self.rules = mix_of(catalogue) if as_a_mix else rules_of(catalogue)
        self.own_language = self.system.language if self.system else "en"
        self.language = self.own_language
        if self.system and texts_language and is_stated and self.rules.languages is None:
            self.language = texts_language
            self.system = replace(self.system, language=texts_language)
        self._scheduler = scheduler
        self.finder = self._finder(self.rules.candidates)
        self.counts: Counter[str] = Counter()
        self._has_warned = False

    @cached_property
    def confirming(self) -> "Method":
        """What decides that two texts are repeats. A mix leaves that to its system."""
        if self.system:
            return self
        catalogue = self.catalogue or Catalogue(*unnamed_model(DEFAULT_SHIPPED), False)
        method = Method(catalogue, self._scheduler, self.texts_language, is_stated=self.is_stated)
        method.finder = self.finder
        method.counts = self.counts
        return method

    def warn_if_unread(self, texts: Sequence[str], stated_language: str | None) -> None:
        """Once, if the texts are in a language that this method was not made for."""
        if not self._has_warned:
            name = self.name or "the encoder of this index"
            self._has_warned = warn_if_unread(name, self.rules.languages, texts, stated_language)

    def _finder(self, candidates: SavedCandidates) -> Finder:
        return Finder(candidates, self.language, self._scheduler, self.texts_language)

    def use_vectors(self, stored: Vectors) -> bool:
        """Whether an index's vectors will do. If they do, they find the candidates from now on.

        A system that rescores can take its candidates from the default mix as well as its own.
        """
        choices = [self.rules.candidates]
        if self.catalogue and self.rules.rescores:
            choices.append(default_mix().candidates)
            setup = self.catalogue.setup
            choices.append(default_mix(setup.as_trusted(setup.features.small_encoder)).candidates)
        for candidates in choices:
            finder = self._finder(candidates)
            if finder.vectors == stored:
                self.finder = finder
                return True
        return False

    def score(
        self, pairs: Sequence[Pair], progress: Progress | None = None, band: Band | None = None
    ) -> np.ndarray:
        """With a `band`, a pair that the system's screen puts outside it has the screen's score."""
        assert self.system
        scores = [np.zeros(0)]
        for start in range(0, len(pairs), _PAIRS_PER_STEP):
            step = pairs[start : start + _PAIRS_PER_STEP]
            for own_pairs, batch in batches_of(step, lambda pair: pair, self.language):
                if band:
                    found = screened_scores(self.system, self._screen, band, own_pairs, batch)
                else:
                    found = self.system.score(batch)
                scores.append(found)
                for doubt, marked in self.system.doubts(batch).items():
                    self.counts[doubt] += int(marked.sum())
                if progress:
                    progress.advance(len(batch))
        return np.concatenate(scores).round(6)

    @cached_property
    def _screen(self) -> System:
        assert self.catalogue
        return open_screen(self.catalogue)

    def forget_counts(self) -> None:
        self.counts.clear()
        self.finder.truncated = 0

    def notes(self) -> Counter[str]:
        return self.counts + Counter({TRUNCATED: self.finder.truncated})
