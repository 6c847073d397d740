"""Does many jobs on all cores, while this process goes on with its own."""

import gc
import multiprocessing
import os
import sys
import threading
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_MOST_WORKERS = 8
# What a worker finds when it is forked, since functions cannot be sent to it.
_inherited: list[Callable[[], Any]] = []


def _work_inherited() -> Any:
    return _inherited[0]()


def _end_with_parent() -> None:
    """A worker of a killed build would otherwise wait for work for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def cores() -> int:
    """Workers get the compiled project by forking, which is safe only on Linux."""
    return min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if sys.platform == "linux" else 1


class Workers(Generic[T]):
    """Each process takes the next job when it is free: by their `sizes`, the largest first.

    A process with threads must not `fork`.
    """

    def __init__(
        self, jobs: Sequence[Callable[[], T]], fork: bool = True, sizes: Sequence[int] = ()
    ) -> None:
        self._jobs = jobs
        self._order = sorted(range(len(jobs)), key=lambda number: -sizes[number] if sizes else 0)
        self._pool: ProcessPoolExecutor | None = None
        self._shares: list[Future[dict[int, T]]] = []
        # Each soon holds a copy of the project, so this process counts as one of them.
        if fork and (count := cores() - 1):
            context = multiprocessing.get_context("fork")
            self._taken = context.Value("i", 0)
            # Frozen objects are not touched by the collector, so fewer of them are copied.
            gc.freeze()
            _inherited[:] = [self._work]
            self._pool = ProcessPoolExecutor(count, context, _end_with_parent)
            with warnings.catch_warnings(category=DeprecationWarning, action="ignore"):
                self._shares = [self._pool.submit(_work_inherited) for _ in range(count)]
            _inherited.clear()
            gc.unfreeze()

    def _work(self) -> dict[int, T]:
        done = {}
        while (turn := self._take(1)) < len(self._jobs):
            done[self._order[turn]] = self._jobs[self._order[turn]]()
        return done

    def _take(self, count: int) -> int:
        with self._taken.get_lock():
            first: int = self._taken.value
            self._taken.value += count
        return first

    def finish(self) -> list[T]:
        """Joins in, and gives what the jobs gave. Raises whatever went wrong in any."""
        if not self._pool:
            return [job() for job in self._jobs]
        try:
            done = self._work()
            for share in self._shares:
                done |= share.result()
            return [done[number] for number in range(len(self._jobs))]
        finally:
            self.stop()

    def stop(self) -> None:
        if self._pool:
            self._take(len(self._jobs))
            self._pool.shutdown()
