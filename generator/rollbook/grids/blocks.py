"""Cuts a grid into its tables, whether they are stacked or side by side."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rollbook.grids import headings, numbering
from rollbook.grids.cells import Block, Cell, Line
from rollbook.lang.quantity import parse_quantity

_UNIT = re.compile(r"[(\[]\D{1,12}[)\]]|[^\dA-Z]{1,8}|[A-Z/]{1,3}")


def cut(lines: Sequence[Line], depth: int = 0) -> list[Block]:
    """Cuts at the columns where tables begin, or else at the rows, and looks into each part."""
    if depth < 3 and len(strips := _strips(lines)) > 1:
        return [block for strip in strips for block in cut(strip, depth + 1)]
    blocks = []
    for block in _stacked(lines):
        whole = [*block.titles, *block.all_lines]
        if depth < 3 and len(strips := _strips(whole)) > 1:
            blocks += [part for strip in strips for part in _stacked(strip)]
            blocks[-1].preamble += block.preamble
            blocks[-1].footnotes += block.footnotes
        else:
            blocks.append(block)
    return blocks


def _strips(lines: Sequence[Line]) -> list[list[Line]]:
    used = sorted({column for line in lines for column in line.filled})
    cuts = [used[0]] if used else []
    for before, column in pairwise(used):
        if column - before > 1:
            begins = _begins_table(lines, column, used)
        else:
            begins = column + 1 in used and _repeats_dice(lines, cuts[-1], column)
        if begins:
            cuts.append(column)
    ends = [*cuts[1:], None]
    return [
        [Line(line.place, line.cells[start:end]) for line in lines]
        for start, end in zip(cuts, ends, strict=False)
    ]


def _begins_table(lines: Sequence[Line], column: int, used: list[int]) -> bool:
    """Whether what follows an empty column is a table of its own, and not more of the last."""
    texts = [text for line in lines if (text := line.at(column).text)]
    if any(headings.key(text) in headings.NAME for text in texts[:3]):
        left = (cell.text for line in lines for cell in line.cells[:column])
        return any(map(_is_key, left))
    starts = [numbering.start(text) for text in texts[:5]]
    return column + 1 in used and (1 in starts[:3] or any(map(headings.is_roll, texts[:3])))


def _repeats_dice(lines: Sequence[Line], first: int, column: int) -> bool:
    """`d6, Weather, d8, Wind` with no gap between the two."""
    return column > first + 1 and any(
        headings.is_roll(line.at(first).text)
        and headings.is_roll(line.at(column).text)
        and numbering.is_range(below.at(column).text)
        for line, below in pairwise(lines[:8])
    )


def _is_key(text: str) -> bool:
    return headings.key(text) in headings.NAME or headings.is_roll(text)


def _stacked(lines: Sequence[Line]) -> list[Block]:
    blocks: list[Block] = []
    # Lines of one cell are titles, headings or short rows: what comes next decides.
    waiting: list[tuple[Line, bool]] = []
    rows = list(_with_gaps(lines))
    for index, (line, gap) in enumerate(rows):
        current = blocks[-1] if blocks else None
        if current and current.header and not current.lines and _is_units(line, current.header):
            current.header = _with_units(current.header, line)
            continue
        first = line.cells[line.filled[0]].text
        below = next((row for row, _ in rows[index + 1 : index + 4] if len(row.filled) > 1), None)
        short = len(line.filled) == 1 or (gap and _spans_header(line, below))
        if short and not (current and numbering.is_range(first)):
            waiting.append((line, gap))
            continue
        apart = gap or any(gapped for _, gapped in waiting)
        is_header = _is_header(line, below, current, apart or bool(waiting))
        if current and not is_header and not ((apart or waiting) and _restarts(line, current)):
            current.lines += [*(row for row, _ in waiting), line]
        elif current and not waiting and _same(line, current.header) and _goes_on(below, current):
            pass
        else:
            while current and apart and waiting and not waiting[0][1]:
                current.lines.append(waiting.pop(0)[0])
            block = Block([], line, []) if is_header else Block([], None, [line])
            if current and current.header and not current.lines:
                block.preamble, block.titles = blocks.pop().titles, [current.header]
            for title, parted in waiting:
                if parted:
                    block.preamble, block.titles = block.preamble + block.titles, []
                block.titles.append(title)
            blocks.append(block)
        waiting = []
    if not blocks:
        return [Block(lines=list(lines))] if waiting else []
    while waiting and not waiting[0][1]:
        blocks[-1].lines.append(waiting.pop(0)[0])
    blocks[-1].footnotes = [line for line, _ in waiting]
    return blocks


def _is_units(line: Line, header: Line) -> bool:
    """`,,$,kg` under `Name,Damage,Price,Weight`."""
    return (
        line.filled[0] > header.filled[0]
        and set(line.filled) <= set(header.filled)
        and not headings.is_roll(header.at(header.filled[0]).text)
        and all(_UNIT.fullmatch(line.at(column).text) for column in line.filled)
    )


def _with_units(header: Line, units: Line) -> Line:
    cells = list(header.cells)
    for column in units.filled:
        heading, unit = cells[column].text, units.at(column).text.strip("()[]-–— ")
        if unit and not headings.is_secret(heading):
            cells[column] = Cell(f"{heading} ({unit})")
    return Line(header.place, tuple(cells))


def _with_gaps(lines: Sequence[Line]) -> Iterator[tuple[Line, bool]]:
    """Each filled line, and whether an empty one comes before it."""
    gap = False
    for line in lines:
        if line.filled:
            yield line, gap
        gap = not line.filled


def _is_header(line: Line, below: Line | None, current: Block | None, apart: bool) -> bool:
    first = line.filled[0]
    text = line.cells[first].text
    if numbering.is_range(text):
        return False
    if current and _same(line, current.header):
        return True
    # A row may begin with dice too, but then no range follows under them.
    over_range = below is not None and numbering.is_range(below.at(first).text)
    if headings.key(text) in headings.NAME or (headings.is_roll(text) and over_range):
        return True
    if current is None and below and _is_priced(line) and _is_priced(below):
        return False
    if current is None or (current.header and not current.lines and len(line.filled) > 1):
        named = any(_is_key(cell.text) and not cell.text[-1].isdigit() for cell in line.cells)
        if current is None or named:
            return True
    if not apart and current.lines:
        return False
    named = any(headings.key(cell.text) in headings.NAME | headings.ROLL for cell in line.cells)
    if over_range and not named:
        return not _goes_on(below, current)
    return named or (len(current.lines) > 1 and _heads_figures(line, below))


def _is_priced(line: Line) -> bool:
    """`Rope, 2`, which heads nothing."""
    return len(line.filled) == 2 and line.cells[line.filled[1]].text.isdecimal()


def _spans_header(line: Line, below: Line | None) -> bool:
    """Whether it holds the titles of tables that stand side by side."""
    if below is None or len(below.filled) < 2 * len(line.filled):
        return False
    return all(_is_key(below.at(column).text) for column in line.filled)


def _heads_figures(line: Line, below: Line | None) -> bool:
    """`Armour, AC, Cost` over `Leather, 11, 10 gp`."""
    if below is None or not all(line.at(column).text[:1].isupper() for column in below.filled):
        return False
    figures = sum(bool(parse_quantity(cell.text)) for cell in below.cells)
    return figures > 1 and not any(char.isdigit() for char in line.text)


def _same(line: Line, other: Line | None) -> bool:
    return other is not None and line.text == other.text


def _restarts(line: Line, block: Block) -> bool:
    """Whether the line's range goes back to where the block's ranges began, or further."""
    column = line.filled[0]
    start = numbering.start(line.at(column).text)
    starts = (numbering.start(row.at(column).text) for row in block.lines[:3])
    first = next((low for low in starts if low is not None), None)
    if start is None or first is None or first > 3:
        return False
    reached = numbering.spans_in(row.at(column).text for row in block.lines[-3:])
    return start <= max(first, 2) and not (reached and reached[-1].high == start - 1)


def _goes_on(line: Line | None, block: Block) -> bool:
    return line is not None and bool(block.lines) and not _restarts(line, block)
