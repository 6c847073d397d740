"""The service worker of a hosted site, with the list of files that a reader's browser saves."""

import hashlib
import re
import zlib
from pathlib import Path

from rollbook.bundle.contents import WORKER, contents
from rollbook.program.encode import to_json
from rollbook.render.site import Site
from rollbook.render.site_map import STATIC

_VERSION = re.compile(rb"/site\.js\?v=(\w+)")
_TITLE = re.compile(rb"<title>([^<]*)", re.IGNORECASE)
_NOT_PLAIN = re.compile(rb"&#?\w+;|\W")


def write_worker(site: Site, folder: Path) -> None:
    """`Deployment` in `generator/web/offline/deployment.ts`, then the worker's own code."""
    files: dict[str, str] = {}
    whole = hashlib.sha256()
    stand_ins = site.gallery.stand_ins
    for path in (path for path in contents(folder, site) if path not in stand_ins):
        with open(f"{folder}/{path}", "rb", buffering=0) as file:  # noqa: PTH123
            content = file.read()
        # Pages are most of a site's bytes, and a CRC tells a change in a fraction of the time.
        whole.update(f"{path} {zlib.crc32(content)}".encode())
        gist = _gist(content) if path.endswith((".html", ".htm")) else b""
        files[path] = hashlib.sha256(gist or content).hexdigest()[:10]
    name = f"{site.settings.edition}-{whole.hexdigest()[:16]}"
    facts = {"name": name, "version": site.version, "files": files, "standIns": stand_ins}
    deployment = to_json(facts)
    code = (STATIC / "worker.js").read_text("utf-8")
    (folder / WORKER).write_text(f"self.deployment={deployment};\n{code}", "utf-8", newline="\n")


def _gist(page: bytes) -> bytes:
    """The same as `gist` in `deployment.ts`, which holds the host's answers to it."""
    version, title = (
        found[1] if (found := each.search(page)) else b"" for each in (_VERSION, _TITLE)
    )
    return version + _NOT_PLAIN.sub(b"", title)
