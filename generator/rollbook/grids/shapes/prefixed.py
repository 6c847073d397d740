"""Ranges with no column of their own, at the start of each line's first cell."""

from msgspec.structs import replace

from rollbook.grids import numbered
from rollbook.grids.cells import EMPTY, Block, Cell, Line


def straighten(block: Block) -> list[Block] | None:
    first = block.used[0]
    if block.is_shaped or not numbered.item(block.place, block.lines[0].at(first)).rest.text:
        return None
    items = [numbered.item(line.place, line.at(first)) for line in block.lines]
    if len(items) < 2 or not all(item.range and item.rest.text for item in items):
        return None
    if any(item.is_amount for item in items) or not numbered.counts_up(items) or items[0].low > 3:
        return None
    lines = [
        Line(
            line.place, (Cell(item.range, spot=item.rest.spot), item.rest, *line.cells[first + 1 :])
        )
        for item, line in zip(items, block.lines, strict=True)
    ]
    header = block.header and Line(block.place, (EMPTY, *block.header.cells[first:]))
    return [replace(block, header=header, lines=lines)]
