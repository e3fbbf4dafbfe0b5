"""Makes a study: a git and DVC project with its own copy of the pipeline and the code.

DVC can only follow code that lies in the project, and a queued experiment sees nothing else.
The copy also means that upgrading softsim changes no study's results.
"""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from softsim.core.atomic import remove, replacing
from softsim.core.errors import SoftsimError
from softsim.core.packaged import gensim_folder

PACKAGE = Path(__file__).parents[1]
# What a study gets besides the package. pyproject.toml puts the same into the wheel.
_TEMPLATE = (
    "dvc.yaml",
    "params.yaml",
    "stages",
    "data/sources.yaml",
    "data/sets.yaml",
    "data/encoders/README.md",
    "inputs/README.md",
    ".dvc/config",
    ".dvcignore",
    ".gitattributes",
    ".gitignore",
)
# How the sample's params differ from the full study's.
SAMPLE: dict[str, Any] = {
    "encoders.models": [],
    "encoders.default_system": "classic",
    "languages": [],
    "systems": [
        "system1",
        "system2",
        "system3",
        "nlpm",
        "esa",
        "lex_only",
        "token_cosine",
        "char_tfidf",
        "classic",
        "hybrid",
    ],
    "mirrors": [],
    "corpus.source": "sample",
    "vectors.epochs": 5,
    "vectors.min_count": 3,
    "sampling.max_windows": 6000,
    "sampling.held_out": 1000,
    "thesaurus.max_words": 3000,
    "wordnet.enabled": False,
    "lexicon.dimensions": 100,
    "pairs.sources": ["lee"],
    "pairs.sets": {},
    "benchmarks": ["lee"],
    "headline": ["lee"],
    "training": {name: {"general": ["lee-train"]} for name in ("paper", "pooled", "open")},
    "evaluation.development": [],
    "ablations": {"nlpm": ["lee"], "system3": ["lee"], "classic": ["lee"]},
}


def create_study(folder: Path, sample: bool) -> None:
    is_empty_folder = folder.is_dir() and not any(folder.iterdir())
    if folder.exists() and not is_empty_folder:
        raise SoftsimError("this exists, and is not an empty folder", "Name a new folder", folder)
    if shutil.which("git") is None:
        raise SoftsimError("git is not installed, and DVC's experiments need it", "Install git")
    # Missing data is better reported now than minutes into the first run.
    gensim_folder()

    changes = SAMPLE if sample else {}
    if is_empty_folder:
        _fill_in_place(folder, changes)
    else:
        with replacing(folder.resolve()) as partial:
            _fill(partial, changes)


def copy_pipeline(folder: Path, changes: dict[str, Any]) -> None:
    """Write the code, dvc.yaml and params.yaml into `folder`, over whatever is there."""
    # A wheel carries the pipeline inside the package; a checkout has it beside the package.
    template = PACKAGE / "template"
    if not template.is_dir():
        template = PACKAGE.parent
    for name in _TEMPLATE:
        _copy(template / name, folder / name)
    _copy(PACKAGE, folder / "softsim")
    set_params(folder / "params.yaml", changes)


def set_params(path: Path, changes: dict[str, Any]) -> None:
    """Set dotted keys, such as `svr.C`, keeping the file's comments and layout."""
    yaml = YAML()
    yaml.width = 120
    # A new list or map of plain values is written on one line.
    yaml.default_flow_style = None
    yaml.indent(sequence=4, offset=2)
    yaml.representer.add_representer(type(None), _as_null)
    params = yaml.load(path)
    for key, value in changes.items():
        *section_names, name = key.split(".")
        section = params
        for section_name in section_names:
            section = section[section_name]
        section[name] = value
    yaml.dump(params, path)


def _as_null(representer: Any, _value: None) -> Any:
    """ruamel.yaml would write nothing at all after the key."""
    return representer.represent_scalar("tag:yaml.org,2002:null", "null")


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    remove(target)
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns("template"))
    else:
        shutil.copyfile(source, target)


def _fill_in_place(folder: Path, changes: dict[str, Any]) -> None:
    """An empty folder may be a shell's working directory, so it must not be replaced."""
    try:
        _fill(folder, changes)
    except BaseException:
        for entry in folder.iterdir():
            remove(entry)
        raise


def _fill(folder: Path, changes: dict[str, Any]) -> None:
    copy_pipeline(folder, changes)
    (folder / ".dvc/.gitignore").write_bytes(b"/config.local\n/tmp\n/cache\n")
    _git(folder, "init")
    # Every DVC experiment is a commit, so even a machine with no git identity needs one.
    for key, fallback in {"user.name": "softsim", "user.email": "softsim@localhost"}.items():
        if not _git(folder, "config", "--default", "", key):
            _git(folder, "config", key, fallback)
    _git(folder, "add", "--all")
    _git(folder, "-c", "commit.gpgsign=false", "commit", "--message", "Start a softsim study")


def _git(folder: Path, *arguments: str) -> str:
    done = subprocess.run(
        ["git", *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode != 0:
        raise SoftsimError(f"git failed ({done.stderr.strip()})", "Correct that, and run again")
    return done.stdout.strip()
