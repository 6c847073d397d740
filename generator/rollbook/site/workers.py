"""Writes many files on all cores, while MkDocs goes on with its own."""

import gc
import multiprocessing
import os
import sys
import warnings
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

from rollbook.render.assets.shards import Files
from rollbook.render.folder import write_file

_MOST_WORKERS = 8
_batches: list[Files] = []


def _write(folder: str, number: int) -> None:
    for name, make in _batches[number].items():
        write_file(Path(folder, name), make())


class Workers:
    """Files of one batch are made by one process, so they can share their work."""

    def __init__(self, batches: list[Files], folder: str) -> None:
        _batches[:] = batches
        self._folder = folder
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: list[Future[None]] = [Future() for _ in batches]
        # Workers get the compiled project by forking, which is safe only on Linux.
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
        # Each soon holds a copy of the project, so this process counts as one of them.
        if count := min(cores, _MOST_WORKERS) - 1:
            # Frozen objects are not touched by the collector, so fewer of them are copied.
            gc.freeze()
            self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"))
            with warnings.catch_warnings(category=DeprecationWarning, action="ignore"):
                self._jobs = [self._pool.submit(_write, folder, n) for n in range(len(batches))]
            gc.unfreeze()

    def finish(self) -> None:
        """Writes what no worker has begun, from the end. Raises whatever went wrong in any."""
        try:
            for number, job in reversed(list(enumerate(self._jobs))):
                if job.cancel():
                    _write(self._folder, number)
                else:
                    job.result()
        finally:
            self.stop()

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        _batches.clear()
