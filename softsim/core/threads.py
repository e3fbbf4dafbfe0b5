"""Work on this machine's threads, for tasks that share large arrays."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Thread
from typing import TypeVar

from softsim.core.progress import counted

Task = TypeVar("Task")
Result = TypeVar("Result")

# Each task holds arrays of its own, so this bounds the memory.
_MOST_THREADS = 4


def side_by_side(
    work: Callable[[Task], Result], tasks: Iterable[Task], doing: str = "", unit: str = "tasks"
) -> list[Result]:
    """`work` on each task, in order. Threads serve because LIBSVM, BLAS and NumPy free the GIL.

    With `doing`, its progress is shown under that name.
    """
    from joblib import cpu_count
    from threadpoolctl import threadpool_limits

    listed = list(tasks)
    with threadpool_limits(1), ThreadPoolExecutor(min(_MOST_THREADS, cpu_count())) as pool:
        results = pool.map(work, listed)
        return list(counted(results, doing, unit, len(listed)) if doing else results)


def one_ahead(
    work: Callable[[Task], Result], tasks: Iterable[Task]
) -> Iterator[tuple[Task, Result]]:
    """Each task with its result. While the caller uses one, a thread works on the next.

    So a model, which frees the GIL, runs beside the Python that prepares and reads its batches.
    """
    under_way: list[tuple[Task, Future[Result]]] = []
    with ThreadPoolExecutor(1) as pool:
        for task in tasks:
            under_way.append((task, pool.submit(work, task)))
            if len(under_way) > 1:
                earlier, outcome = under_way.pop(0)
                yield earlier, outcome.result()
    # The thread has ended, even if the caller never asks what follows the last result.
    for last, outcome in under_way:
        yield last, outcome.result()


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
