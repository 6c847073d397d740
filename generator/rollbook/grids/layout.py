"""Lines of cells as blocks, each with one row a line and its ranges in one column."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.grids import blocks, headings, numbering
from rollbook.grids.cells import Block, Line
from rollbook.grids.context import Context
from rollbook.grids.shapes import SHAPES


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
    ones, others = first.used, second.used
    heads = [
        [headings.key(b.heading(c)) for c in used] for b, used in ((first, ones), (second, others))
    ]
    if len(ones) != len(others) or (any(heads[1]) and heads[0] != heads[1]):
        return False
    start = numbering.start(second.lines[0].at(others[0]).text)
    spans = numbering.spans_in(first.texts(ones[0]))
    if start is None or not spans or start <= spans[0].ends[0]:
        return False
    is_titled_anew = second.context.name not in ("", first.context.name)
    follows = spans[-1].high == start - 1 and bool(headings.dice_of(first.heading(ones[0])))
    if any(span.holds(start) for span in spans) or (is_titled_anew and not follows):
        return False
    lines = [
        *(line.only(ones) for line in first.lines),
        *(line.only(others) for line in second.lines),
    ]
    first.header, first.lines = first.header and first.header.only(ones), lines
    first.footnotes += second.footnotes
    return True


def as_rolled(block: Block, roll: str) -> Block:
    """With the dice that the author gives."""
    return replace(block, context=replace(block.context, roll=roll)) if roll else block
