"""Runs a command in a process of its own, forked from one that has done the imports already.

They take longer than all the rest of a small build. A call in the test's own process would be as
quick, but a build forks workers, which is not safe beside a test's threads.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from rollbook.commands import COMMANDS, main

_context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
_context.set_forkserver_preload(
    [
        # Each child runs the test runner's own script anew, as far as its imports.
        "pytest",
        "rollbook.site.plugin",
        # Commands import these only when they come to them.
        *("filelock", "icepool", "markdown_it", "py_mini_racer"),
        *(f"rollbook.commands.{name.replace('import', 'import_')}" for name in COMMANDS),
    ]
)


def run(root, arguments, typed):
    with TemporaryDirectory() as folder:
        streams = [Path(folder, name) for name in ("in", "out", "err")]
        for path, text in zip(streams, (typed, "", ""), strict=True):
            path.write_text(text, "utf-8")
        process = _context.Process(target=_child, args=(root, arguments, dict(os.environ), streams))
        process.start()
        process.join()
        printed = [path.read_text("utf-8") for path in streams[1:]]
        return CompletedProcess(arguments, process.exitcode, *printed)


def _child(root, arguments, environment, streams):
    os.chdir(root)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in zip((sys.stdin, sys.stdout, sys.stderr), streams, strict=True):
        os.dup2(os.open(path, os.O_RDWR), stream.fileno())
    main(arguments, prog_name="rollbook")
