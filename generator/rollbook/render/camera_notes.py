"""Takes what a camera noted, such as where it stood, out of a picture's file."""

import re
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rollbook.render.heif import notes_in

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif")
# Of the Exif tags, these stay: which way is up, the artist and the copyright.
_KEPT = (0x0112, 0x013B, 0x8298)
_EXIF = b"Exif\0\0"
_NO_TAGS = b"MM\0*\0\0\0\x08" + bytes(6)
_MARKER = re.compile(rb"\xff[^\0\xff\xd0-\xd7]")
# Of JPEG's segments for applications, those that say how to read the colours.
_NEEDED = (b"JFIF", b"ICC_PROFILE", b"Adobe")
_PNG_NOTES = (b"XML:com.adobe.xmp", b"Raw profile type", b"exif:")


def without_notes(file: Path) -> bytes:
    """Any other file is given as it is."""
    content = file.read_bytes()
    if content.startswith(b"\xff\xd8"):
        return b"".join(_jpeg(content))
    if content.startswith(b"\x89PNG"):
        return b"".join(_png(content))
    if content[8:12] == b"WEBP":
        return _webp(content)
    if content[4:8] == b"ftyp":
        return _heif(content)
    return content


def _jpeg(content: bytes) -> Iterator[bytes]:
    """A phone puts further pictures and films after the end, each with notes of its own."""
    at = 2
    yield content[:at]
    while (marker := _MARKER.search(content, at)) and marker[0] != b"\xff\xd9":
        yield content[at : marker.start()]
        at = marker.end() + int.from_bytes(content[marker.end() : marker.end() + 2])
        body = content[marker.end() + 2 : at]
        if not 0xE0 <= marker[0][1] <= 0xEF or body.startswith(_NEEDED):
            yield content[marker.start() : at]
        elif body.startswith(_EXIF) and (exif := _harmless(body)):
            yield marker[0] + (len(exif) + 8).to_bytes(2) + _EXIF + exif
    yield content[at : marker.end() if marker else None]


def _png(content: bytes) -> Iterator[bytes]:
    """What follows the end may be what was cropped away."""
    at, name = 8, b""
    yield content[:at]
    while at < len(content) and name != b"IEND":
        start, at = at, at + 12 + int.from_bytes(content[at : at + 4])
        name, body = content[start + 4 : start + 8], content[start + 8 : at - 4]
        if name == b"eXIf" and (exif := _harmless(body)):
            yield len(exif).to_bytes(4) + name + exif + zlib.crc32(name + exif).to_bytes(4)
        elif name != b"eXIf" and not (name.endswith(b"Xt") and body.startswith(_PNG_NOTES)):
            yield content[start:at]


def _webp(content: bytes) -> bytes:
    """Its head lists its parts and their size, so notes are written over, and not cut."""
    made, at = bytearray(content), 12
    while at < len(content):
        name, size = content[at : at + 4], int.from_bytes(content[at + 4 : at + 8], "little")
        body = content[at + 8 : at + 8 + size]
        if name in (b"EXIF", b"XMP "):
            rest = _harmless(body) if name == b"EXIF" else b""
            made[at + 8 : at + 8 + size] = rest.ljust(len(body))[: len(body)]
        at += 8 + size + size % 2
    return bytes(made)


def _heif(content: bytes) -> bytes:
    """Its parts are found by their place, so here too notes are written over."""
    made = bytearray(content)
    for is_exif, stretch in notes_in(content):
        body, rest = content[stretch], b""
        if is_exif:
            # Its first number says how far on the tags start. A decoder insists on some.
            rest = bytes(4) + (_harmless(body[4 + int.from_bytes(body[:4]) :]) or _NO_TAGS)
        made[stretch] = rest.ljust(len(body))[: len(body)]
    return bytes(made)


def _harmless(exif: bytes) -> bytes:
    # It is slow to load, and most pictures have no notes.
    from PIL.Image import Exif

    whole, rest = Exif(), Exif()
    with warnings.catch_warnings(action="ignore"), suppress(Exception):
        whole.load(exif)
        rest.update({tag: whole[tag] for tag in _KEPT if tag in whole})
        return rest.tobytes().removeprefix(_EXIF)
    return b""
