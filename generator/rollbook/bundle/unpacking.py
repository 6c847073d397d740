"""Looks into packed files: our bundles, and whatever else a site may hold."""

import binascii
import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from rollbook.render.own_output import SITE_SCRIPT, edition_of

_BASE64 = re.compile(rb'(?:;base64,|id="rb-archive"[^>]*>)([A-Za-z0-9+/]+=*)')


def is_bundle(file: Path) -> bool:
    if file.suffix.lower() == ".pdf":
        return bool(edition_of(file))
    if not is_zipfile(file):
        with file.open("rb") as stream:
            return b'<script id="rb-archive"' in stream.read(1_000_000)
    with ZipFile(file) as archive:
        return SITE_SCRIPT in archive.namelist()


def unpacked(content: bytes) -> Iterator[bytes]:
    """The bytes, and all that is packed in them."""
    yield content
    with suppress(OSError, EOFError, ValueError, RuntimeError, zlib.error, BadZipFile):
        if content.startswith(b"\x1f\x8b"):
            yield from unpacked(gzip.decompress(content))
        elif content.startswith(b"PK\x03\x04"):
            with ZipFile(BytesIO(content)) as archive:
                for name in archive.namelist():
                    yield from (name.encode(), *unpacked(archive.read(name)))
    for data in _BASE64.findall(content) if _may_be_packed(content) else ():
        with suppress(binascii.Error, zlib.error):
            yield (decoded := binascii.a2b_base64(data))
            yield zlib.decompress(decoded).replace(b"\0", b"")


def text_in(content: bytes) -> str:
    """Leaves out what is packed or no text, since such bytes spell words by chance."""
    if b"\0" in content[:1000]:
        return ""
    plain = _BASE64.sub(b"", content) if _may_be_packed(content) else content
    return plain.decode(errors="replace")


def _may_be_packed(content: bytes) -> bool:
    """Many times quicker than the pattern."""
    return b";base64," in content or b'id="rb-archive"' in content
