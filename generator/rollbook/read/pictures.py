"""What a picture's file holds. Pillow reads each picture once, and the cache remembers it."""

import hashlib
import json
import re
import warnings
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from rollbook import limits
from rollbook.cache import kept
from rollbook.problems import Mistake

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
# As Pillow names them. People rename files, so any suffix may hold any of these.
FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "AVIF", "BMP")
_ORIENTATION = 0x0112
_SVG = re.compile(r"""<(?:\w+:)?svg\b(?:"[^"]*"|'[^']*'|[^>"'])*>""")
_ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*["']([^"']*)""")
_LENGTH = re.compile(r"\s*(\d+\.?\d*|\.\d+)(px|pt|pc|in|cm|mm|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}

# `turned` is stored on its side or mirrored. An `elastic` drawing has a shape, but no size.
Sort = Literal["still", "turned", "animated", "drawing", "elastic"]


class Picture(NamedTuple):
    file: Path
    # Of its bytes.
    digest: str
    size: int
    # As it is seen. Both are 0 for a drawing that does not say.
    width: int
    height: int
    sort: Sort


def read_picture(file: Path) -> Picture:
    """Raises a `Mistake` if it is damaged or too large."""
    stat = file.stat()
    return _read(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)


@lru_cache(maxsize=65536)
def _read(file: Path, size: int, *times: int) -> Picture:
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()[:16]
    measure = _drawing if file.suffix.lower() == ".svg" else _raster
    name = f"pictures/{digest}{file.suffix.lower()}.json"
    return Picture(
        file, digest, size, *json.loads(kept(name, lambda: json.dumps(measure(file)).encode()))
    )


def _raster(file: Path) -> tuple[int, int, Sort]:
    # It is slow to load, and most builds meet no new picture.
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file, formats=FORMATS) as image:
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            # A camera's JPEG can hold a second picture, which no browser shows.
            moves = image.format != "MPO" and getattr(image, "is_animated", False)
            image.draft(None, (1, 1))
            image.load()
            turn = image.getexif().get(_ORIENTATION)
    except Image.DecompressionBombError:
        most = f"has more than {limits.PICTURE_PIXELS // 10**6} million pixels"
        raise Mistake("bad-picture", most, "phones cannot show it: save it smaller") from None
    except UnidentifiedImageError:
        raise Mistake("bad-picture", "is no picture", "save it as PNG or JPEG") from None
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise Mistake("bad-picture", "is damaged or cut short", "save or copy it again") from None
    if moves:
        return width, height, "animated"
    if turn in (5, 6, 7, 8):
        return height, width, "turned"
    return width, height, "turned" if turn in (2, 3, 4) else "still"


def _drawing(file: Path) -> tuple[int, int, Sort]:
    tag = _SVG.search(file.read_bytes().replace(b"\0", b"").decode(errors="replace"))
    if not tag:
        raise Mistake("bad-picture", "is no SVG drawing", "save it again")
    said = dict(_ATTRIBUTE.findall(tag[0]))
    lengths = [_LENGTH.fullmatch(said.get(side, "")) for side in ("width", "height")]
    sides = [round(float(length[1]) * _PIXELS[length[2]]) for length in lengths if length]
    if len(sides) == 2:
        return sides[0], sides[1], "drawing"
    with suppress(ValueError, ArithmeticError):
        _, _, width, height = map(float, said.get("viewBox", "").replace(",", " ").split())
        return 1000, round(1000 * height / width), "elastic"
    return 0, 0, "elastic"
