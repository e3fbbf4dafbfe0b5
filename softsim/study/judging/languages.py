"""The second paper's analyses: systems within and across languages."""

from collections.abc import Iterator
from itertools import combinations

from softsim.evaluation.bootstrap import Estimate, Estimates, average
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.records import Record, tested, with_interval
from softsim.study.judging.judge import Judge
from softsim.study.pair_sets import TRANSLATED, directions, subset_of
from softsim.study.predictions import scored_on_translations


def compare_languages(judge: Judge) -> dict[str, list[Record]]:
    """`judge` holds the translations. The directions share their resamples, being the same rows."""
    models = scored_on_translations(judge.training)
    found: dict[str, list[Record]] = {"scores": [], "gaps": [], "tests": [], "disagreements": []}
    if not models or not judge.sets.sizes:
        return found
    split = judge.sets.facts["split"]
    estimates = judge.estimate(models, list(judge.sets.sizes), aligned=True)
    parts = {subset_of(name): [name] for name in judge.sets.sizes}
    for language in judge.sets.facts["languages"]:
        subsets = [f"{split}.{direction}" for direction in directions(language)]
        mean = f"{split}.mean-{language}"
        parts[mean] = [f"{TRANSLATED}/{subset}" for subset in subsets]
        for measure in MEASURES:
            labels = {"language": language, "measure": measure}
            for model in models:
                four = [estimates[model, subset, measure] for subset in subsets]
                estimates[model, mean, measure] = average(four)
                found["gaps"].append({"model": model} | labels | _gaps(*four))
            differences = []
            for a, b in combinations(models, 2):
                difference = estimates[a, mean, measure] - estimates[b, mean, measure]
                differences.append((labels | {"a": a, "b": b}, difference))
            found["tests"] += tested(differences)
    for part in parts:
        found["disagreements"].extend(_disagreements(estimates, models, part))
    found["scores"] = judge.scores(estimates, models, parts)
    return found


def _gaps(
    english: Estimate, translated: Estimate, into_english: Estimate, from_english: Estimate
) -> Record:
    """How much is lost across languages, and how much it matters which text is translated."""
    drop = average([english, translated]) - average([into_english, from_english])
    return with_interval("drop", drop) | with_interval("order_gap", into_english - from_english)


def _disagreements(estimates: Estimates, models: list[str], part: str) -> Iterator[Record]:
    """Every two models that Pearson and Spearman put in different orders."""
    for a, b in combinations(models, 2):
        pearson_lead = estimates[a, part, "pearson"].value - estimates[b, part, "pearson"].value
        spearman_lead = estimates[a, part, "spearman"].value - estimates[b, part, "spearman"].value
        if pearson_lead * spearman_lead < 0:
            yield {
                "subset": part,
                "ahead_by_pearson": a if pearson_lead > 0 else b,
                "ahead_by_spearman": a if spearman_lead > 0 else b,
            }
