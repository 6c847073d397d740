"""The files of a built site that a reader needs."""

import os
from pathlib import Path

WORKER = "offline-worker.js"
# These serve only a host or a search engine, and some hold the day of the build.
_FOR_HOSTS = (
    "404.html",
    "sitemap.xml",
    "sitemap.xml.gz",
    "CNAME",
    "_headers",
    "_redirects",
    WORKER,
)


def contents(folder: Path) -> list[str]:
    """Their paths, in one order on every system."""
    paths: list[str] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        inner = f"{parent}/"[len(str(folder)) + 1 :].replace(os.sep, "/")
        paths += [inner + name for name in names if not name.startswith(".")]
    return sorted(path for path in paths if path not in _FOR_HOSTS)
