"""Runs shards on this machine's cores or on a Dask cluster, always returning them in order."""

import logging
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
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

    def map(
        self, work: Callable[[Task], Result], tasks: Iterable[Task]
    ) -> Generator[Result, None, None]:
        """`work` on each task. Tasks go out in waves, which bounds the results in memory.

        `work` must be safe to repeat: a cluster reruns the tasks of a worker that dies.
        """
        pending = iter(tasks)
        first_two = list(islice(pending, 2))
        pending = chain(first_two, pending)
        # One task is not worth starting processes for.
        if self.scheduler is None and (self.jobs == 1 or len(first_two) < 2):
            yield from map(work, pending)
            return

        from joblib import Parallel, delayed

        with (
            self._backend() as jobs,
            Parallel(jobs, return_as="generator", batch_size=1, max_nbytes=None) as pool,
            _without_false_alarms(),
        ):
            for wave in _waves(pending, jobs * TASKS_PER_WORKER):
                calls = (delayed(_result_or_error)(work, task) for task in wave)
                with closing(pool(calls)) as results:
                    for result in results:
                        if isinstance(result, SoftsimError):
                            raise result
                        yield result

    @contextmanager
    def _backend(self) -> Iterator[int]:
        """Point joblib at this machine or at the cluster, and yield how many jobs to run."""
        from joblib import cpu_count, parallel_config

        if self.scheduler is None:
            yield self.jobs or cpu_count()
            return
        with _cluster(self.scheduler) as threads, parallel_config(backend="dask"):
            # Asked for one job, joblib would run it here and not on the cluster.
            yield max(2, threads)


def _waves(tasks: Iterator[Task], size: int) -> Iterator[Iterator[Task]]:
    """Runs of `size` tasks. A task is made only when it is asked for, since it may be large."""
    for first in tasks:
        yield chain([first], islice(tasks, size - 1))


def _result_or_error(work: Callable[[Task], Result], task: Task) -> Result | SoftsimError:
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
