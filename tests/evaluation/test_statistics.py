import numpy as np
import pytest
from scipy import stats

import softsim
from softsim.evaluation import bootstrap as boot
from softsim.evaluation.resamples import Sample, draw_counts
from tests.helpers import cli, cli_json, refused


def lines(*values):
    return "".join(f"{value}\n" for value in values)


def correlated(rng, n, r=0.6):
    gold = rng.normal(size=n)
    return gold, *(r * gold + np.sqrt(1 - r * r) * rng.normal(size=n) for _ in range(2))


def test_blank_gold_lines_are_unrated(write):
    found = cli_json("evaluate", write("g", "5\n\n0\n3\n"), write("p", lines(0.9, 0.95, 0.1, 0.6)))
    assert (found["n"], found["unrated"], round(found["pearson"], 4)) == (3, 1, 0.9996)


def test_constant_predictions_are_undefined_and_never_averaged(write):
    found = cli_json("evaluate", write("g", lines(1, 2, 4)), write("p", lines(0.1, 0.1, 0.1)))
    assert [found[key] for key in ("pearson", "spearman", "pearson_ci")] == [None] * 3
    assert found["undefined"] == "every prediction is the same"
    both = softsim.evaluate({"a": [1, 2, 4], "b": [1, 2, 3]}, {"a": [0.1] * 3, "b": [1, 2, 3]})
    assert both.pearson is None and both.aggregates["mean"].pearson is None


def test_ties_take_average_ranks():
    assert round(softsim.evaluate([0, 0, 0, 5, 5], [0.3, 0.2, 0.1, 0.9, 0.8]).spearman, 4) == 0.8660


def test_the_three_aggregates():
    found = softsim.evaluate(
        {"a": [0, 1, 2], "b": [2, 3, 4, 5]}, {"a": [0.7, 0.8, 0.9], "b": [0.1, 0.3, 0.2, 0.4]}
    )
    rounded = {name: round(each.pearson, 4) for name, each in found.aggregates.items()}
    assert rounded == {"mean": 0.9, "weighted": 0.8857, "pooled": -0.5442}


def test_identical_systems_do_not_differ(write):
    run = write("p", lines(1, 3, 2, 5, 4))
    found = cli_json("compare", write("g", lines(1, 2, 3, 4, 5)), run, run)
    assert (found["difference"], found["difference_ci"], found["p_value"]) == (0, [0, 0], 1)


def test_holm(write):
    assert boot.holm([0.01, 0.04, np.nan, 0.03]) == pytest.approx(
        [0.03, 0.06, np.nan, 0.06], nan_ok=True
    )
    gold, a, b = correlated(np.random.default_rng(0), 80)
    files = [write(f"f{i}", lines(*each)) for i, each in enumerate([gold, gold, a, b])]
    tests = cli_json("compare", *files)["comparisons"]
    assert [each["p_holm"] for each in tests] == pytest.approx(
        boot.holm([each["p_value"] for each in tests])
    )
    assert tests[0]["p_holm"] < 0.01 and tests[0]["difference"] > 0


def test_counted_resamples_equal_real_ones():
    rng = np.random.default_rng(0)
    gold = rng.integers(5, size=40).astype(float)
    scores = rng.integers(9, size=(2, 40)).astype(float)
    sample, counts = Sample(gold, scores), draw_counts(rng, resamples=20, pairs=40)
    for statistic, slow in [("pearson", stats.pearsonr), ("spearman", stats.spearmanr)]:
        for own_scores, draws in zip(scores, sample.draws(statistic, counts), strict=True):
            expected = [slow(gold.repeat(each), own_scores.repeat(each))[0] for each in counts]
            assert draws == pytest.approx(expected)


def test_the_compiled_loop_counts_as_numpy_does():
    plain = draw_counts(np.random.default_rng(0), resamples=20, pairs=40)
    compiled = draw_counts(np.random.default_rng(0), resamples=20, pairs=40, compiled=True)
    assert np.array_equal(plain, compiled) and plain.dtype == compiled.dtype


@pytest.mark.parametrize("measure", ["pearson", "spearman"])
def test_intervals_agree_with_scipy(measure):
    gold, scores, _ = correlated(np.random.default_rng(1), 300)
    gold, slow = gold.round(), getattr(stats, f"{measure}r")
    theirs = stats.bootstrap(
        (gold, scores),
        lambda a, b: slow(a, b)[0],
        paired=True,
        n_resamples=3000,
        method="percentile",
        rng=0,
    )
    ours = getattr(softsim.evaluate(gold, scores, resamples=5000), f"{measure}_ci")
    assert ours == pytest.approx(tuple(theirs.confidence_interval), abs=0.006)


