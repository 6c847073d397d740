"""Ranges inside the cells: a set for each choice, by line or by column."""

from itertools import pairwise

from msgspec.structs import replace

from rollbook.grids import headings, numbering
from rollbook.grids.cells import EMPTY, Block, Cell, Line
from rollbook.grids.dice import split_title
from rollbook.lang.values import BLANKS


def straighten(block: Block) -> list[Block] | None:
    header, used = block.header, block.used
    if not header or len(used) < 3 or block.is_shaped:
        return None
    worded = [c for c in used if not all(_is_range(line.at(c)) for line in block.lines)]
    if len(worded) != 1 or worded[0] not in (used[0], used[-1]):
        return None
    side, inner = worded[0], [column for column in used if column != worded[0]]
    if any(headings.is_roll(block.heading(c)) or not block.heading(c) for c in inner):
        return None
    # Under `Ranger level` stand levels. Under `Level 2` may stand the ranges for that level.
    if any(headings.key(block.heading(c)).rpartition(" ")[2] in headings.LOOKUP for c in inner):
        return None
    if numbering.mostly_ranges(block.texts(side)):
        return None
    by_line = [[line.at(column) for column in inner] for line in block.lines]
    by_column = [list(cells) for cells in zip(*by_line, strict=True)]
    down, across = [line.at(side) for line in block.lines], [header.at(c) for c in inner]
    places = [line.place for line in block.lines]
    label, dice = split_title(block.heading(side))
    if _are_tilings(by_line) and len(by_line) > 1:
        choices, heading = (label if label != dice else "Choice", *_texts(down)), EMPTY
        rows = map(_row, [header.place] * len(inner), by_column, across)
    elif _are_tilings(by_column):
        choices, heading = ("Choice", *_texts(across)), Cell(label)
        rows = map(_row, places, by_line, down)
    else:
        return None
    if len(set(choices[1:])) < len(choices) - 1 or "" in choices:
        return None
    header = Line(header.place, (EMPTY, heading))
    lines = [line for line in rows if line.at(0).text.strip("-| ")]
    return [replace(block, header=header, lines=lines, choices=choices, roll=dice, is_shaped=True)]


def _is_range(cell: Cell) -> bool:
    return cell.text in BLANKS or numbering.is_range(cell.text)


def _texts(cells: list[Cell]) -> list[str]:
    return [" ".join(cell.text.split()) for cell in cells]


def _are_tilings(sets: list[list[Cell]]) -> bool:
    """Whether most count from one lowest total to one highest, as figures would not."""
    tilings = [sorted(numbering.spans_in(_texts(cells)), key=lambda s: s.ends) for cells in sets]
    if not all(tilings) or all(span.low == span.high for spans in tilings for span in spans):
        return False
    ends = [(spans[0].ends[0], spans[-1].ends[1]) for spans in tilings]
    sound = [
        own == ends[0] and all(a.ends[1] + 1 == b.low for a, b in pairwise(spans))
        for own, spans in zip(ends, tilings, strict=True)
    ]
    return sum(sound) * 2 >= len(sound) and ends.count(ends[0]) > 1 and ends[0][0] <= 3


def _row(place: str, ranges: list[Cell], result: Cell) -> Line:
    label = " | ".join("-" if c.text in BLANKS else numbering.spelled(c.text) for c in ranges)
    return Line(place, (Cell(label, spot=result.spot), result))
