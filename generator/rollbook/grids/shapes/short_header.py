"""A header with a cell too few: the one over the ranges."""

from msgspec.structs import replace

from rollbook.grids import headings, numbering
from rollbook.grids.cells import EMPTY, Block, Line


def straighten(block: Block) -> list[Block] | None:
    header, used = block.header, block.used
    if not header or len(used) < 2 or header.filled != used[:-1]:
        return None
    first = block.heading(used[0])
    names_ranges = headings.key(first) in headings.LOOKUP or headings.dice_of(first)
    is_full = all(line.at(used[-1]).text for line in block.lines)
    if names_ranges or not is_full or not headings.names_a_value(first):
        return None
    if not numbering.mostly_ranges(block.texts(used[0])):
        return None
    return [replace(block, header=Line(header.place, (EMPTY, *header.cells)))]
