"""The project's own files that a module imports, directly or not. DVC cannot see these."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import Path

ROOT = Path(__file__).parents[2]
_PACKAGES = ("softsim", "stages")


def imported_files(*modules: str, stop_at: tuple[str, ...] = ()) -> set[str]:
    """Paths from the project's root. Imports inside functions count; those for typing do not.

    Paths that begin with one of `stop_at` are left out, with all that only they import.
    """
    found, pending = set(), list(modules)
    while pending:
        module = pending.pop()
        if (name := _file(module)) and name not in found and not name.startswith(stop_at):
            found.add(name)
            package = ".".join(Path(name).parent.parts)
            tree = ast.parse((ROOT / name).read_bytes())
            pending += [module.rpartition(".")[0], *_imports(tree, package)]
    return found


def _file(module: str) -> str | None:
    stem = module.replace(".", "/")
    names = [f"{stem}.py", f"{stem}/__init__.py"] * (module.partition(".")[0] in _PACKAGES)
    return next((name for name in names if (ROOT / name).is_file()), None)


def _imports(node: ast.AST, package: str) -> Iterator[str]:
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from (module, *(f"{module}.{alias.name}" for alias in node.names))
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package)
