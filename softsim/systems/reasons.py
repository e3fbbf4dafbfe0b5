"""What a system noticed in a pair, in words. Every pair gets a reason."""

from collections.abc import Iterable
from dataclasses import replace

from softsim.evaluation.scale import MAX_RATING
from softsim.measures.base import Evidence, Match, Measure
from softsim.systems.recipes import families_of
from softsim.systems.system import System
from softsim.text.batch import Batch
from softsim.text.languages import language_of
from softsim.text.texts import Texts
from softsim.text.tokens import Pair

WHY_FIXED = {0: "no words", MAX_RATING: "the same text"}
_MOST_REASONS = 3
_MOST_WORDS = 5
_LONGEST_REASON = 200


def short_reason(system: System, pair: Pair, score: float) -> str:
    """One line, for a cell of a table."""
    evidence = gather_evidence(system, system.measures, Texts(pair, system.language))
    shortened = []
    for reason in reasons_for(system, pair, score, evidence)[:_MOST_REASONS]:
        line = " ".join(reason.split())
        if len(line) > _LONGEST_REASON:
            line = line[:_LONGEST_REASON] + "…"
        shortened.append(line)
    return "; ".join(shortened)


def reasons_for(system: System, pair: Pair, score: float, evidence: Evidence) -> list[str]:
    """Those of the system's own families. Where they have none, how the words differ."""
    (fixed,) = system.fixed(Batch([pair], system.language))
    if fixed in WHY_FIXED:
        return [WHY_FIXED[fixed]]
    reasons = []
    for family in families_of(system.columns):
        reasons += (evidence.reasons or {}).get(family, [])
    return list(dict.fromkeys(reasons)) or [_how_the_words_differ(system, score, evidence)]


def gather_evidence(system: System, witnesses: list[Measure], texts: Texts) -> Evidence:
    """Each part from the last witness that has a view on it, and the reasons of them all."""
    evidence = _same_words(system.reading(texts))
    if system.reading(texts).blank.any():
        return evidence
    reasons: dict[str, list[str]] = {}
    for measure in witnesses:
        if gives_evidence(type(measure)):
            found = measure.evidence(measure.analyse(texts), 0, 1)
            given = {part: value for part, value in vars(found).items() if value is not None}
            evidence = replace(evidence, **given)
            reasons |= found.reasons or {}
    return replace(evidence, reasons=reasons)


def gives_evidence(kind: type[Measure]) -> bool:
    return kind.evidence is not Measure.evidence


def _same_words(texts: Texts) -> Evidence:
    first = dict.fromkeys(texts.tokens[0])
    second = dict.fromkeys(texts.tokens[1])
    return Evidence(
        words=[Match(word, word, 1.0) for word in first if word in second],
        unmatched1=[word for word in first if word not in second],
        unmatched2=[word for word in second if word not in first],
    )


def _how_the_words_differ(system: System, score: float, evidence: Evidence) -> str:
    small_words = language_of(system.language).small_words
    matched = [match for match in evidence.words or [] if match.text1.lower() not in small_words]
    first_own = [word for word in evidence.unmatched1 or [] if word.lower() not in small_words]
    second_own = [word for word in evidence.unmatched2 or [] if word.lower() not in small_words]
    if first_own and second_own and not matched:
        low, high = system.head.range
        return "nothing in common" if score <= (low + high) / 2 else "no words in common"
    if first_own and second_own:
        return f"only the first has {_listed(first_own)}, and only the second {_listed(second_own)}"
    if first_own:
        return f"the first adds {_listed(first_own)}"
    if second_own:
        return f"the second adds {_listed(second_own)}"
    reworded = [each for each in matched if each.text1.lower() != each.text2.lower()]
    if reworded:
        return f"in other words: {_listed(f'{each.text1}/{each.text2}' for each in reworded)}"
    if evidence.unmatched1 or evidence.unmatched2:
        return f"only small words differ: {_listed(_unmatched(evidence))}"
    return "the same words"


def _unmatched(evidence: Evidence) -> list[str]:
    return [*(evidence.unmatched1 or []), *(evidence.unmatched2 or [])]


def _listed(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    shown = ", ".join(distinct[:_MOST_WORDS])
    if len(distinct) > _MOST_WORDS:
        shown += f" and {len(distinct) - _MOST_WORDS} more"
    return f"“{shown}”"
