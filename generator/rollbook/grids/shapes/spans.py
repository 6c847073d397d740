"""Cells that stand for the one above, and rows that run on into the next line."""

from msgspec.structs import replace

from rollbook.grids import numbering
from rollbook.grids.cells import Block, Line

DITTO = frozenset({"^", "^^", '"', "”", "''", "〃", "↑", "ditto", "Ditto"})


def straighten(block: Block) -> list[Block] | None:
    first = block.used[0]
    labels = [text for text in block.texts(first) if text not in DITTO]
    is_ranged = numbering.mostly_ranges(labels)
    lines = block.lines[:1]
    for line in block.lines[1:]:
        above = lines[-1]
        columns = range(max(len(above.cells), len(line.cells)))
        if is_ranged and _runs_on(line, above, first):
            more = (line.at(c) for c in columns)
            cells = (
                above.at(c) if cell.text in DITTO else above.at(c).joined(cell)
                for c, cell in zip(columns, more, strict=True)
            )
            lines[-1] = Line(above.place, tuple(cells))
        elif any(cell.text in DITTO for cell in line.cells):
            cells = ((above if line.at(c).text in DITTO else line).at(c) for c in columns)
            lines.append(Line(line.place, tuple(cells)))
        else:
            lines.append(line)
    return [replace(block, lines=lines)]


def _runs_on(line: Line, above: Line, ranges: int) -> bool:
    """A line with no range of its own does, unless it is set off as a heading."""
    if line.at(ranges).text not in DITTO | {""} or not numbering.is_range(above.at(ranges).text):
        return False
    only = line.at(line.filled[0])
    is_heading = only.is_bold or only.text.endswith(":") or only.text.isupper()
    return len(line.filled) > 1 or (not is_heading and any(map(str.isalnum, only.text)))
