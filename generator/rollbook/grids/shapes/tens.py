"""Two dice in two columns, the first of which is printed once for several rows."""

from msgspec.structs import replace

from rollbook.grids import headings, numbering
from rollbook.grids.cells import EMPTY, Block, Line
from rollbook.grids.shapes.spans import DITTO
from rollbook.grids.shapes.two_dice import two_dice

_PLACES = (("tens", "units"), ("tens", "ones"), ("first die", "second die"), ("1st", "2nd"))


def straighten(block: Block) -> list[Block] | None:
    if not block.header or len(used := block.used) < 3:
        return None
    tens, units, *results = used
    heads = block.heading(tens), block.heading(units)
    named = [dice for head in heads for dice in headings.dice_of(head)]
    if named[:1] == ["d66"] and not heads[1]:
        named = ["d6", "d6"]
    if len(named) != 2 and tuple(map(headings.key, heads)) not in _PLACES:
        return None
    firsts = [text for text in block.texts(tens) if text not in DITTO]
    if len(set(firsts)) >= len(block.lines) or not numbering.mostly_ranges(block.texts(units)):
        return None
    dice = two_dice(named, firsts, block.texts(units))
    if dice is None:
        return None
    rows, ten = [], EMPTY
    for line in block.lines:
        ten = ten if line.at(tens).text in DITTO | {""} else line.at(tens)
        label = dice.range(ten, line.at(units), line.at(units))
        rows.append(Line(line.place, (label, *line.only(results).cells)))
    header = Line(block.place, (EMPTY, *block.header.only(results).cells))
    return [replace(block, header=header, lines=rows, roll=dice.roll, is_shaped=True)]
