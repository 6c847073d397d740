"""An HTML table as a pipe table, which has no merged cells."""

import re
from collections.abc import Callable, Sequence

from rollbook.grids.headings import is_secret
from rollbook.importers import limits, secrecy
from rollbook.importers.draft import Markup, Piece, Text
from rollbook.importers.formats.html.tree import Node
from rollbook.lang.ranges import parse_range
from rollbook.read.secret_keys import hides

_Write = Callable[[Sequence[Node | str]], Text]


def is_layout(table: Node) -> bool:
    """Whether it only draws a box, or sets things side by side."""
    inner = [node.tag for node in table.walk()][1:]
    return "table" in inner or "h1" in inner or inner.count("td") + inner.count("th") < 2


def write(table: Node, line: _Write) -> Text:
    rows = _spread(table)
    captions = [node for node in table.walk() if node.tag == "caption"]
    while len(rows) > 1 and len(rows[0]) > 1 and all(cell is rows[0][0] for cell in rows[0]):
        captions.append(rows.pop(0)[0])
    pieces: list[Piece] = []
    for caption in captions:
        title = line([Node("b", {}, [caption])])
        pieces += [*title, Markup("\n\n")] if title else []
    if not rows:
        return tuple(pieces[:-1])
    grid = _without_secrets(_once(rows))
    # A pipe table must have a header, and a row of results is none.
    if len(grid) > 1 and all(parse_range(row[0].words) for row in grid[:2]):
        grid.insert(0, [Node("td")] * len(grid[0]))
    for number, row in enumerate(grid):
        pieces.append(Markup("\n|" if number else "|"))
        for cell in row:
            pieces += [Markup(" "), *line([cell]), Markup(" |")]
        if not number:
            pieces.append(Markup("\n|" + "---|" * len(row)))
    if any(secrecy.is_secret_title(caption.words) for caption in captions):
        return (Markup("::: gm\n"), *pieces, Markup("\n\n:::"))
    return tuple(pieces)


def _spread(table: Node) -> list[list[Node]]:
    """The cell at each place. A merged cell is at all the places that it covers."""
    rows = [node for node in table.walk() if node.tag == "tr"]
    places: list[dict[int, Node]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        column = 0
        for cell in (node for node in row.walk() if node.tag in ("td", "th")):
            cell.attributes |= {"hidden": ""} if row.is_secret else {}
            while column in places[number]:
                column += 1
            down, across = (_span(cell, name) for name in ("rowspan", "colspan"))
            limits.at_most(limits.COLUMNS, column + across, "columns", "a table")
            for covered in places[number : number + down]:
                covered |= dict.fromkeys(range(column, column + across), cell)
    width = max((max(row, default=0) + 1 for row in places), default=0)
    limits.at_most(limits.CELLS, width * len(rows), "cells", "a table")
    return [[row.get(column) or Node("td") for column in range(width)] for row in places if row]


def _span(cell: Node, name: str) -> int:
    given = cell.attributes.get(name, "")
    return max(int(given), 1) if re.fullmatch("[0-9]{1,5}", given) else 1


def _once(rows: list[list[Node]]) -> list[list[Node]]:
    """A merged result is repeated in each row, and under each range. A range is not repeated."""

    def kept(number: int, column: int) -> bool:
        cell, head = rows[number][column], rows[0][column]
        if column and cell is rows[number][column - 1]:
            return bool(parse_range(head.words)) if number else is_secret(head.words)
        from_above = number and cell is rows[number - 1][column]
        return not (from_above and (cell is head or (not column and parse_range(cell.words))))

    return [
        [cell if kept(number, column) else Node("td") for column, cell in enumerate(row)]
        for number, row in enumerate(rows)
    ]


def _without_secrets(rows: list[list[Node]]) -> list[list[Node]]:
    """A secret column's cells are marked, and so are the rows that a `gm` column ticks."""
    columns = [c for c, head in enumerate(rows[0]) if is_secret(head.words) and _is_heading(head)]
    rolled = [bool(parse_range(row[0].words)) for row in rows]
    if len(columns) == len(rows[0]) - any(rolled) and not any(
        secrecy.is_secret_title(rows[0][column].words) for column in columns
    ):
        # `d6, Secret` heads a table about secrets, as anyone may roll them.
        return rows
    marked = []
    for number, row in enumerate(rows):
        ticked = number and any(hides(rows[0][c].words, row[c].words) for c in columns)
        secret = set(range(rolled[number], len(row)) if ticked else columns)
        marked.append(
            [Node("td", {"hidden": ""}, [c]) if n in secret else c for n, c in enumerate(row)]
        )
    return marked


def _is_heading(cell: Node) -> bool:
    return len(cell.words) < 40
