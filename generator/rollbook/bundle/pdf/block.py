"""A piece of the book that stands on lines of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Block(NamedTuple):
    code: str
    # About how high it is, in points.
    height: float
    # It spans all the columns.
    wide: bool = False
    # It stays with what follows it.
    sticky: bool = False
    # If it starts a section: that section's title, as an expression.
    title: str = ""
    # It has a caption of its own.
    named: bool = False
    # For a long table: cuts it in two, at about that height.
    cut: Callable[[float], "list[Block]"] | None = None
    # Its text, where that was asked for.
    words: str = ""


def code_of(blocks: Sequence[Block]) -> str:
    return "\n\n".join([block.code for block in blocks])


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)
