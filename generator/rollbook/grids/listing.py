"""Tells a list of things with their figures, such as prices, from a table to roll on."""

import re

from rollbook.grids import headings
from rollbook.grids.cells import Block
from rollbook.grids.columns import Column
from rollbook.lang.expression import Number
from rollbook.lang.quantity import parse_quantity
from rollbook.lang.values import BLANKS

_PRICE = r"(?:[$£€¥] ?\d[\d,.]*|\d[\d,.]* ?(?:[cseg]p|pp|gc|cr|gold|silver|copper|coins?|[$£€¥]))"
_PRICED = re.compile(rf".*[^\W\d].*[ .:(,–—-](?:{_PRICE}\)?\.?|\d+)|{_PRICE} .+", re.I)


def name_column(found: list[Column]) -> Column | None:
    """The column that makes the rows things, unless they are there to be rolled."""
    named = next((column for column in found if column.key in headings.NAME), None)
    if not found or headings.is_roll(found[0].heading) or headings.dice_of(found[0].heading):
        return None
    # Among several figures of a named thing, Range and Min are the thing's own.
    rolls = [column for column in found if column.is_roll]
    if any(len(found) < 3 or c is found[0] or c.key not in headings.FIGURES for c in rolls):
        return None
    worded = [column for column in found if column.heading and not _holds_figures(column)]
    if any(map(_holds_prices, found)) and found[0].key not in headings.LOOKUP:
        is_banded = found[0].holds_ranges and not all(map(str.isdecimal, found[0].texts))
        if worded and (not is_banded or _holds_prices(found[0])):
            return named or worded[0]
    if named:
        bare = not found[0].heading or (len(found) == 2 and found[0].key in headings.NUMBERING)
        return None if found[0].holds_ranges and bare else named
    if not worded or worded[0] is not found[0] or found[0].key in headings.RESULT:
        return None
    figures = [column for column in found[1:] if all(map(parse_quantity, column.texts))]
    stats = [column for column in figures if column.key not in headings.WEIGHT | headings.CHANCE]
    return found[0] if any(not headings.is_secret(column.heading) for column in stats) else None


def _holds_figures(column: Column) -> bool:
    return column.holds_ranges or _holds_prices(column)


def _holds_prices(column: Column) -> bool:
    priced = sum(bool(re.fullmatch(_PRICE, text, re.I)) for text in column.texts)
    return column.key.partition(" (")[0] in headings.PRICE or priced * 2 > len(column.texts)


def is_price_list(block: Block) -> bool:
    """Whether rows that have no ranges and no header each give a thing and its figure."""
    used = block.used
    if len(used) == 1:
        texts = [text for text in block.texts(used[0]) if len(text) < 200]
        return sum(bool(_PRICED.fullmatch(text)) for text in texts) * 3 >= len(block.lines) * 2
    return any(_holds_amounts(block.texts(column)) for column in used)


def _holds_amounts(texts: list[str]) -> bool:
    amounts = [parse_quantity(text.lstrip("$£€¥")) for text in texts if text not in BLANKS]
    numbers = sum(1 for amount in amounts if amount and isinstance(amount.value, Number))
    return numbers * 3 > len(amounts) * 2
