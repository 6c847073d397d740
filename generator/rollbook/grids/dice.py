"""The dice that a title or a sentence about a table names."""

from functools import lru_cache

from rollbook.lang.foreign_dice import HEADER_LETTERS, from_heading, from_title
from rollbook.lang.notation import Notation
from rollbook.lang.prose_dice import FoundDice, find_dice

_NOTATION = Notation(HEADER_LETTERS)


def split_title(title: str) -> tuple[str, str]:
    """The name and the dice in `Weather (2d6)` or `W6 Wetter`."""
    return from_title(title, _NOTATION)


@lru_cache(maxsize=1 << 12)
def found_in(text: str) -> tuple[FoundDice, ...]:
    return tuple(find_dice(text, _NOTATION))


def dice_in(text: str) -> tuple[str, ...]:
    """As Rollbook spells them."""
    found = tuple(from_heading(dice.formula) or dice.formula for dice in found_in(text))
    return found or tuple(filter(None, [split_title(text.rstrip(".:"))[1]]))
