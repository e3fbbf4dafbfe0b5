"""What the report opens with: its findings, and what each system is."""

from collections import Counter
from collections.abc import Iterator

from softsim.study.report import published
from softsim.study.report.findings import MEASURE_NAMES, Findings
from softsim.study.report.table import interval

_CLASSIC = ("align", "missing", "cues", "topic")
_QUICK = ("meaning", "roles", "facts", "baseline.char_tfidf")
_FAMILIES_IN_WORDS = {
    ("matrix", "lexical", "pos"): "The first paper's System 1: word overlap and parts of speech",
    ("window", "rbm", "esa"): "Its System 2: windows of word vectors, their RBM codes, and ESA",
    ("matrix", "lexical", "pos", "window", "rbm", "esa"): "Its System 3: Systems 1 and 2 together",
    ("window", "rbm"): "Its neural language model alone: the windows and their RBM codes",
    ("esa",): "Explicit Semantic Analysis: texts as vectors over Wikipedia's articles",
    ("ngram",): "Its Lex-only: windows that match exactly",
    ("baseline.token_cosine",): "The organisers' baseline: shared tokens",
    ("baseline.char_tfidf",): "TF-IDF of character 3- and 4-grams",
    _CLASSIC: "Ours: words aligned by corpus vectors and WordNet",
    (*_CLASSIC, "encoder"): "Ours: that alignment, and a sentence encoder",
    _QUICK: "Ours: a small encoder's token states, word order and roles, numbers and negation",
    (*_QUICK, "inference"): "Ours: those, and an inference model in both directions",
}
_REGRESSORS = {
    "svr": "fitted by an SVR",
    "ridge": "fitted by ridge regression",
    "none": "not fitted",
}


def descriptions(found: Findings) -> Iterator[tuple[str, str]]:
    for system in found.systems:
        if encoder := found.training["encoders"].get(system):
            yield system, f"The cosine of the sentence encoder {encoder['model']}; not fitted here."
        elif recipe := found.params["recipes"].get(system):
            features = tuple(recipe["features"])
            known = None if recipe.get("drop") else _FAMILIES_IN_WORDS.get(features)
            without = f", without {', '.join(recipe.get('drop', []))}" * bool(recipe.get("drop"))
            what = recipe.get("about") or known or f"The features {', '.join(features)}{without}"
            yield system, f"{what.rstrip('.')}; {_REGRESSORS[recipe['regressor']]}."
        else:
            yield system, "An outside system, of which only the predictions are known."


def headlines(found: Findings) -> Iterator[str]:
    """A few sentences, each read off the scores and tests."""
    labelled = [name for name in found.benchmarks if found.measure(name) == "auc"]
    for benchmark in dict.fromkeys([*(found.headline or list(found.benchmarks)[:1]), *labelled]):
        yield from _leader(found, benchmark)
    tests = [b for b in found.benchmarks if not found.is_development(b) and b not in labelled]
    if len(tests) > 2:
        wins = Counter(found.ranked(name)[0] for name in tests).most_common()
        counts = ", ".join(f"{system} on {count}" for system, count in wins)
        yield f"Of the {len(tests)} rated test sets, the highest score goes to {counts}."
    yield from _seven_sets(found)
    yield from _first_paper(found)


def _leader(found: Findings, benchmark: str) -> Iterator[str]:
    measure = found.measure(benchmark)
    leaders = found.leaders(benchmark, "weighted", measure)
    if not leaders["best"]:
        return
    best, *level = leaders["best"] + leaders["tied"]
    score = found.score(best, benchmark)
    shown = f"{MEASURE_NAMES[measure]} {interval(score, measure)}"
    text = f"On {found.title(benchmark)}, {best} is best, with {shown}"
    if level:
        yield f"{text}; it is not significantly ahead of {', '.join(level)}."
    else:
        yield (
            text
            + ", significantly ahead of every other" * (len(found.systems_on(benchmark)) > 1)
            + "."
        )


def _seven_sets(found: Findings) -> Iterator[str]:
    seven = found.evaluation["seven_sets"]
    for best in seven["best"][:1]:
        mean = 100 * seven["means"][best]["spearman"]
        theirs = {name: values[-1] or 0 for name, values in published.SEVEN_SETS.items()}
        above = min(
            (name for name in theirs if theirs[name] > mean), key=theirs.__getitem__, default=""
        )
        below = max(
            (name for name in theirs if theirs[name] <= mean), key=theirs.__getitem__, default=""
        )
        sides = [
            f"{word} {name} ({theirs[name]:.1f})"
            for word, name in (("above", below), ("below", above))
            if name
        ]
        placed = f"{' and '.join(sides)}, as published"
        yield f"Over the seven usual sets {best} has a mean Spearman of {mean:.1f}: {placed}."


def _first_paper(found: Findings) -> Iterator[str]:
    if "sts2013" not in found.benchmarks:
        return
    cells = [
        (system, subset, theirs, found.score(system, "sts2013", subset)["pearson_high"])
        for system in published.STS2013
        for subset, theirs in zip(published.SUBSET_SIZES, published.STS2013[system], strict=True)
        if system in found.systems_on("sts2013") and subset in found.subsets("sts2013")
    ]
    under = [
        f"{system} on {subset}" for system, subset, theirs, high in cells if (high or 0) < theirs
    ]
    if cells:
        missed = f"; ours is significantly lower for {', '.join(under)}" * bool(under)
        share = f"{len(cells) - len(under)} of the {len(cells)} figures"
        yield f"{share} of the first paper's Table 2 lie within or under our intervals{missed}."
