"""Lines of cells as blocks, each with one row a line and its ranges in one column."""

from collections.abc import Sequence

from msgspec.structs import replace

from rollbook.grids import blocks, headings, numbering
from rollbook.grids.cells import Block, Line
from rollbook.grids.context import Context
from rollbook.grids.shapes import SHAPES

_ENOUGH = 50


def find(lines: Sequence[Line], context: Context) -> list[Block]:
    found: list[Block] = []
    for block in blocks.cut(lines):
        above = context
        for line in block.preamble:
            above = above.led(line.text)
        block.context = above.under(line.text for line in block.titles if len(line.filled) == 1)
        for part in straightened(block):
            if not (found and join(found[-1], part)):
                found.append(part)
    return found


def straightened(block: Block) -> list[Block]:
    parts = [block]
    for shape in SHAPES if block.lines and not block.is_one_column else ():
        parts = [new for part in parts for new in shape(part) or [part]]
    return parts


def join(first: Block, second: Block) -> bool:
    """Adds the second block to the first if it goes on with it: 11-20, beside or below 1-10."""
    if not (first.lines and second.lines) or first.choices or first.roll or first.is_list:
        return False
    # Its ends tell enough, however long it has grown.
    ends = replace(first, lines=[*first.lines[:_ENOUGH], *first.lines[-_ENOUGH:]])
    ones, others = ends.used, second.used
    heads = [headings.key(second.heading(column)) for column in others]
    is_alike = not any(heads) or heads == [headings.key(first.heading(c)) for c in ones]
    if len(ones) != len(others) or not is_alike or not _goes_on(ends, second):
        return False
    moved = [others[ones.index(c)] if c in ones else -1 for c in range(ones[-1] + 1)]
    first.lines += [line.only(moved) for line in second.lines]
    first.footnotes += second.footnotes
    return True


def _goes_on(first: Block, second: Block) -> bool:
    column = first.used[0]
    start = numbering.start(second.lines[0].at(second.used[0]).text)
    spans = numbering.spans_in(first.texts(column))
    if start is None or not spans or start <= spans[0].ends[0]:
        return False
    if spans[-1].high == start - 1 and headings.dice_of(first.heading(column)):
        return True
    # Halves may count across, 1, 3, 5 beside 2, 4, 6.
    is_free = not any(span.holds(start) for span in spans)
    return is_free and second.context.name in ("", first.context.name)


def own_places(found: Sequence[Block]) -> set[str]:
    """Of the lines that are rows or stand above them, and do not run on from a row or head one."""
    lines: list[Line] = []
    for block in found:
        keys = block.texts(block.used[0]) if block.used and not block.is_one_column else ()
        has_ranges = any(map(numbering.is_range, keys))
        lines += (*block.preamble, *block.titles, *filter(None, [block.header]))
        lines += (
            line
            for line in block.lines
            if not has_ranges or len(line.filled) > 1 or numbering.is_range(line.text)
        )
    return {line.place for line in lines}


def as_rolled(block: Block, roll: str) -> Block:
    """With the dice that the author gives."""
    return replace(block, context=replace(block.context, roll=roll)) if roll else block
