"""A row that was run into the one above, as converters do: `61-70 | A bulette. 71-80 A tree.`"""

import re

from msgspec.structs import replace

from rollbook.grids import numbering
from rollbook.grids.cells import Block, Cell, Line
from rollbook.grids.numbered import RANGE

_INNER = re.compile(rf"(?<=\S) ({RANGE}) (?=[*_\[]*[^\W\d_])")


def straighten(block: Block) -> list[Block] | None:
    if len(used := block.used) != 2 or block.choices:
        return None
    spans = [numbering.spans_in([line.at(used[0]).text]) for line in block.lines]
    lines = []
    for line, own, below in zip(block.lines, spans, [*spans[1:], []], strict=True):
        is_gap = own and below and own[-1].ends[1] + 1 < below[0].ends[0]
        rows = _parted(line, used, int(own[-1].ends[1]), int(below[0].ends[0])) if is_gap else []
        lines += rows or [line]
    return [replace(block, lines=lines)]


def _parted(line: Line, used: list[int], high: int, below: int) -> list[Line]:
    """The line's rows, if the ranges in its text are just those that are missing after it."""
    cell = line.at(used[1])
    texts = _split(cell.text, high, below)
    written = [None] * len(texts) if cell.written is None else _split(cell.written, high, below)
    if len(texts) < 3 or len(written) != len(texts) or not all(t[0].isupper() for t in texts[2::2]):
        return []
    labels = [line.at(used[0]), *(Cell(label, spot=cell.spot) for label in texts[1::2])]
    results = map(Cell, texts[::2], written[::2])
    margin, between = line.cells[: used[0]], line.cells[used[0] + 1 : used[1]]
    return [
        Line(line.place, (*margin, a, *between, b)) for a, b in zip(labels, results, strict=True)
    ]


def _split(text: str, high: int, below: int) -> list[str]:
    parts, start = [], 0
    for found in _INNER.finditer(text):
        spans = numbering.spans_in([found[1]])
        if spans and spans[0].low == high + 1 and spans[-1].ends[1] < below:
            parts += [text[start : found.start()], found[1]]
            start, high = found.end(), int(spans[-1].ends[1])
    return [*parts, text[start:]] if high + 1 == below else []
