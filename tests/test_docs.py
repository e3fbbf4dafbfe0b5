"""The README's walk-through and tables, the docs' Python, and their links."""

import io
import re
import shlex
import shutil

import pandas as pd
import pytest

from softsim.study.report.published import STS2013, SUBSET_SIZES
from softsim.study.report.table import NOT_RUN
from tests.committed import committed
from tests.helpers import ROOT, Study, cli
from tests.readme import README, blocks, commands_with_nothing_built

PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]


def cells_of(line):
    return [cell.strip() for cell in line.split("|")[1:-1]]


def readme_table(heading):
    """{(system, column): cell} of the table that has this heading."""
    tables = re.findall(r"(?:^\|.*\n)+", README.read_text(), re.MULTILINE)
    table = next(table for table in tables if f"| {heading} |" in table)
    header, _rule, *rows = map(cells_of, table.splitlines())
    cells = {}
    for name, _description, *figures in rows:
        system = re.search("`(.*)`", name)[1]
        for column, figure in zip(header[2:], figures, strict=True):
            if figure != NOT_RUN:
                cells[system, column] = figure
    return cells


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def check_table(cells, expected):
    for (system, column), cell in cells.items():
        shown = float(cell.split()[0].strip("*"))
        assert shown == pytest.approx(expected(system, column), abs=0.00056)
        best = max(expected(each, column) for each, other in cells if other == column)
        assert cell.startswith("**") == (expected(system, column) == best)


@pytest.fixture(scope="module")
def results():
    table = io.BytesIO(committed(ROOT / "metrics/results.csv"))
    return pd.read_csv(table, index_col=["system", "benchmark", "subset"])


def test_the_readmes_results_are_the_metrics(results):
    seven = ["sts2012", "sts2013", "sts2014", "sts2015", "sts2016", "stsb", "sick"]
    columns = {
        "STS 2013": (results.spearman, ["sts2013"]),
        "STS-B test": (results.spearman, ["stsb"]),
        "Seven sets": (results.spearman, seven),
        "PAWS, AUC": (results.auc, ["paws"]),
        "CANNOT, AUC": (results.auc, ["cannot"]),
    }

    def expected(system, column):
        scores, names = columns[column]
        return sum(scores[system, name, "pooled"] for name in names) / len(names)

    check_table(readme_table("Seven sets"), expected)


def test_the_readmes_table_of_the_first_paper_is_the_metrics_beside_the_papers(results):
    cells = readme_table("OnWN")
    check_table(cells, lambda system, column: results.pearson[system, "sts2013", column])
    for system, published in STS2013.items():
        for subset, value in zip(SUBSET_SIZES, published[:3], strict=False):
            assert cells[system, subset].endswith(f"({value:.3f})")


def test_the_readmes_commands_run_with_nothing_built(shipped, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    said = ""
    for command in commands_with_nothing_built():
        _program, *arguments = shlex.split(command, comments=True)
        said += cli(*arguments).output
    for expected in ("roles swapped", "careful, cross-validated", "A - B", "Duplicate payments"):
        assert expected in said
    kept = set(pd.read_csv("distinct.csv").id)
    assert kept.issuperset({"q1", "q2", "q4", "q10", "q11"})
    assert kept.isdisjoint({"q3", "q6", "q9"})


def test_the_python_examples_run(shipped, model_folder, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/model").symlink_to(model_folder)
    code = []
    for page in PAGES:
        code += blocks(page, "python")
    assert "'align'" in Study(tmp_path).run("python", "-c", "\n".join(code))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            assert anchor in anchors(target)
