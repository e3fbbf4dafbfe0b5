"""Cross-validate each fitted system on its training data. No test set is scored."""

import gc

import numpy as np

from softsim.core.artifact import write_json
from softsim.core.threads import side_by_side
from softsim.evaluation.correlation import pearson, rounded
from softsim.study.validation import Parts, ValidationScores, save_validation
from softsim.systems.learners import Folds
from stages._design import read_study
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    study, folds = read_study(stage), stage.param("folds", Folds)
    design = study.design
    targets = {name: study.protocol["benchmarks"][name] for name in study.protocol["headline"]}
    for name in design.sets.facts["own"]:
        # A training set with no test set is cross-validated under the name of its domain.
        benchmark = design.sets.about[name]["domain"] or name
        if design.own_training(benchmark):
            targets[benchmark] = design.sets.under(benchmark) or [benchmark]
    tasks = [
        (system, f"cv_{benchmark}", sets)
        for benchmark, names in targets.items()
        for system, recipe in study.recipes.items()
        for sets in dict.fromkeys(design.training_sets(recipe, name) for name in names)
        if sets
    ]
    study.load_features(1 + int(max((design.sets.rows(t[2]).max() for t in tasks), default=0)))
    results = side_by_side(lambda t: design.cross_validate(study.recipes[t[0]], t[2], folds), tasks)
    found: dict[tuple[str, str], Parts] = {}
    for (system, benchmark, sets), domains in zip(tasks, results, strict=True):
        parts = {f"{domain} of {'+'.join(sets)}": each for domain, each in domains.items()}
        found.setdefault((system, benchmark), {}).update(parts)
    scores: ValidationScores = {}
    for (system, benchmark), parts in found.items():
        each = [pearson(design.sets.gold[rows], values) for rows, values in parts.values()]
        weighted = np.average(each, weights=[len(rows) for rows, _ in parts.values()])
        scores.setdefault(benchmark, {})[system] = rounded(weighted)
    save_validation(stage.output(DATA / "validation"), found, scores)
    # `dvc exp show --sort-by` refuses a key that two files have, so these go a level deeper than
    # their copies in metrics/summary.json.
    nested = {b: {s: {"pearson": r} for s, r in each.items()} for b, each in scores.items()}
    write_json(stage.output("metrics/validation.json"), nested)
    study.tell_refits(stage)


if __name__ == "__main__":
    # A sweep waits for this stage, a sixth of which would go on collecting what imports make.
    gc.disable()
    run(main)
    gc.freeze()
