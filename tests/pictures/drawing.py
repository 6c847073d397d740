"""Pictures for tests and the benchmark."""

import random
from io import BytesIO

from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)


def photo(width, height, seed=0, grain=4):
    """Blots of colour, each that many pixels wide, which pack about as well as a painting."""
    small = width // grain, height // grain
    noise = Image.frombytes("RGB", small, random.Random(seed).randbytes(small[0] * small[1] * 3))
    return noise.resize((width, height), Image.Resampling.BICUBIC)


def saved(image, format, **options):
    image.save(made := BytesIO(), format, **options)
    return made.getvalue()


def is_near(colour, wanted):
    return all(abs(own - other) < 8 for own, other in zip(colour, wanted, strict=False))
