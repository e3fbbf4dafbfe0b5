"""What a module imports, directly or not: the project's own files, and libraries."""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[2]
_OWN_PACKAGES = ("softsim", "stages")


def imported_files(*modules: str, stop_at: tuple[str, ...] = ()) -> set[str]:
    """Paths from the project's root. Imports inside functions count; those for typing do not.

    Paths that begin with one of `stop_at` are left out, with all that only they import.
    """
    found: set[str] = set()
    pending = list(modules)
    while pending:
        module = pending.pop()
        file = _file_of(module)
        if file is None or file in found or file.startswith(stop_at):
            continue
        found.add(file)
        parent_package = module.rpartition(".")[0]
        pending += [parent_package, *_imports_of(file)]
    return found


def imported_libraries(files: Iterable[str]) -> set[str]:
    """The top-level names, such as `sklearn`, of the libraries that these files import."""
    names = {module.partition(".")[0] for file in files for module in _imports_of(file)}
    return names - set(_OWN_PACKAGES) - sys.stdlib_module_names


def _file_of(module: str) -> str | None:
    if module.partition(".")[0] not in _OWN_PACKAGES:
        return None
    stem = module.replace(".", "/")
    for file in (f"{stem}.py", f"{stem}/__init__.py"):
        if (ROOT / file).is_file():
            return file
    return None


@cache
def _imports_of(file: str) -> list[str]:
    package = ".".join(Path(file).parent.parts)
    return list(_imports_under(ast.parse((ROOT / file).read_bytes()), package))


def _imports_under(node: ast.AST, package: str) -> Iterator[str]:
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield module
        # Any of the names may be a module too.
        for alias in node.names:
            yield f"{module}.{alias.name}"
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports_under(child, package)
