"""The README's walk-through and the docs' Python, run on the sample."""

import re
import shutil

import pytest

from tests.helpers import ROOT, Study

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


@pytest.fixture
def home(model_folder, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "data").mkdir()
    (tmp_path / "data/model").symlink_to(model_folder)
    return Study(tmp_path)


def test_the_readmes_commands_run(home):
    lines = [line for block in blocks(PAGES[0], "sh") for line in block.splitlines()]
    commands = [line for line in lines if line.startswith("softsim ")]
    said = home.run("bash", "-ec", "\n".join(commands))
    for expected in ("Matched words", "classic, cross-validated", "A - B"):
        assert expected in said


def test_the_python_examples_run(home):
    code = [block for page in PAGES for block in blocks(page, "python")]
    assert "'align'" in home.run("python", "-c", "\n".join(code))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
