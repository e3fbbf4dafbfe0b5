"""The code that each stage imports. Run as a module, it rewrites those deps in dvc.yaml."""

import ast
import re
import textwrap
from pathlib import Path

from ruamel.yaml import YAML

ROOT = Path(__file__).parents[1]
CODE = ("stages/", "softsim/")
READ_AT_RUN_TIME = {"softsim/report/page.py": ["softsim/report/page.html"]}


def _file(module):
    for name in (module.replace(".", "/") + ".py", module.replace(".", "/") + "/__init__.py"):
        if name.startswith(CODE) and (ROOT / name).is_file():
            return name


def _imports(node):
    if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
    for child in ast.iter_child_nodes(node):
        yield from _imports(child)


def closure(*modules):
    found, pending = set(), list(modules)
    while pending:
        module = pending.pop()
        if (name := _file(module)) and name not in found:
            found |= {name, *READ_AT_RUN_TIME.get(name, [])}
            pending += [module.rpartition(".")[0], *_imports(ast.parse((ROOT / name).read_text()))]
    return found


def stages():
    return YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"]


def needed(stage):
    module, *arguments = stage.get("do", stage)["cmd"].split()[2:]
    if module != "stages.features":
        return sorted(closure(module))
    families = [f"softsim.features.{name}" for name in stage.get("foreach", arguments)]
    found = closure(module, *families) - set(map(_file, families))
    return sorted({*found, f"softsim/features/{arguments[0]}.py"})


def rewrite():
    remaining = iter(stages().values())

    def deps(found):
        stage = next(remaining)
        data = [name for name in stage.get("do", stage)["deps"] if not name.startswith(CODE)]
        lines = []
        for names in (data, needed(stage)):
            quoted = ", ".join(f'"{name}"' if "$" in name else name for name in names) + ","
            lines += textwrap.wrap(quoted, 98 - len(found[1]), break_on_hyphens=False)
        return (
            f"{found[1]}deps: [\n" + "\n".join(f"{found[1]}  {line}" for line in lines)[:-1] + "]"
        )

    path = ROOT / "dvc.yaml"
    path.write_text(re.sub(r"(?m)^( +)deps: \[[^\]]*\]", deps, path.read_text()))


if __name__ == "__main__":
    rewrite()
