"""Lists copied from a PDF or a web page, numbered or not."""

import re

from rollbook.grids.cells import Cell, Line
from rollbook.importers import limits
from rollbook.importers.draft import Draft, Source, visible
from rollbook.importers.sheet import Drafter


def read(text: str, source: Source, draft: Draft) -> None:
    lines = visible(re.sub("\xad *\n *", "", text)).split("\n")
    limits.at_most(limits.ROWS, sum(1 for line in lines if line), "lines", source.label)
    placed = [
        Line(f"{source.label}:{index + 1}", (Cell(line.strip()),))
        for index, line in enumerate(lines)
        if line or lines[index - 1]
    ]
    drafter = Drafter(source, draft, source.title)
    drafter.add_all(drafter.lists(placed, wraps=True))
