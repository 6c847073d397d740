"""The site as one HTML file: its files in one compressed run, and a script that shows them."""

import json
import mimetypes
import tempfile
import zlib
from base64 import b64encode
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from jinja2 import Environment, PackageLoader

from rollbook.bundle.contents import contents
from rollbook.bundle.lock import ROUNDS, locked
from rollbook.render.own_output import MAKERS
from rollbook.render.site import Site
from rollbook.render.site_map import STATIC

# Python's own table, not the system's, so that every machine gives the same bytes.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
# Of three bytes each, so that the pieces' Base64 joins up.
_PIECE = 3 << 18


def write_single(out: IO[bytes], folder: Path, site: Site, passphrase: str = "") -> None:
    """A piece at a time, so memory does not grow with the book."""
    pieces, sum = _packed(folder, contents(folder, site)), zlib.adler32(b"")
    page = Environment(loader=PackageLoader("rollbook.bundle", "."), autoescape=True)
    with tempfile.TemporaryFile() as archive:
        for piece in locked(pieces, passphrase) if passphrase else pieces:
            sum = zlib.adler32(piece, sum)
            archive.write(piece)
        archive.seek(0)
        parts = page.get_template("single.html").generate(
            name=site.settings.name,
            maker=MAKERS[site.settings.edition],
            words=site.words,
            rounds=ROUNDS if passphrase else 0,
            archive=(b64encode(piece).decode() for piece in _pieces(archive)),
            sum=sum,
            script=(STATIC / "single.js").read_text("utf-8"),
            style=(STATIC / "single.css").read_text("utf-8"),
        )
        out.writelines(part.encode() for part in parts)


def _packed(folder: Path, paths: list[str]) -> Iterator[bytes]:
    """A line of JSON with each file's path, type and size, then their bytes: see `archive.ts`."""
    types = (_TYPES.get(Path(path).suffix.lower(), "application/octet-stream") for path in paths)
    index = [(p, type, (folder / p).stat().st_size) for p, type in zip(paths, types, strict=True)]
    packer = zlib.compressobj()
    yield packer.compress(f"{json.dumps(index)}\n".encode())
    for path in paths:
        with (folder / path).open("rb") as file:
            yield from map(packer.compress, _pieces(file))
    yield packer.flush()


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, _PIECE), b"")
