"""Times whole processes, as a user waits for them."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from urllib.request import urlopen

import psutil

BIN = Path(sys.executable).parent
ENV = os.environ | {"NO_MKDOCS_2_WARNING": "1", "ROLLBOOK_DOWNLOADS": "false"}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": ENV}


def tool(name):
    return shutil.which(name, path=BIN) or shutil.which(name)


def seconds(folder, name, *arguments, fresh=(), runs=3):
    """The median of some runs, each after removing the `fresh` folders."""
    times = []
    for _ in range(runs):
        for path in fresh:
            shutil.rmtree(folder / path, ignore_errors=True)
        started = time.perf_counter()
        subprocess.run([tool(name), *arguments], cwd=folder, check=True, **QUIET)
        times.append(time.perf_counter() - started)
    return median(times)


def megabytes(folder, name, *arguments):
    """The most memory that a command and its workers hold together, counting shared pages once."""
    process, most = psutil.Popen([tool(name), *arguments], cwd=folder, **QUIET), 0
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [each.memory_full_info() for each in (process, *process.children(True))]
            most = max(most, sum(getattr(info, "pss", info.rss) for info in family))
        time.sleep(0.25)
    return most / 1e6


@contextmanager
def server(folder, name):
    """Runs `<name> serve` on a free local port, and gives its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    process = subprocess.Popen([tool(name), "serve", "-a", address], cwd=folder, **QUIET)
    try:
        yield f"http://{address}/"
    finally:
        process.terminate()
        process.wait()


def wait_for(url, words, longest=180):
    deadline = time.perf_counter() + longest
    while time.perf_counter() < deadline:
        with suppress(OSError), urlopen(url) as reply:
            if words.encode() in reply.read():
                return
        time.sleep(0.02)
    raise TimeoutError(f"{url} never showed {words}")


def edit_seconds(url, file, name, before):
    """From saving a file to a page that shows the change: the median of five edits."""
    wait_for(url, name)
    original, times = file.read_text(), []
    for number in range(5):
        time.sleep(1.5)
        started = time.perf_counter()
        file.write_text(original.replace(before, f"Edited{number} {before}", 1))
        wait_for(url, f"Edited{number}")
        times.append(time.perf_counter() - started)
    file.write_text(original)
    return median(times)
