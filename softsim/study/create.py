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

PACKAGE = Path(__file__).parents[1]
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
SAMPLE: dict[str, Any] = {
    "encoders.models": [],
    "encoders.default_system": "classic",
    "languages": [],
    "systems": [
        *("system1", "system2", "system3", "nlpm", "esa", "lex_only"),
        *("token_cosine", "char_tfidf", "classic", "hybrid"),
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


def copy_pipeline(folder: Path, changes: dict[str, Any]) -> None:
    """Write the code, dvc.yaml and params.yaml into `folder`, over whatever is there."""
    # A wheel carries the pipeline inside the package; a checkout has it beside the package.
    root = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parent
    for name, source in {**{name: root / name for name in _TEMPLATE}, "softsim": PACKAGE}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        remove(folder / name)
        if source.is_dir():
            shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns("template"))
        else:
            shutil.copyfile(source, folder / name)
    set_params(folder / "params.yaml", changes)


def set_params(path: Path, changes: dict[str, Any]) -> None:
    """Set dotted keys, keeping the file's comments."""
    yaml = YAML()
    yaml.width, yaml.default_flow_style = 120, None
    yaml.indent(sequence=4, offset=2)
    yaml.representer.add_representer(
        type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", "null")
    )
    params = yaml.load(path)
    for key, value in changes.items():
        *sections, last = key.split(".")
        node = params
        for section in sections:
            node = node[section]
        node[last] = value
    yaml.dump(params, path)


def create_study(folder: Path, sample: bool) -> None:
    if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
        raise SoftsimError("this exists, and is not an empty folder", "Name a new folder", folder)
    if shutil.which("git") is None:
        raise SoftsimError("git is not installed, and DVC's experiments need it", "Install git")
    changes = SAMPLE if sample else {}
    if not folder.exists():
        with replacing(folder.resolve()) as partial:
            return _fill(partial, changes)
    # The folder may be a shell's working directory, so it is filled where it stands.
    try:
        _fill(folder, changes)
    except BaseException:
        for entry in folder.iterdir():
            remove(entry)
        raise


def _fill(folder: Path, changes: dict[str, Any]) -> None:
    def git(*arguments: str, check: bool = True) -> str:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)
        if check and done.returncode:
            raise SoftsimError(f"git failed ({done.stderr.strip()})", "Correct that, and run again")
        return done.stdout.strip()

    copy_pipeline(folder, changes)
    (folder / ".dvc/.gitignore").write_text("/config.local\n/tmp\n/cache\n")
    git("init")
    # Every DVC experiment is a commit, so even a machine with no git identity needs one.
    for key, value in {"user.name": "softsim", "user.email": "softsim@localhost"}.items():
        if not git("config", key, check=False):
            git("config", key, value)
    git("add", "--all")
    git("-c", "commit.gpgsign=false", "commit", "--message", "Start a softsim study")
