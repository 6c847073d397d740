"""Ranges that run across, with their results in the lines below."""

from itertools import pairwise

from msgspec.structs import replace

from rollbook.grids import headings, numbering
from rollbook.grids.cells import EMPTY, Block, Cell, Line


def straighten(block: Block) -> list[Block] | None:
    lines = block.all_lines
    label = lines[0].filled[0]
    is_labelled = not numbering.is_range(lines[0].at(label).text)

    def ranged(line: Line) -> list[int]:
        columns = [column for column in line.filled if column > label or not is_labelled]
        starts = [numbering.start(line.at(column).text) for column in columns]
        rises = all(a is not None and b is not None and a < b for a, b in pairwise(starts))
        return columns if rises and None not in starts else []

    if len(lines) < 2 or len(ranged(lines[0])) < 2 or block.is_shaped:
        return None
    heading = lines[0].at(label).text
    # `Class, 1, 2, 3` heads a list of classes.
    if (
        headings.names_a_value(heading)
        and is_labelled
        and headings.key(heading) not in headings.LOOKUP
    ):
        return None
    if numbering.is_range(lines[1].at(label).text) and not _is_tiled(lines[0], lines[1]):
        return None
    # A long one is folded: ranges, results, ranges, results.
    is_folded = len(lines) % 2 == 0 and all(map(ranged, lines[::2]))
    step = 2 if is_folded else len(lines)
    rows = [
        Line(lines[top].place, _row(lines[top : top + step], column))
        for top in range(0, len(lines), step)
        for column in ranged(lines[top])
    ]
    heads = tuple(line.at(label) if is_labelled else EMPTY for line in lines[:step])
    return [replace(block, header=Line(lines[0].place, heads), lines=rows)]


def _is_tiled(ranges: Line, below: Line) -> bool:
    """Whether numbers under `1-2, 3-5, 6` are results, and not more ranges."""
    spans = numbering.spans_in(cell.text for cell in ranges.cells)
    if len(spans) != len(ranges.filled) or all(span.low == span.high for span in spans):
        return False
    return all(a.ends[1] + 1 == b.low for a, b in pairwise(spans)) and len(below.filled) > 2


def _row(lines: list[Line], column: int) -> tuple[Cell, ...]:
    ranges, *results = (line.at(column) for line in lines)
    return (replace(ranges, spot=results[0].spot), *results)
