"""Does many jobs on all cores, while this process goes on with its own."""

import gc
import multiprocessing
import os
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Sequence
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_WORKERS = 8


def _end_with_parent() -> None:
    """A worker of a killed build would otherwise go on writing."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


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
        # Those that have not yet answered.
        self._busy: dict[Connection, BaseProcess] = {}
        # Each soon holds a copy of the project, so this process counts as one of them.
        if fork and (count := cores() - 1):
            context = multiprocessing.get_context("fork")
            self._taken = context.Value("i", 0)
            # Frozen objects are not touched by the collector, so fewer of them are copied.
            gc.freeze()
            for _ in range(count):
                answer, answering = context.Pipe(duplex=False)
                self._busy[answer] = context.Process(target=self._serve, args=(answering,))
                with (
                    answering,
                    warnings.catch_warnings(category=DeprecationWarning, action="ignore"),
                ):
                    self._busy[answer].start()
            gc.unfreeze()

    def _serve(self, answering: Connection) -> None:
        threading.Thread(target=_end_with_parent, daemon=True).start()
        try:
            answering.send(self._work())
        except BaseException as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            answering.send(error)

    def _work(self) -> dict[int, T]:
        done = {}
        while (turn := self._take()) < len(self._jobs):
            done[self._order[turn]] = self._jobs[self._order[turn]]()
        return done

    def _take(self) -> int:
        with self._taken.get_lock():
            turn: int = self._taken.value
            self._taken.value += 1
        return turn

    def finish(self) -> list[T]:
        """Joins in, and gives what the jobs gave. Raises whatever went wrong in any."""
        if not self._busy:
            return [job() for job in self._jobs]
        try:
            done = self._work()
            for answer in list(self._busy):
                share = answer.recv()
                # It is not waited for, since freeing its memory takes a while.
                del self._busy[answer]
                if isinstance(share, BaseException):
                    raise share
                done |= share
            return [done[number] for number in range(len(self._jobs))]
        finally:
            self.stop()

    def stop(self) -> None:
        while self._busy:
            _, worker = self._busy.popitem()
            worker.kill()
            worker.join()
