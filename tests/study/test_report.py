"""The report's verdicts follow from its numbers, and its exports keep text as text."""

from types import SimpleNamespace

import pytest

from softsim.study.report.answers import answers
from softsim.study.report.table import ReportTable


def findings(ablations, scores=None, fits=()):
    return SimpleNamespace(
        ablations={"ablations": ablations, "fits": list(fits), "single_features": []},
        systems=list(scores or {}),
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
    ReportTable("t", "T", ["text", "r"], [["=a|b_c & <i>\\x [l](u)", "-0.5 [-0.6, +0.1]"]]).export(
        tmp_path
    )
    assert "'=a|b_c" in (tmp_path / "t.csv").read_text()
    assert r"=a\|b_c \& \<i\>\\x \[l](u) | -0.5 [-0.6, +0.1]" in (tmp_path / "t.md").read_text()
    assert (
        r"b\_c \& \ensuremath{<}i\ensuremath{>}\textbackslash{}x"
        in (tmp_path / "t.tex").read_text()
    )
