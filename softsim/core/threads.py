"""Work on this machine's threads, for tasks that share large arrays."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Thread
from typing import TypeVar

from joblib import cpu_count
from threadpoolctl import threadpool_limits

Task = TypeVar("Task")
Result = TypeVar("Result")


def side_by_side(work: Callable[[Task], Result], tasks: Iterable[Task]) -> list[Result]:
    """LIBSVM, BLAS and NumPy release the interpreter. Four at a time bounds the memory."""
    with threadpool_limits(1), ThreadPoolExecutor(min(4, cpu_count())) as pool:
        return list(pool.map(work, tasks))


def interruptible(work: Callable[[], Result]) -> Result:
    """Python sees Ctrl-C only between its own steps, so a long call into C gets a thread."""
    outcome: Future[Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return outcome.result()
