"""The files of a built site that a reader needs."""

import html
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

from rollbook.render.attachments import USES_OTHERS
from rollbook.render.folder import paths_in
from rollbook.render.site import Site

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
# With each of its bytes written as `%C3`.
_LONGEST_NAME = 3 * 255


def contents(folder: Path, site: Site) -> list[str]:
    """Their paths, in one order on every system."""
    paths = list(paths_in(folder, hidden=False))
    # A saved site shows a stand-in for such a picture. A bundle keeps it only if it must.
    replaced = {} if site.settings.hosted else site.gallery.stand_ins
    texts = {path for path in paths if path.lower().endswith(USES_OTHERS)}
    doubtful = site.settings.borrowed.union(replaced).intersection(paths) - texts
    unneeded = _unnamed(doubtful, (folder / path for path in texts)) if doubtful else set()
    return sorted(path for path in paths if path not in _FOR_HOSTS and path not in unneeded)


def _unnamed(paths: Iterable[str], texts: Iterable[Path]) -> set[str]:
    """Those whose file's name is in none of the texts."""
    names = {
        path: posixpath.basename(path).lower() for path in paths if posixpath.splitext(path)[1]
    }
    suffixes = {name.rpartition(".")[2] for name in names.values()}
    end = re.compile(rf"\.(?i:{'|'.join(map(re.escape, suffixes))})\b".encode())
    lengths, named = set(map(len, names.values())), set[str]()
    for file in texts:
        text = file.read_bytes()
        for found in end.finditer(text):
            typed = text[max(0, found.end() - _LONGEST_NAME) : found.end()].rpartition(b"/")[2]
            tail = unquote(html.unescape(typed.decode(errors="replace"))).lower()
            named.update(tail[-length:] for length in lengths)
    return {path for path, name in names.items() if name not in named}
