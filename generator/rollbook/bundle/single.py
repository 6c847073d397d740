"""The site as one HTML file: its files in one compressed run, and a script that shows them."""

import json
import mimetypes
import zlib
from base64 import b64encode
from pathlib import Path

from jinja2 import Environment, PackageLoader

from rollbook.bundle.contents import contents
from rollbook.bundle.lock import ROUNDS, locked
from rollbook.render.assets.files import STATIC
from rollbook.render.site import Site

# Python's own table, not the system's, so that every machine gives the same bytes.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def single(folder: Path, site: Site, passphrase: str = "") -> bytes:
    packed = _packed(folder)
    archive = locked(packed, passphrase) if passphrase else packed
    page = Environment(loader=PackageLoader("rollbook.bundle", "."), autoescape=True)
    return (
        page.get_template("single.html")
        .render(
            name=site.settings.name,
            words=site.words,
            rounds=ROUNDS if passphrase else 0,
            archive=b64encode(archive).decode(),
            sum=zlib.adler32(archive),
            script=(STATIC / "single.js").read_text("utf-8"),
            style=(STATIC / "single.css").read_text("utf-8"),
        )
        .encode()
    )


def _packed(folder: Path) -> bytes:
    """A line of JSON with each file's path, type and size, then their bytes: see `archive.ts`."""
    files = {path: (folder / path).read_bytes() for path in contents(folder)}
    index = [
        (path, _TYPES.get(Path(path).suffix.lower(), "application/octet-stream"), len(content))
        for path, content in files.items()
    ]
    return zlib.compress(b"".join([json.dumps(index).encode(), b"\n", *files.values()]))
