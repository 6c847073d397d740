"""Evens out the last page of a long chapter, once it is known what falls on that page."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

# A shorter end, as a share of the page's height, shares its page with the next chapter.
_SHORTEST = 0.45


class Turn(NamedTuple):
    """A place where the second column could begin. The last of a chapter is its end."""

    chapter: int
    number: int
    page: int
    x: float
    # From the top of the text, as a share of its height.
    y: float


def chosen(turns: Sequence[Turn]) -> dict[int, int]:
    """By chapter. What follows a turn is no longer than what it follows, so no page changes."""
    found = {}
    for chapter, own in groupby(turns, lambda turn: turn.chapter):
        *before, end = own
        on_page = [turn for turn in before if turn.page == end.page]
        first = [turn for turn in on_page if turn.x == on_page[0].x]
        if not first or (end.x == first[0].x and end.y < _SHORTEST):
            continue
        top = first[0].y if first[0].number == 0 else 0
        length = end.y - top + (0 if end.x == first[0].x else 1 - top)
        if turn := next((turn for turn in first if turn.y - top >= length / 2), None):
            found[chapter] = turn.number
    return found
