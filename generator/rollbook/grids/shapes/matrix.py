"""Two dice as a grid: one picks the row and the other the column."""

import re

from msgspec.structs import replace

from rollbook.grids import headings, numbering, wording
from rollbook.grids.cells import Block, Line
from rollbook.grids.dice import dice_in
from rollbook.grids.shapes.two_dice import two_dice


def straighten(block: Block) -> list[Block] | None:
    top, *lines = block.all_lines
    if len(lines) < 2 or not lines[0].filled:
        return None
    side = lines[0].filled[0]
    corner, columns = top.at(side).text, [column for column in top.filled if column > side]
    firsts, seconds = [line.at(side).text for line in lines], [top.at(c).text for c in columns]
    if len(columns) < 2 or not all(map(numbering.is_range, firsts + seconds)):
        return None
    named = _named(corner, block)
    is_open = not numbering.is_range(corner) and not headings.names_a_value(corner)
    is_bare = (is_open and wording.says_rolled(block.context)) or firsts == seconds == [*"123456"]
    dice = two_dice(named, firsts, seconds) if named or (is_bare and is_open) else None
    if dice is None or (not named and dice.first != dice.second):
        return None
    rows = [
        Line(line.place, (dice.range(line.at(side), top.at(c), line.at(c)), line.at(c)))
        for line in lines
        for c in columns
    ]
    return [replace(block, header=None, lines=rows, roll=dice.roll, is_shaped=True)]


def _named(corner: str, block: Block) -> tuple[str, ...]:
    """The die of the rows and that of the columns. One that is named alone is rolled twice."""
    named = [dice for part in re.split(r"[\\/]", corner) for dice in dice_in(part)]
    if not named and not headings.names_a_value(corner):
        named = wording.told_dice(block.context)[:1]
    if wording.says_one_column(block.context) or not named:
        return ()
    return ("d6", "d6") if named[0] in ("d66", "2d6") else (named[0], named[-1])
