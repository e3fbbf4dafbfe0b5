"""Puts the report together: one HTML file that needs nothing else, and each table's exports."""

import base64
import json
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from softsim.study.report import ablations, papers, results
from softsim.study.report.answers import answers
from softsim.study.report.charts import charts
from softsim.study.report.exports import export
from softsim.study.report.findings import Findings
from softsim.study.report.opening import descriptions, headlines
from softsim.study.report.overlap import overlap
from softsim.study.report.table import MARKS_NOTE, ReportTable
from softsim.version import __version__


def _tables(found: Findings) -> dict[str, list[ReportTable]]:
    return {
        "summary": [results.summary(found), *results.seven_sets(found)],
        "benchmarks": [*results.by_benchmark(found), *results.cross_validated(found)],
        "tests": list(results.paired_tests(found)),
        "first_paper": list(papers.first_paper(found)),
        "second_paper": list(papers.second_paper(found)),
        "ablations": list(ablations.tables(found)),
        "overlap": list(overlap(found)),
        "worst": list(results.worst_pairs(found)),
        "signatures": [results.signatures(found)],
    }


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def write_report(found: Findings, folder: Path) -> None:
    tables = _tables(found)
    drawn = charts(found)
    for name in ("tables", "charts"):
        (folder / name).mkdir(parents=True)
    for group in tables.values():
        for table in group:
            export(table, folder / "tables")
    for chart in drawn.values():
        (folder / f"charts/{chart.name}.svg").write_text(chart.svg, encoding="utf-8")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["base64"] = _base64
    template = Path(__file__).with_name("page.html").read_text(encoding="utf-8")
    page = environment.from_string(template).render(
        found=found,
        tables=tables,
        charts=drawn,
        headlines=headlines(found),
        descriptions=list(descriptions(found)),
        marks_note=MARKS_NOTE,
        answers=list(answers(found)),
        params=json.dumps(found.params, indent=1, ensure_ascii=False),
        version=__version__,
    )
    (folder / "index.html").write_text(page, encoding="utf-8")
