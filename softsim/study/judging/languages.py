"""The second paper's analyses: encoders within and across languages."""

from itertools import combinations

from softsim.evaluation.bootstrap import average
from softsim.evaluation.correlation import MEASURES
from softsim.evaluation.records import Record, tested, with_interval
from softsim.study.judging.judge import Judge, subset_of
from softsim.study.pair_sets import TRANSLATED, directions


def compare_languages(judge: Judge) -> dict[str, list[Record]]:
    """`judge` holds the translations. The directions share their resamples, being the same rows."""
    models, facts = list(judge.training["encoders"]), judge.sets.facts
    found: dict[str, list[Record]] = {"scores": [], "gaps": [], "tests": [], "disagreements": []}
    if not models or not judge.sets.sizes:
        return found
    estimates = judge.estimate(models, list(judge.sets.sizes), aligned=True)
    parts = {subset_of(name): [name] for name in judge.sets.sizes}
    for language in facts["languages"]:
        subsets = [f"{facts['split']}.{each}" for each in directions(language)]
        mean = f"{facts['split']}.mean-{language}"
        parts[mean] = [f"{TRANSLATED}/{subset}" for subset in subsets]
        for measure in MEASURES:
            labels = {"language": language, "measure": measure}
            for model in models:
                english, own, forward, backward = four = [
                    estimates[model, s, measure] for s in subsets
                ]
                estimates[model, mean, measure] = average(four)
                found["gaps"].append(
                    {"model": model, **labels}
                    | with_interval("drop", average([english, own]) - average([forward, backward]))
                    | with_interval("order_gap", forward - backward)
                )
            found["tests"] += tested(
                [
                    (
                        labels | {"a": a, "b": b},
                        estimates[a, mean, measure] - estimates[b, mean, measure],
                    )
                    for a, b in combinations(models, 2)
                ]
            )
    for part in parts:
        for a, b in combinations(models, 2):
            r, rho = (estimates[a, part, m].value - estimates[b, part, m].value for m in MEASURES)
            if r * rho < 0:
                ahead = {
                    "ahead_by_pearson": a if r > 0 else b,
                    "ahead_by_spearman": b if r > 0 else a,
                }
                found["disagreements"].append({"subset": part, **ahead})
    found["scores"] = judge.scores(estimates, models, parts)
    return found
