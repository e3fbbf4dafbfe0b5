"""Runs shards on this machine's cores or on a Dask cluster, always returning them in order."""

import logging
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

from pydantic import PositiveInt

from softsim.core.errors import SoftsimError, missing_extra
from softsim.core.settings import Settings

Task = TypeVar("Task")
Result = TypeVar("Result")

CONNECT_SECONDS = 5
TASKS_PER_WORKER = 24


class Workers(Settings):
    """Where shards run. No result depends on it."""

    jobs: PositiveInt | None = None
    scheduler: str | None = None

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """`work` on each task. Tasks go out in waves, which bounds the results in memory.

        `work` must be safe to repeat: a cluster reruns the tasks of a worker that dies.
        """
        pending = iter(tasks)
        first = list(islice(pending, 2))
        pending = chain(first, pending)
        if self.scheduler is None and (self.jobs == 1 or len(first) < 2):
            yield from map(work, pending)
            return
        from joblib import Parallel, cpu_count, delayed, parallel_config

        with ExitStack() as stack:
            width = self.jobs or cpu_count()
            if self.scheduler is not None:
                width = max(2, stack.enter_context(_cluster(self.scheduler)))
                stack.enter_context(parallel_config(backend="dask"))
            pool = stack.enter_context(
                Parallel(width, return_as="generator", batch_size=1, max_nbytes=None)
            )
            stack.enter_context(_without_false_alarms())
            for task in pending:
                wave = chain([task], islice(pending, width * TASKS_PER_WORKER - 1))
                with closing(pool(delayed(_tried)(work, each) for each in wave)) as results:
                    for result in results:
                        if isinstance(result, SoftsimError):
                            raise result
                        yield result


def _tried(work: Callable[[Task], Result], task: Task) -> Result | SoftsimError:
    """Bad input comes back in its turn, so the error told is the file's first, not the fastest."""
    try:
        return work(task)
    except SoftsimError as error:
        return error


@contextmanager
def _without_false_alarms() -> Iterator[None]:
    with warnings.catch_warnings():
        # joblib replaces a worker that has grown, between two tasks. A crash is an error instead.
        warnings.filterwarnings("ignore", message="A worker stopped while", module="joblib")
        # A token budget or a closed pipe stops the reader early, on purpose.
        warnings.filterwarnings("ignore", message=r"\d+ tasks ", module="joblib")
        yield


@contextmanager
def _cluster(address: str) -> Iterator[int]:
    """Connect, and yield the number of worker threads."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise missing_extra("cluster", "compute.scheduler") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    remedy = "Start the scheduler and its workers, or set compute.scheduler to null"
    try:
        client: Any = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise SoftsimError(f"no Dask scheduler answers at {address} ({error})", remedy) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS * 6)
        except TimeoutError:
            raise SoftsimError(f"the Dask scheduler at {address} has no workers", remedy) from None
        try:
            yield sum(client.nthreads().values())
        except KilledWorker:
            cause = "one shard killed several Dask workers in turn"
            raise SoftsimError(cause, "Give the workers more memory") from None
