"""Runs `python -m ...` for the tests, in forks of a process that has imported the libraries.

Importing them is most of the time of a DVC command or of a stage on the sample. The server imports
none of softsim, so each fork runs the code of its own study, as a new process would.
"""

import atexit
import gc
import json
import multiprocessing
import os
import runpy
import shlex
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

LIBRARIES = """
    dvc.cli.parser dvc.repo.experiments.run dvc.repo.reproduce dvc.utils.hydra hydra
    jinja2 joblib matplotlib.figure networkx pandas pyarrow.parquet pydantic.main
    scipy.sparse.csgraph scipy.special sklearn.svm
""".split()  # noqa: SIM905


@cache
def _server():
    command = [sys.executable, "-P", __file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def run_module(arguments, folder):
    """`python -m` with these arguments, as `subprocess.run` would give it."""
    with TemporaryDirectory() as scratch:
        logs = [f"{scratch}/stdout", f"{scratch}/stderr"]
        request = [arguments, str(folder), dict(os.environ), logs]
        print(json.dumps(request), file=_server().stdin, flush=True)
        code = int(_server().stdout.readline())
        return subprocess.CompletedProcess(arguments, code, *[Path(p).read_text() for p in logs])


def _in_a_fork(*request):
    process = multiprocessing.get_context("fork").Process(target=_run_here, args=request)
    process.start()
    process.join()
    return process.exitcode


def _run_here(arguments, folder, environment, logs):
    from joblib.externals.loky import get_reusable_executor

    for descriptor, log in enumerate(logs, start=1):
        os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.path.insert(0, folder)
    sys.argv = arguments
    atexit._clear()
    try:
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
    finally:
        # A fork waits for its children before it ends, and joblib keeps idle ones.
        if multiprocessing.active_children():
            get_reusable_executor().shutdown()
        atexit._run_exitfuncs()


def _run_for_dvc(executable, command, cwd, env, **_):
    from dvc.stage.exceptions import StageCmdFailedError

    python, flag, *arguments = shlex.split(command)
    assert [python, flag] == ["python", "-m"]
    code = _in_a_fork(arguments, cwd, env, [])
    if code:
        raise StageCmdFailedError(command, code)


def _serve():
    import dvc.stage.run
    import numba

    for library in LIBRARIES:
        import_module(library)
    # Numba loads most of itself at its first call.
    numba.njit(lambda: 0)()
    dvc.stage.run._run = _run_for_dvc
    gc.freeze()
    for line in sys.stdin:
        print(_in_a_fork(*json.loads(line)), flush=True)


if __name__ == "__main__":
    _serve()
