"""The choices that a PDF is made with."""

from importlib.util import find_spec

from msgspec import Struct

# Each size of page, with its usual number of columns.
SIZES = {"a4": 2, "letter": 2, "a5": 1, "6x9": 1}
MEDIA = ("screen", "paper")


class Format(Struct, frozen=True):
    size: str = "a4"
    # With None, the size decides.
    columns: int | None = None
    medium: str = "screen"
    # The game master's screen, in place of the book.
    gm_screen: bool = False


def can_typeset() -> bool:
    """Whether the extra `pdf` is installed."""
    return all(map(find_spec, ("typst", "fontTools", "brotli", "selectolax", "tinycss2")))
