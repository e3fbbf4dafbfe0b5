"""The method of `classic`: each word takes its best match in the other text, by the lexicon."""

from typing import ClassVar

import numpy as np

from softsim.measures.alignment.families import align, cue_reasons, cues, missing, topic
from softsim.measures.alignment.links import ItemLinks
from softsim.measures.alignment.terms import Terms, find_terms
from softsim.measures.base import SHOWN_AS_MATCH, Columns, Evidence, Match, Measure
from softsim.resources.lexicon.read import Lexicon, is_number_or_sign
from softsim.text.languages import language_of
from softsim.text.texts import Texts


class Alignment(Measure[Terms]):
    families: ClassVar = {
        "align": "words matched",
        "missing": "kinds of word left unmatched",
        "cues": "numbers, negation, antonyms",
        "topic": "mean word vectors",
    }
    needs = ("lexicon",)
    version = 3
    corrects: ClassVar = {3: (1, 2)}
    precise = tuple(families)

    @property
    def lexicon(self) -> Lexicon:
        return self.open(Lexicon, "lexicon")

    def analyse(self, texts: Texts) -> Terms:
        return find_terms(texts.precise, self.lexicon)

    def compare(self, analysed: Terms, left: np.ndarray, right: np.ndarray) -> Columns:
        links = ItemLinks(analysed, left, right, self.lexicon)
        families = {
            "align": align(links),
            "missing": missing(links),
            "cues": cues(links),
            "topic": topic(links),
        }
        return {
            f"{family}.{name}": values
            for family, columns in families.items()
            for name, values in columns.items()
        }

    def evidence(self, analysed: Terms, left: int, right: int) -> Evidence:
        """Matched and unmatched words, the weightiest first."""
        links = ItemLinks(analysed, np.array([left]), np.array([right]), self.lexicon)
        shown = analysed.written(left) + analysed.written(right)
        matches: dict[tuple[int, int], Match] = {}
        unmatched: list[list[str]] = [[], []]
        for item in np.argsort(-links.weight, kind="stable").tolist():
            side, similarity = links.side[item], float(links.match[item])
            if similarity < SHOWN_AS_MATCH:
                unmatched[side].append(shown[item])
            else:
                partner = int(links.starts[1 - side] + links.partner[item])
                a, b = sorted([item, partner])
                matches.setdefault((a, b), Match(shown[a], shown[b], round(similarity, 3)))
        reasons = {"cues": cue_reasons(links, shown)}
        return Evidence(list(matches.values()), unmatched[0], unmatched[1], reasons=reasons)

    def known(self, texts: Texts) -> list[list[bool]]:
        rows = self.lexicon.rows
        return [
            [lemma in rows or is_number_or_sign(lemma) for lemma in text] for text in texts.lemmas
        ]

    def unread(self, texts: Texts) -> np.ndarray:
        return texts.other_script & language_of(texts.language).plain_latin
