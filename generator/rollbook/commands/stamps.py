"""Keeps what a command made of a project, for as long as all that it was made from is the same."""

import hashlib
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import click

from rollbook.cache import cache_folder

if TYPE_CHECKING:
    from rollbook.read.settings import ProjectSettings

_PACKAGE = Path(__file__).parents[1]
# The folder of all installed packages, whose time changes when any of them does.
_INSTALLED = str(Path(click.__file__).parents[1])
# Files whose content compiling may read. Of the others, only the names count.
_READ = (
    *(".yml", ".yaml", ".json", ".gitignore", ".html", "/cname"),
    *(".md", ".markdown", ".mdown", ".mkdn", ".mkd"),
)
# In, above or beside another tool's folder, these change what is read of it.
_SIGNS = (".gitignore", ".git", ".obsidian")
_BESIDE = ("book.toml", "quartz.config.ts")


class Sources(NamedTuple):
    """All that compiling a project reads."""

    # Of a folder among these, only that it is there.
    files: list[str]
    folders: list[str]
    # Other tools' folders, less what programs made in them, such as `site_dir`.
    borrowed: list[str]
    site_dir: str
    variables: list[str]


class Kept:
    """One file of the cache. It fails if damaged, or if another installation wrote it."""

    def __init__(self, root: Path, sort: str) -> None:
        folder, name = cache_folder(), hashlib.sha256(os.fsencode(root)).hexdigest()[:24]
        self._file = folder / f"{sort}-{name}" if folder else Path(os.devnull)

    def read(self) -> bytes | None:
        with suppress(OSError, ValueError):
            seal, head, body = self._file.read_bytes().split(b"\n", 2)
            if seal == _seal(head, body):
                sources, stamped = json.loads(head)
                return body if stamp(Sources(*sources)) == stamped else None
        return None

    def write(self, body: bytes, sources: Sources, stamped: str) -> None:
        """The stamp must be from before compiling, since a file can change meanwhile."""
        if stamp(sources) == stamped:
            head = json.dumps([sources, stamped]).encode()
            with suppress(OSError), self._file.open("wb") as file:
                file.writelines((_seal(head, body), b"\n", head, b"\n", body))


def _seal(head: bytes, body: bytes) -> bytes:
    own = (
        path
        for path in _paths(str(_PACKAGE))
        if not path.endswith("/") and "__pycache__" not in path
    )
    times = [os.stat(path).st_mtime_ns for path in (_INSTALLED, *own)]  # noqa: PTH116
    digest = hashlib.sha256(f"{sys.version}{times}".encode() + head)
    digest.update(body)
    return digest.hexdigest().encode()


def sources_of(settings: "ProjectSettings") -> Sources:
    from rollbook.read.folders.listing import tool_of
    from rollbook.read.project import DATA
    from rollbook.site.settings import NAMES
    from rollbook.translation import FILE as WORDS

    root, borrowed = settings.root, []
    files = [*(root / name for name in (*NAMES, WORDS)), *settings.files]
    for folder in settings.folders.values():
        tool = tool_of(folder)
        borrowed += [folder, tool.pages]
        files += [*tool.settings, *(folder.resolve().parent / n for n in (*NAMES, *_BESIDE))]
        files += [place / sign for place in (tool.pages, *tool.pages.parents) for sign in _SIGNS]
    return Sources(
        files=[*dict.fromkeys(map(str, files))],
        folders=[str(root / DATA), str(settings.content)],
        borrowed=[*dict.fromkeys(map(str, borrowed))],
        site_dir=str(settings.site_dir),
        variables=[*settings.variables],
    )


def stamp(sources: Sources) -> str:
    # Another tool's post may be dated ahead.
    today = str(date.today()) if sources.borrowed else ""
    digest = hashlib.sha256(json.dumps([today, *map(os.environ.get, sources.variables)]).encode())
    own = (path for top in sources.folders for path in _paths(top))
    borrowed = (path for top in sources.borrowed for path in _paths(top, sources.site_dir))
    for path in (*sources.files, *own, *borrowed):
        digest.update(os.fsencode(path) + b"\0")
        if path in sources.files or path.lower().endswith(_READ):
            try:
                with Path(path).open("rb") as file:
                    digest.update(hashlib.file_digest(file, "sha256").digest())
            except OSError as error:
                digest.update(str(error.errno).encode())
    return digest.hexdigest()


def _paths(top: str, site_dir: str | None = None) -> Iterator[str]:
    """Those of folders end in `/`. With a `site_dir`, what programs made is left out."""
    for folder, inner, names in os.walk(top):
        inner[:] = sorted(name for name in inner if name[0] != ".")
        is_made = folder == site_dir or folder.endswith("node_modules") or "pyvenv.cfg" in names
        if site_dir is not None and is_made and folder != top:
            inner.clear()
        else:
            yield from (f"{folder}/{name}" for name in (*sorted(names), *(f"{n}/" for n in inner)))
