"""Writes many files on all cores, while MkDocs goes on with its own."""

import gc
import multiprocessing
import os
import sys
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from rollbook.render.folder import write_file
from rollbook.render.shelves import Files

_MOST_WORKERS = 8
_batches: list[Files] = []


def _write(folder: str, number: int) -> None:
    for name, make in _batches[number].items():
        write_file(Path(folder, name), make())


class Workers:
    """Files of one batch are made by one process, so they can share their work."""

    def __init__(self, batches: list[Files], folder: str) -> None:
        _batches[:] = batches
        # Workers get the compiled project by forking, which is safe only on Linux.
        count = min(len(os.sched_getaffinity(0)), _MOST_WORKERS) if sys.platform == "linux" else 1
        jobs = [folder] * len(batches), range(len(batches))
        self._pool: ProcessPoolExecutor | None = None
        self._done: Iterator[None] = map(_write, *jobs)
        if count > 1:
            # Frozen objects are not touched by the collector, so the workers go on sharing them.
            gc.freeze()
            self._pool = ProcessPoolExecutor(count, multiprocessing.get_context("fork"))
            with warnings.catch_warnings(category=DeprecationWarning, action="ignore"):
                self._done = self._pool.map(_write, *jobs)
            gc.unfreeze()

    def finish(self) -> None:
        """Waits for all files, and raises whatever went wrong in making one."""
        try:
            for _ in self._done:
                pass
        finally:
            self.stop()

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        _batches.clear()