def test_coverage_is_near_95_and_false_alarms_near_5_percent():
    rng, covered, alarms = np.random.default_rng(2), [], []
    for seed in range(600):
        gold, a, b = correlated(rng, 200)
        found = boot.bootstrap({"s": gold}, {"a": {"s": a}, "b": {"s": b}}, 500, seed)
        low, high = found["a", "s", "pearson"].interval
        covered.append(low <= 0.6 <= high)
        alarms.append((found["a", "s", "pearson"] - found["b", "s", "pearson"]).p_value < 0.05)
    print(f"coverage {np.mean(covered):.3f}, false alarms {np.mean(alarms):.3f}")
    assert 0.92 <= np.mean(covered) <= 0.975 and 0.025 <= np.mean(alarms) <= 0.08


def test_a_subsets_interval_is_the_same_alone_and_among_others():
    gold, a, b = correlated(np.random.default_rng(3), 100)
    together = softsim.evaluate({"x": gold, "y": b}, {"x": a, "y": a})
    assert together.subsets["x"].pearson_ci == softsim.evaluate(gold, a).pearson_ci
    assert softsim.evaluate(gold, a, seed=1).pearson_ci != softsim.evaluate(gold, a).pearson_ci


@pytest.mark.parametrize(
    ("run", "message"),
    [
        (lines(1, 2), "line 3: expected 3 predictions"),
        (lines(1, 2, 3, 4), "line 4: expected 3 predictions"),
        (lines(1, "high", 3), "line 2: expected a number, found 'high'"),
        (lines("nan", 2, 3), "line 1: expected a number"),
        (lines(1, "", 3), "line 2: expected a number, found a blank line"),
    ],
)
def test_bad_predictions_name_the_line(write, run, message):
    assert f"run.txt, {message}" in refused(
        "evaluate", write("g", lines(1, 2, 3)), write("run.txt", run)
    )


@pytest.mark.parametrize(
    "run", ["1\t100\n2,5\t90\n4\t10\n\n", "score\n1\n2.5\n4\n", "id,prediction\n7,1\n9,2.5\n8,4\n"]
)
def test_predictions_in_other_forms(write, run):
    gold = write("g.csv", "text1,text2,score\na,b,0\nc,d,1.5\ne,f,3\n")
    assert cli_json("evaluate", gold, write("run", run))["pearson"] == 1
    assert "1.0000" in cli("evaluate", gold, "-", input=run).stdout


def test_audit_counts_swapped_pairs_and_shared_sentences(write):
    train = write("train.tsv", "Elms grow\tTrees rise\nRain fell\tIt poured\n")
    test = write(
        "test.tsv",
        "trees  rise\telms grow\t1\nRain fell\tSun shone\t2\nNew one\tNew two\t3\nA b\tC d\t4\n",
    )
    found = cli_json("audit", train, test, "--predictions", write("p", lines(9, 2, 3, 4)))
    assert [found[key] for key in ("shared_pairs", "swapped", "shared_sentence_only")] == [1, 1, 1]
    assert found["shared_lines"] == [1]
    assert found["without_shared"]["pearson"] == 1 and found["with_shared"]["pearson"] < 0


@pytest.mark.parametrize(
    ("run", "published"),
    [
        ("ukp-run2", [0.6830, 0.8739, 0.5280, 0.6641, 0.4937, 0.6773, 0.8239]),
        ("sriubc-system2", [0.6050, 0.7939, 0.4294, 0.5871, 0.3366, 0.5858, 0.7562]),
        ("token-cosine", [0.4334, 0.2996, 0.4542, 0.5864, 0.3908, 0.4356, 0.3110]),
    ],
)
def test_published_scores_of_2012_are_reproduced(shared, run, published):
    found = cli_json("evaluate", shared / "mirror/sts2012-test", shared / "samples/runs-2012" / run)
    parts = [*found["subsets"].values(), found, found["aggregates"]["pooled"]]
    # One published figure, .5871, is .587045 rounded to five places and then to four.
    assert [each["pearson"] for each in parts] == pytest.approx(published, abs=0.000056)
