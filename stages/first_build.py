"""For `./run sample` and `./run paper`: build a new study on two cores, and hand it to DVC.

`dvc repro` runs one stage at a time. It starts Python for each, and rewrites dvc.lock after each.
For a small study that is most of the time. Here two processes share the stages of dvc.yaml, and
DVC records them once. A study that has a dvc.lock is left to `dvc repro`.
"""

import runpy
import shlex
import sys
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from graphlib import TopologicalSorter
from multiprocessing import get_context
from pathlib import Path

from joblib.externals.loky import get_reusable_executor

from stages._stage import PARAMS, Stage, run

_PROCESSES = 2


def run_command(name: str, command: str) -> None:
    """`python -m module arguments`, in this process. A stage that fails raises SystemExit."""
    print(f"Running stage '{name}':\n> {command}", flush=True)
    _python, _flag, module, *arguments = shlex.split(command)
    sys.argv = [module, *arguments]
    try:
        runpy.run_module(module, run_name="__main__")
    finally:
        # This process could not end while the stage's idle workers lived.
        get_reusable_executor().shutdown()
    sys.stdout.flush()


def run_in_order(commands: dict[str, str], earlier: dict[str, list[str]]) -> None:
    """Each stage starts once its `earlier` ones have ended. The first listed has precedence."""
    order = TopologicalSorter(earlier)
    order.prepare()
    ready: set[str] = set()
    running: dict[Future[None], str] = {}
    with ProcessPoolExecutor(_PROCESSES, get_context("spawn")) as pool:
        while order.is_active():
            ready.update(order.get_ready())
            for name, command in commands.items():
                if name in ready and len(running) < _PROCESSES:
                    ready.remove(name)
                    running[pool.submit(run_command, name, command)] = name
            for ended in wait(running, return_when=FIRST_COMPLETED).done:
                ended.result()
                order.done(running.pop(ended))


def main(stage: Stage) -> None:
    if Path("dvc.lock").exists():
        return
    # Imported here, as the two processes import this module too.
    from dvc.exceptions import DvcException
    from dvc.repo import Repo

    stage.watch(PARAMS, "the study")
    with Repo() as repo:
        try:
            stages, graph = repo.index.stages, repo.index.graph
        except DvcException:
            # `dvc repro` comes next, and says what is wrong in its own words.
            return
        commands = {each.name: each.cmd for each in stages}
        earlier = {each.name: [other.name for other in graph.successors(each)] for each in stages}
        run_in_order(commands, earlier)
        stage.check_unchanged()
        repo.commit(force=True)


if __name__ == "__main__":
    run(main, shows_progress=False)
