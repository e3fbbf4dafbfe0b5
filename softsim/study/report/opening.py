"""What the report opens with: its findings, and what each system is."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from softsim.study.report import published
from softsim.study.report.findings import MEASURE_NAMES, Findings
from softsim.study.report.footing import head_start, pretraining
from softsim.study.report.table import interval
from softsim.study.wording import in_words

_SYSTEM_1 = ("matrix", "lexical", "pos")
_SYSTEM_2 = ("window", "rbm", "esa")
_CLASSIC = ("align", "missing", "cues", "topic")
_QUICK = ("meaning", "roles", "facts", "baseline.char_tfidf")
_CAREFUL = (*_QUICK, "inference")
_FAMILIES_IN_WORDS = {
    _SYSTEM_1: "The first paper's System 1: word overlap and parts of speech",
    _SYSTEM_2: "The first paper's System 2: word windows, their RBM codes, and ESA",
    _SYSTEM_1 + _SYSTEM_2: "The first paper's System 3: Systems 1 and 2 together",
    ("window", "rbm"): "The first paper's neural language model: word windows and their RBM codes",
    ("esa",): "Explicit Semantic Analysis: texts as vectors over Wikipedia's articles",
    ("ngram",): "The first paper's Lex-only: windows that match exactly",
    ("baseline.token_cosine",): "The organisers' baseline: shared tokens",
    ("baseline.char_tfidf",): "TF-IDF of character 3- and 4-grams",
    _CLASSIC: "Ours: words aligned by corpus vectors and WordNet",
    (*_CLASSIC, "encoder"): "Ours: words aligned by corpus vectors and WordNet, and an encoder",
    _QUICK: "Ours: a small encoder's token states, word order and roles, numbers and negation",
    _CAREFUL: "Ours: a small encoder, roles, numbers and negation, and an inference model",
}
_REGRESSORS = {
    "svr": "fitted by an SVR",
    "ridge": "fitted by ridge regression",
    "correction": "fitted by ridge regression, and corrected on the study's own pairs",
    "none": "not fitted",
}


def descriptions(found: Findings) -> Iterator[tuple[str, str]]:
    """Each system, with a sentence on what it is."""
    for system in found.systems:
        if system in found.training["encoders"]:
            model = found.training["encoders"][system]["model"]
            yield system, f"The cosine of the sentence encoder {model}; not fitted here."
        elif found.is_outside(system):
            yield system, "An outside system, of which only the predictions are known."
        else:
            recipe = found.params["recipes"][system]
            what = _features_in_words(recipe).rstrip(".")
            yield system, f"{what}; {_REGRESSORS[recipe['regressor']]}."


def _features_in_words(recipe: dict[str, Any]) -> str:
    if recipe.get("about"):
        return recipe["about"]
    features = tuple(recipe["features"])
    listed = f"The features {', '.join(features)}"
    if recipe.get("drop"):
        return f"{listed}, without {', '.join(recipe['drop'])}"
    return _FAMILIES_IN_WORDS.get(features, listed)


def headlines(found: Findings) -> list[str]:
    """A few sentences, each read off the scores, the tests and the training record."""
    main = found.headline or list(found.benchmarks)[:1]
    labelled = [name for name in found.benchmarks if found.measure(name) == "auc"]
    sentences = [_leader(found, name) for name in dict.fromkeys(main + labelled)]
    sentences += [_wins(found), _seven_sets(found), *pretraining(found), _first_paper(found)]
    return [sentence for sentence in sentences if sentence]


def _leader(found: Findings, benchmark: str) -> str:
    measure = found.measure(benchmark)
    leaders = found.leaders(benchmark, "weighted", measure)
    if not leaders["best"]:
        return ""
    best, *level = leaders["best"] + leaders["tied"]
    score = f"{MEASURE_NAMES[measure]} {interval(found.score(best, benchmark), measure)}"
    if len(found.ranked(benchmark)) == 1:
        return f"On {found.title(benchmark)}, {best} has {score}."
    text = f"On {found.title(benchmark)}, {best} is best, with {score}"
    if level:
        text += f"; it is not significantly ahead of {', '.join(level)}."
    else:
        text += ", significantly ahead of every other."
    return f"{text} {head_start(found, benchmark)}".rstrip()


def _wins(found: Findings) -> str:
    winners = []
    for name in found.benchmarks:
        is_rated_test = found.measure(name) == "pearson" and not found.is_development(name)
        ranked = found.ranked(name)
        if is_rated_test and len(ranked) > 1:
            winners.append(ranked[0])
    if len(winners) < 3:
        return ""
    counts = [f"{system} on {count}" for system, count in Counter(winners).most_common()]
    return (
        f"Of the {len(winners)} rated test sets that compare systems, "
        f"the highest score goes to {in_words(counts)}."
    )


def _seven_sets(found: Findings) -> str:
    seven = found.evaluation["seven_sets"]
    if not seven["best"]:
        return ""
    means = {}
    for system, score in seven["means"].items():
        if score["spearman"] is not None:
            means[system] = 100 * score["spearman"]
    best = seven["best"][0]
    text = (
        f"Over the seven usual sets {best} has a mean Spearman of {means[best]:.1f}: "
        f"{_among_published(means[best])}, as published."
    )

    def is_unfitted(system: str) -> bool:
        if found.is_outside(system):
            return False
        return not any(found.trained_on(system, name) for name in seven["sets"])

    if found.is_outside(best) or is_unfitted(best):
        return text
    text += f" But {best} was fitted on rated pairs, and SimCSE saw no ratings."
    unfitted = [system for system in means if is_unfitted(system)]
    if unfitted:
        baseline = max(unfitted, key=lambda system: means[system])
        text += f" The best that is not fitted here is {baseline}, with {means[baseline]:.1f}."
    return text


def _among_published(mean: float) -> str:
    """The nearest published mean on each side of this one."""
    lower, higher = [], []
    for name, figures in published.SEVEN_SETS.items():
        theirs = figures[-1] or 0
        if theirs <= mean:
            lower.append((theirs, name))
        else:
            higher.append((theirs, name))
    sides = []
    if lower:
        theirs, name = max(lower)
        sides.append(f"above {name} ({theirs:.1f})")
    if higher:
        theirs, name = min(higher)
        sides.append(f"below {name} ({theirs:.1f})")
    return in_words(sides)


def _first_paper(found: Findings) -> str:
    compared, lower = 0, []
    for system, figures in published.STS2013.items():
        if system not in found.systems_on("sts2013"):
            continue
        for subset, theirs in zip(published.SUBSET_SIZES, figures, strict=True):
            if subset not in found.subsets("sts2013"):
                continue
            compared += 1
            upper_bound = found.score(system, "sts2013", subset)["pearson_high"] or 0
            if upper_bound < theirs:
                lower.append(f"{system} on {subset}")
    if not compared:
        return ""
    text = (
        f"{compared - len(lower)} of the {compared} figures of the first paper's Table 2 "
        "lie within or under our intervals"
    )
    if lower:
        text += f"; ours is significantly lower for {', '.join(lower)}"
    return text + "."
