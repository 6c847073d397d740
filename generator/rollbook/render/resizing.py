"""A picture at a wanted width: upright, and without what a camera noted in it."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from rollbook.cache import kept
from rollbook.problems import Refusal
from rollbook.read.pictures import FORMATS, Picture, read_picture

if TYPE_CHECKING:
    from PIL.Image import Image

# In the name of every copy. Raise it when copies are to come out otherwise.
RECIPE = 1


def for_screen(picture: Picture, width: int) -> bytes:
    """As WebP."""
    return _copy(picture, width, "screen", partial(_saved, format="WEBP", quality=78, method=2))


def for_print(file: Path, width: int) -> tuple[bytes, str]:
    """At most that many pixels wide, with its suffix: `.jpg`, `.png` if it is see-through, `.svg`.

    An animation gives its first frame. Raises a `Mistake` if the file is damaged or too large.
    """

    def save(image: "Image") -> bytes:
        return _saved(image, "PNG") if image.mode == "RGBA" else _saved(image, "JPEG", quality=88)

    picture = read_picture(file)
    if picture.sort in ("drawing", "elastic"):
        return file.read_bytes(), ".svg"
    content = _copy(picture, min(width, picture.width), "print", save)
    return content, ".png" if content.startswith(b"\x89PNG") else ".jpg"


def height_at(picture: Picture, width: int) -> int:
    return max(1, round(picture.height * width / picture.width))


def _copy(picture: Picture, width: int, use: str, save: Callable[["Image"], bytes]) -> bytes:
    def make() -> bytes:
        content = save(_resized(picture, width))
        # It would be kept for good as a copy of the picture that was there before.
        if read_picture(picture.file).digest != picture.digest:
            raise Refusal(f"{picture.file} has changed since it was read")
        return content

    return kept(f"pictures/{picture.digest}-{RECIPE}-{width}.{use}", make)


def _resized(picture: Picture, width: int) -> "Image":
    # It is slow to load, and most builds meet no new picture.
    from PIL import Image, ImageOps

    with warnings.catch_warnings(action="ignore"), Image.open(picture.file, "r", FORMATS) as image:
        # A JPEG decodes faster at a half, a quarter or an eighth of its size.
        shrink = picture.width // width
        image.draft(None, (image.width // shrink or 1, image.height // shrink or 1))
        ImageOps.exif_transpose(image, in_place=True)
        size = width, height_at(picture, width)
        return _in_rgb(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)


def _in_rgb(image: "Image") -> "Image":
    """In sRGB, which is what a file without a profile means. With alpha only if it uses that."""
    from PIL import ImageCms

    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Converting would turn all but the darkest of 16 bits of grey white.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    mode = (
        "RGBA"
        if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255)
        else "RGB"
    )
    if profile:
        source = image if image.mode in ("CMYK", "L") else image.convert(mode)
        # Browsers too ignore a profile that does not fit.
        with suppress(ImageCms.PyCMSError):
            profiles = BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(source, *profiles, outputMode=mode) or image
    return image if image.mode == mode else image.convert(mode)


def _saved(image: "Image", format: str, **options: int) -> bytes:
    image.info.clear()
    image.save(made := BytesIO(), format, **options)
    return made.getvalue()
