"""Fits a table to a column or to the page: its widths, its size, and whether it folds or splits."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from rollbook.bundle.pdf.block import Block, code_of, height_of
from rollbook.bundle.pdf.code import Code, call, content
from rollbook.bundle.pdf.inline import LONGEST_WORD
from rollbook.bundle.pdf.metrics import Metrics

# Type shrinks by these steps before a table is split into several.
_SCALES = (1.0, 0.92, 0.84, 0.76)
# In ems. Narrower than this, sentences are hard to read.
_COMFORTABLE = 9
_BOLD = 1.09
_FEWEST_FOLDED, _MOST_FOLDS, _TALLEST_FOLD, _FOLD_GAP = 10, 5, 25, 6
# Shares of the page's height, up to which a table, or one of its rows, is never broken.
_SHORT_TABLE, _SHORT_ROW = 0.22, 0.3
_WORD = re.compile(r"[^ \n\u2e80-\u9fff\uac00-\ud7af]+")
_FIGURE = re.compile(r"[^a-zA-Z]*(?:\d*[dD]\d[^a-zA-Z]*|\d ?[a-z]{1,2}\.?)?")


class Cell(NamedTuple):
    code: str
    words: str
    is_head: bool = False
    across: int = 1
    down: int = 1
    align: str = ""


Row = Sequence[Cell]


class _Column(NamedTuple):
    """Its widths are in ems."""

    least: float
    comfortable: float
    most: float
    align: str


def table(head: Sequence[Row], body: Sequence[Row], metrics: Metrics, inset: float) -> Block:
    """`inset` is how much of the width the boxes around it take."""
    columns = _columns(head, body, metrics)
    fit = _Fit(head, body, columns, metrics)
    narrow, full = metrics.column - inset, metrics.width - inset
    if fit.needs("comfortable", 0.92) <= narrow or narrow == full:
        return fit.within(narrow)
    # Moving a table out of its column is a price that a small one is not worth.
    if fit.needs("least", 0.84) <= narrow:
        block = fit.within(narrow)
        if block.height <= 2.2 * fit.within(full).height and block.height < metrics.height / 3:
            return block
    return fit.within(full)._replace(wide=True)


def _placed(rows: Sequence[Row]) -> Iterator[list[tuple[int, Cell]]]:
    """Each row's cells with their columns, which cells from above may push aside."""
    taken: dict[int, int] = {}
    for number, row in enumerate(rows):
        column, placed = 0, []
        for cell in row:
            while taken.get(column, 0) > number:
                column += 1
            placed.append((column, cell))
            if cell.down > 1:
                taken |= dict.fromkeys(range(column, column + cell.across), number + cell.down)
            column += cell.across
        yield placed


def _columns(head: Sequence[Row], body: Sequence[Row], metrics: Metrics) -> list[_Column]:
    placed = list(_placed([*head, *body]))
    count = max(column + cell.across for row in placed for column, cell in row)
    heads: list[list[Cell]] = [[] for _ in range(count)]
    cells: list[list[Cell]] = [[] for _ in range(count)]
    for number, row in enumerate(placed):
        for column, cell in row:
            if cell.across == 1:
                (heads if number < len(head) else cells)[column].append(cell)
    return [_column(*each, metrics) for each in zip(heads, cells, strict=True)]


def _column(heads: list[Cell], cells: list[Cell], metrics: Metrics) -> _Column:
    texts = {cell.words for cell in cells}
    words = {w for text in (*texts, *(c.words for c in heads)) for w in _WORD.findall(text)}
    least = _BOLD * max([1.0, *(metrics.ems(word[:LONGEST_WORD]) for word in words)])
    lines = (line for text in texts for line in text.split("\n"))
    most = max(least, _BOLD * max(map(metrics.ems, lines), default=0))
    figures = sum(len(c.words) < 12 and bool(_FIGURE.fullmatch(c.words)) for c in cells)
    are_figures = figures >= 0.75 * len(cells) and most < _COMFORTABLE
    align = next((c.align for c in cells if c.align), "center" if are_figures else "start")
    mean = sum(map(metrics.ems, texts)) / max(len(texts), 1)
    comfortable = max(least, min(most, _COMFORTABLE, mean * 1.2), min(mean / 5, 16))
    titled = max([most, *(_BOLD * metrics.ems(cell.words) for cell in heads)])
    return _Column(
        most if are_figures else least, max(comfortable, most * are_figures), titled, align
    )


