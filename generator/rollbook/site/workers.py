"""Writes many files on all cores, while MkDocs goes on with its own."""

import gc
import multiprocessing
import os
import sys
import threading
import warnings
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path

from rollbook.render.assets.shards import Files
from rollbook.render.folder import write_file

_MOST_WORKERS = 8
# What a worker finds when it is forked, since functions cannot be sent to it.
_inherited: list[Files] = []


def _write(folder: str, batch: Files) -> None:
    for name, make in batch.items():
        write_file(Path(folder, name), make())


def _write_inherited(folder: str, number: int) -> None:
    _write(folder, _inherited[number])


def _end_with_parent() -> None:
    """A worker of a killed build would otherwise wait for work for ever."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


class Workers:
    """Files of one batch are made by one process, so they can share their work."""

    def __init__(self, batches: list[Files], folder: str, fork: bool) -> None:
        self._batches, self._folder = batches, folder
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: list[Future[None]] = [Future() for _ in batches]
        # Workers get the compiled project by forking, which is safe only on Linux, with no threads.
        cores = len(os.sched_getaffinity(0)) if fork and sys.platform == "linux" else 1
        # Each soon holds a copy of the project, so this process counts as one of them.
        if count := min(cores, _MOST_WORKERS) - 1:
            # Frozen objects are not touched by the collector, so fewer of them are copied.
            gc.freeze()
            _inherited[:] = batches
            self._pool = ProcessPoolExecutor(
                count, multiprocessing.get_context("fork"), _end_with_parent
            )
            with warnings.catch_warnings(category=DeprecationWarning, action="ignore"):
                self._jobs = [
                    self._pool.submit(_write_inherited, folder, n) for n in range(len(batches))
                ]
            _inherited.clear()
            gc.unfreeze()

    def finish(self) -> None:
        """Writes what no worker has begun, from the end. Raises whatever went wrong in any."""
        try:
            for number, job in reversed(list(enumerate(self._jobs))):
                if job.cancel():
                    _write(self._folder, self._batches[number])
                else:
                    job.result()
        finally:
            self.stop()

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
