"""pyproject.toml and constraints.txt, against the code and each other."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.helpers import ROOT

PYPROJECT = (ROOT / "pyproject.toml").read_text()
PROJECT = tomllib.loads(PYPROJECT)["project"]
EXTRAS = PROJECT["optional-dependencies"]
FOR_USERS = PROJECT["dependencies"] + EXTRAS["encoders"] + EXTRAS["cluster"]


def name_of(requirement):
    return canonicalize_name(Requirement(requirement).name)


def has_a_reason(requirement):
    return f'"{requirement}", # ' in PYPROJECT


def imported_modules(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield node.module


@pytest.fixture(scope="module")
def imported():
    """For each outside module that the library or a stage imports, the packages that give it."""
    modules = set()
    for path in [*ROOT.glob("softsim/**/*.py"), *ROOT.glob("stages/*.py")]:
        modules.update(module.partition(".")[0] for module in imported_modules(path))
    modules -= {"softsim", "stages", *sys.stdlib_module_names}
    installed = packages_distributions() | {"distributed": ["dask"], "ruamel": ["ruamel.yaml"]}
    return {module: set(map(name_of, installed.get(module, [module]))) for module in modules}


def test_each_dependency_is_imported_or_has_its_reason(imported):
    used = set().union(*imported.values())
    idle = [each for each in FOR_USERS if name_of(each) not in used and not has_a_reason(each)]
    assert idle == []


def test_whatever_is_imported_is_a_dependency(imported):
    declared = set(map(name_of, FOR_USERS))
    assert [module for module, packages in imported.items() if not packages & declared] == []


def test_each_cap_and_marker_has_its_reason():
    limited = [each for each in FOR_USERS if "<" in each or ";" in each]
    assert limited
    assert [each for each in limited if not has_a_reason(each)] == []


def test_the_pins_are_plain_and_lie_within_the_bounds():
    pins = {}
    for line in (ROOT / "constraints.txt").read_text().splitlines():
        if not line.startswith("#"):
            assert re.fullmatch(r"[\w.-]+==[\w.]+", line)
            pins[name_of(line)] = line.partition("==")[2]
    for each in FOR_USERS:
        # Certificates should always be the newest.
        if each != "certifi":
            assert pins[name_of(each)] in Requirement(each).specifier


@pytest.mark.parametrize(
    ("python", "machine", "left_out"),
    [
        ("3.11", "x86_64", []),
        ("3.13", "arm64", []),
        ("3.14", "AMD64", ["gensim"]),
        ("3.12", "aarch64", ["sparse-dot-topn"]),
    ],
)
def test_a_package_is_left_out_only_where_it_has_no_wheel(python, machine, left_out):
    environment = {"python_version": python, "platform_machine": machine}
    found = []
    for each in PROJECT["dependencies"]:
        marker = Requirement(each).marker
        if marker and not marker.evaluate(environment):
            found.append(name_of(each))
    assert found == left_out
