"""Cross-validate each fitted system on its training data, less the pairs that test sets share."""

from softsim.core.artifact import write_json
from softsim.evaluation.correlation import rounded
from softsim.study.fitting.validation import Trial, weighted_pearson
from softsim.study.validation import Parts, ValidationScores, save_validation
from stages._design import read_study
from stages._stage import DATA, Stage, run


def main(stage: Stage) -> None:
    study = read_study(stage)
    design, validation = study.design, study.cross_validation(stage)
    trials = {
        (system, f"cv_{benchmark}"): Trial(recipe, design.learners[recipe.learner], benchmark)
        for benchmark in validation.targets
        for system, recipe in study.recipes.items()
        if recipe.regressor != "none"
    }
    study.load_features_for(validation, list(trials.values()))
    found: dict[tuple[str, str], Parts] = {}
    scores: ValidationScores = {}
    metrics: dict[str, dict[str, object]] = {}
    results = validation.run(list(trials.values()))
    for (system, benchmark), parts in zip(trials, results, strict=True):
        if not parts:
            continue
        found[system, benchmark] = parts
        score = rounded(weighted_pearson(design.sets.gold, parts))
        scores.setdefault(benchmark, {})[system] = score
        # `dvc exp show --sort-by` refuses a key that two files have, so this goes a level deeper
        # than its copy in metrics/summary.json.
        metrics.setdefault(benchmark, {})[system] = {"pearson": score}
    save_validation(stage.output(DATA / "validation"), found, scores)
    write_json(stage.output("metrics/validation.json"), metrics)
    for note in validation.notes:
        stage.say(note)
    study.tell_refits(stage)


if __name__ == "__main__":
    run(main)
