"""Knows a site, bundle or PDF of Rollbook's, and its edition, wherever someone has put it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

ASSETS = "assets/rollbook"
# Every built site has it.
SITE_SCRIPT = f"{ASSETS}/site.js"
# In the keywords of a PDF, and the head of a one-file bundle that is not locked.
MAKERS = {"player": "Rollbook", "gm": "Rollbook GM"}
_EDITION = re.compile(rb'"edition":"(\w+)"')


def game_masters(files: Mapping[str, Path]) -> set[str]:
    """The paths of those that anyone could read the game master's edition in."""
    telling = (
        path for path in files if path.lower().endswith((".pdf", ".zip", ".html", SITE_SCRIPT))
    )
    found = {path for path in telling if edition_of(files[path]) == "gm"}
    sites = tuple(p.removesuffix(SITE_SCRIPT) for p in found if p.endswith(f"/{SITE_SCRIPT}"))
    return found | {path for path in files if path.startswith(sites)} if sites else found


def edition_of(file: Path) -> str:
    """Of a bundle, a PDF or a site's script. Empty for any other file."""
    stat = file.stat()
    return _edition(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


@lru_cache(maxsize=1 << 12)
def _edition(file: Path, *stamp: int) -> str:
    suffix = file.suffix.lower()
    if suffix == ".js":
        return _of_script(file.read_bytes())
    if suffix == ".zip":
        with suppress(BadZipFile, RuntimeError, StopIteration), ZipFile(file) as archive:
            script = next(name for name in archive.namelist() if name.endswith(SITE_SCRIPT))
            return _of_script(archive.read(script))
        return ""
    with file.open("rb") as stream:
        content = stream.read(-1 if suffix == ".pdf" else 1000)
    mark = "<pdf:Keywords>{}<" if suffix == ".pdf" else '<meta name="generator" content="{}">'
    return next((id for id, maker in MAKERS.items() if mark.format(maker).encode() in content), "")


def _of_script(script: bytes) -> str:
    found = _EDITION.search(script)
    return found[1].decode() if found else ""
