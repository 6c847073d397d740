"""The projects that sections time. Each is written once, and built once, in a run."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

import peers
from books import write_book
from support import ROOT
from timing import seconds

WORK = tempfile.TemporaryDirectory(prefix="rollbook-bench-")
COLD = {"fresh": ("site", "public", ".cache")}


@cache
def book(entries, shape="entries"):
    """Its folder and names. With no entries, a copy of the five books."""
    root = Path(WORK.name, f"{shape}-{entries}", "rollbook")
    if entries:
        return root, write_book(root, entries, shape)
    for folder in ("data", "content", "overrides"):
        shutil.copytree(ROOT / folder, root / folder)
    shutil.copy(ROOT / "mkdocs.yml", root)
    return root, []


@cache
def rivals(entries):
    return peers.prepare(book(entries)[0], book(entries)[0].parent)


@cache
def cold(entries):
    return seconds(book(entries)[0], "rollbook", "build", **COLD, runs=1 if entries > 5000 else 3)


def built(entries):
    cold(entries)
    return book(entries)[0] / "site"
