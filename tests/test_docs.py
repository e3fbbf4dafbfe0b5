"""The README's walk-through and tables, the docs' Python, and their links."""

import re
import shlex
import shutil

import pandas as pd
import pytest

from softsim.study.report.published import STS2013, SUBSET_SIZES
from tests.helpers import ROOT, Study, cli

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def readme_table(heading):
    """{(system, column): cell} of the table that has this heading."""
    tables = re.findall(r"(?:^\|.*\n)+", PAGES[0].read_text(), re.MULTILINE)
    lines = next(table for table in tables if f"| {heading} |" in table).splitlines()
    header, _, *rows = ([cell.strip() for cell in line.split("|")[1:-1]] for line in lines)
    return {
        (re.search("`(.*)`", row[0])[1], column): cell
        for row in rows
        for column, cell in zip(header[2:], row[2:], strict=True)
    }


def check_table(cells, expected):
    for (system, column), cell in cells.items():
        shown = float(cell.split()[0].strip("*"))
        assert shown == pytest.approx(expected(system, column), abs=0.00056)
        best = max(expected(each, column) for each, _ in cells)
        assert cell.startswith("**") == (expected(system, column) == best)


@pytest.fixture(scope="module")
def results():
    return pd.read_csv(ROOT / "metrics/results.csv", index_col=["system", "benchmark", "subset"])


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
    lines = [shlex.split(line) for block in blocks(PAGES[0], "sh") for line in block.splitlines()]
    said = "".join(cli(*line[1:]).output for line in lines if line[0] == "softsim")
    for expected in ("roles swapped", "careful, cross-validated", "A - B", "Duplicate payments"):
        assert expected in said
    kept = set(pd.read_csv("distinct.csv").id)
    assert {"q1", "q2", "q4", "q10", "q11"} <= kept and not {"q3", "q6", "q9"} & kept


def test_the_python_examples_run(shipped, model_folder, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/model").symlink_to(model_folder)
    code = [block for page in PAGES for block in blocks(page, "python")]
    assert "'align'" in Study(tmp_path).run("python", "-c", "\n".join(code))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