class _Fit(NamedTuple):
    head: Sequence[Row]
    body: Sequence[Row]
    columns: list[_Column]
    metrics: Metrics

    def needs(self, width: str, scale: float = 1) -> float:
        ems: float = sum(getattr(column, width) for column in self.columns)
        return scale * (ems * self.metrics.table_size + len(self.columns) * self.metrics.cell_width)

    def within(self, width: float) -> Block:
        is_plain = all(c.down == 1 == c.across for row in (*self.head, *self.body) for c in row)
        folds = int((width + _FOLD_GAP) // (self.needs("most") + _FOLD_GAP))
        folds = min(folds, _MOST_FOLDS, len(self.body) * 2 // _FEWEST_FOLDED)
        if folds > 1 and is_plain:
            return self._folded(width, folds)
        if self.needs("least", _SCALES[-1]) > width and is_plain and len(self.columns) > 2:
            return self._split(width)
        fitting = (
            s for s in _SCALES if self.needs("comfortable" if s == 1 else "least", s) <= width
        )
        return self._whole(width, next(fitting, width / self.needs("least")))

    def _folded(self, width: float, folds: int) -> Block:
        """Down the first fold, then down the next. A long one does so in several bands."""
        count = len(self.body)
        tall = ceil(count / folds / ceil(count / folds / _TALLEST_FOLD))
        each = (width + _FOLD_GAP) / folds - _FOLD_GAP
        parts = [
            self._replace(body=self.body[start : start + tall])._whole(each, 1)
            for start in range(0, count, tall)
        ]
        bands = [parts[start : start + folds] for start in range(0, len(parts), folds)]
        codes = (call("folded", folds, *(content(part.code) for part in band)) for band in bands)
        return Block("\n".join(codes), sum(band[0].height for band in bands))

    def _split(self, width: float) -> Block:
        """Into two, which both begin with the first column."""
        middle = (len(self.columns) + 1) // 2
        halves: list[Block] = []
        for kept in (range(middle), (0, *range(middle, len(self.columns)))):
            head, body = (
                [[row[n] for n in kept if n < len(row)] for row in rows]
                for rows in (self.head, self.body)
            )
            if halves:
                body = [[_unlabelled(row[0]), *row[1:]] for row in body if row]
            halves.append(
                _Fit(head, body, [self.columns[n] for n in kept], self.metrics).within(width)
            )
        return Block(code_of(halves), height_of(halves))

    def _widths(self, width: float, size: float, padding: float) -> list[float]:
        """In ems. As in a browser, room goes first to the columns that lack it."""
        room = (width - len(self.columns) * padding) / size
        steps = [[column[step] for column in self.columns] for step in range(3)]
        sizes: list[list[float]] = [[float(each) for each in step] for step in steps]
        for low, high in pairwise(sizes):
            if room <= sum(high):
                share = max(room - sum(low), 0) / max(sum(high) - sum(low), 0.01)
                return [a + share * (b - a) for a, b in zip(low, high, strict=True)]
        spare = room - sum(sizes[-1])
        shares = [c.most * (1 if c.align == "center" else 3) for c in self.columns]
        return [c.most + spare * s / sum(shares) for c, s in zip(self.columns, shares, strict=True)]

    def _whole(self, width: float, scale: float) -> Block:
        metrics = self.metrics
        size, padding = metrics.table_size * scale, metrics.cell_width * scale
        widths = self._widths(width, size, padding)
        rows, heights = [], []
        for row in _placed([*self.head, *self.body]):
            lines = (
                metrics.lines(cell.words, sum(widths[at : at + cell.across]) * size, size)
                for at, cell in row
            )
            heights.append(
                (max(lines, default=1) - 1) * size * metrics.leading + metrics.cell_height * scale
            )
            rows.append(row)
        spans_down = any(cell.down > 1 for row in rows for _, cell in row)
        codes = [self._row(row, number, spans_down) for number, row in enumerate(rows)]
        height = sum(heights) + metrics.size
        code = call(
            "tabular",
            Code("(" + "".join(codes[: len(self.head)]) + ")"),
            Code("(" + "\n".join(codes[len(self.head) :]) + ")"),
            heads=len(self.head),
            widths=[each * size + padding for each in widths],
            aligns=[Code(column.align) for column in self.columns],
            scale=scale,
            breaks=height > _SHORT_TABLE * metrics.height,
            tall=spans_down or max(heights) > _SHORT_ROW * metrics.height,
        )
        return Block(code, height)

    def _row(self, row: list[tuple[int, Cell]], number: int, spans_down: bool) -> str:
        is_body = number >= len(self.head)
        is_whole = sum(cell.across for _, cell in row) == len(self.columns)
        cells = []
        for column, cell in row:
            code = f"[#strong[{cell.code}]]" if cell.is_head and is_body else f"[{cell.code}]"
            if cell.across > 1 or cell.down > 1 or not is_whole:
                spans = f"colspan: {cell.across}, rowspan: {cell.down}"
                align = f", align: {'start' if is_body else 'center'}" * (cell.across > 1)
                code = f"table.cell(x: {column}, y: {number}, {spans}{align}, {code})"
            cells.append(f"{code},")
        if row and not is_whole and not spans_down:
            cells += ["[],"] * (len(self.columns) - row[-1][0] - row[-1][1].across)
        return "".join(cells)


def _unlabelled(cell: Cell) -> Cell:
    """A label may stand only once."""
    return cell._replace(code=re.sub(r"#metadata\(none\)<to-\d+>", "", cell.code))
