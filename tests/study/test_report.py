"""The report's verdicts follow from its numbers, and its exports keep text as text."""

from types import SimpleNamespace

import numpy as np
import pytest

from softsim.evaluation.bootstrap import Estimate
from softsim.evaluation.records import tested as paired_tests
from softsim.study.judging.ranking import leaders
from softsim.study.report.answers import answers
from softsim.study.report.exports import export, latex
from softsim.study.report.table import BEST, TIED, ReportTable, p_value


def findings(ablations, scores=None, fits=()):
    return SimpleNamespace(
        ablations={"ablations": ablations, "fits": list(fits), "single_features": []},
        systems_on=lambda _: list(scores or {}),
        title=str.upper,
        score=lambda system, _: {"pearson": scores[system]},
    )


@pytest.mark.parametrize(
    ("difference", "p", "verdict"),
    [
        (0.1, 0.01, "Yes. "),
        (-0.1, 0.01, "No, they hurt. "),
        (0.1, 0.06, "Not measurably. "),
        (0.1, None, "Not measurably. "),
    ],
)
def test_a_part_helps_only_if_its_gain_is_significant(difference, p, verdict):
    row = {"system": "nlpm", "benchmark": "b", "without": "rbm", "whole": 0.5, "p_value": p}
    row |= {"pearson": 0.5 - difference, "difference": difference, "difference_low": None}
    ((_, answer),) = answers(findings([row | {"difference_high": None}]))
    assert answer.startswith(verdict)
    assert f"0.500 with RBM features and {0.5 - difference:.3f} without" in answer


@pytest.mark.parametrize(
    ("third", "verdict", "overfits"),
    [
        (0.3, "It is here too", True),
        (0.45, "Here it is below System 2 only", True),
        (0.7, "Here it is not", False),
    ],
)
def test_system_3_is_placed_among_its_parts(third, verdict, overfits):
    fits = [
        {"system": name, "benchmark": "b", "features": 9, "training_pearson": r, "mean_kernel": 0.5}
        for name, r in (("system2", 0.7), ("system3", 0.8))
    ]
    ((_, answer),) = answers(findings([], {"system1": 0.4, "system2": 0.5, "system3": third}, fits))
    assert answer.startswith(f"{verdict}:") and ("overfits" in answer) == overfits


def test_users_text_stays_text_in_every_export(tmp_path):
    rows = [["=a|b_c & <i>\\x [l](u)", "-0.5 [-0.6, +0.1]"]]
    export(ReportTable("t", "T", ["text", "r"], rows), tmp_path)
    assert "'=a|b_c" in (tmp_path / "t.csv").read_text()
    assert r"=a\|b_c \& \<i\>\\x \[l](u) | -0.5 [-0.6, +0.1]" in (tmp_path / "t.md").read_text()
    assert r"b\_c \& $<$i$>$\textbackslash{}x" in (tmp_path / "t.tex").read_text()


def test_latex_is_ready_for_a_paper():
    rows = [["my_system", "0.700 [0.600, 0.800]"], ["other", "0.690"], ["poor", "-0.100"]]
    marks = {(0, 1): BEST, (1, 1): TIED}
    text = latex(ReportTable("t", "At 5% & more", ["system", "r"], rows, marks=marks))
    for expected in (r"\toprule", r"\caption{At 5\% \& more.", r"\label{tab:t}", r"my\_system"):
        assert expected in text
    assert all(each in text for each in (r"\textbf{0.700}", r"0.690$^\dagger$", "$-$0.100"))


def test_leaders_are_the_best_and_those_not_significantly_worse():
    noise = np.random.default_rng(0).normal(0, 0.02, (3, 2000))
    values = {"near": 0.69, "top": 0.7, "far": 0.5}
    estimates = {
        name: Estimate(v, v + n) for (name, v), n in zip(values.items(), noise, strict=True)
    }
    assert leaders(estimates) == {"best": ["top"], "tied": ["near"]}
    clear, unclear = paired_tests([({}, estimates["top"] - estimates[n]) for n in ("far", "near")])
    assert (p_value(clear, "p_value"), p_value(clear, "p_holm")) == ("< 0.001", "< 0.002")
    assert p_value(unclear, "p_value")[0] == "0"
