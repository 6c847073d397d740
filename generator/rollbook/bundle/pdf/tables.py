"""Fits a table to a column or to the page: its widths, its size, and whether it folds or splits."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from math import ceil
from typing import NamedTuple

from rollbook.bundle.pdf.block import Block, code_of, height_of
from rollbook.bundle.pdf.code import Code, call, content
from rollbook.bundle.pdf.inline import LONGEST_WORD
from rollbook.bundle.pdf.metrics import Metrics

# Type shrinks by these steps before a table is split into several.
_SCALES = (1.0, 0.92, 0.84, 0.76)
_BOLD, _CRAMPED, _NARROWEST = 1.07, 2.1, 60
# Columns of text that are no wider than their longest words are hard to read.
_SLACK = 1.3
_WIDEST_FIGURE, _MANY_COLUMNS, _FEWEST_CUT = 9, 5, 3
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
    # With every cell on one line, and with the header too.
    most: float
    titled: float
    # Its claim to the room, where not all get their most.
    claim: float
    align: str


def table(head: Sequence[Row], body: Sequence[Row], metrics: Metrics, inset: float) -> Block:
    """`inset` is how much of the width the boxes around it take."""
    fit = _Fit(head, body, _columns(head, body, metrics), metrics)
    narrow, full = max(metrics.column - inset, _NARROWEST), max(metrics.width - inset, _NARROWEST)
    if fit.needs("most") <= narrow or metrics.columns == 1:
        return fit.within(narrow)
    wide = fit.within(full)._replace(wide=True)
    if fit.needs("least", _SCALES[2]) > narrow:
        return wide
    # It leaves its column only if it is cramped there, and so takes more of the page than it would.
    block = fit.within(narrow)
    is_cramped = block.height > _CRAMPED * wide.height + 2 * metrics.size
    is_cramped |= len(fit.columns) >= _MANY_COLUMNS and fit.needs("most") > 1.3 * narrow
    return wide if is_cramped and len(fit.columns) > 2 else block


def _placed(rows: Sequence[Row]) -> Iterator[list[tuple[int, Cell]]]:
    """Each row's cells with their columns, which cells from above may push aside."""
    taken: dict[int, int] = {}
    for number, row in enumerate(rows):
        column, placed = 0, []
        for cell in row:
            while taken.get(column, 0) > number:
                column += 1
            # Where a browser would let two cells overlap, the later one gives way.
            if free := next(
                (n for n in range(1, cell.across) if taken.get(column + n, 0) > number), 0
            ):
                cell = cell._replace(across=free)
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
    are_figures = figures >= 0.75 * len(cells) and most < _WIDEST_FIGURE
    align = next((c.align for c in cells if c.align), "center" if are_figures else "start")
    titled = max([most, *(_BOLD * metrics.ems(cell.words) for cell in heads)])
    # Long cells count for more than short ones: they decide how high a row is.
    mean = (sum(metrics.ems(cell.words) ** 2 for cell in cells) / max(len(cells), 1)) ** 0.5
    return _Column(most if are_figures else least, most, titled, (mean + 1) ** 0.75, align)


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
        folds = int((width + _FOLD_GAP) // (self.needs("titled") + _FOLD_GAP))
        folds = min(folds, _MOST_FOLDS, len(self.body) * 2 // _FEWEST_FOLDED)
        if folds > 1 and is_plain:
            return self._folded(width, folds)
        if self.needs("least", _SCALES[-1]) > width and is_plain and len(self.columns) > 2:
            return self._split(width)
        # With a little smaller type, often no row needs a second line.
        fitting = chain(
            (s for s in _SCALES[:2] if self.needs("most", s) <= width),
            (s for s in _SCALES[:3] if self.needs("least", s) * _SLACK <= width),
            (s for s in _SCALES[2:] if self.needs("least", s) <= width),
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
            halves.append(
                _Fit(head, body, [self.columns[n] for n in kept], self.metrics).within(width)
            )
        return Block(code_of(halves), height_of(halves))

    def _widths(self, width: float, size: float, padding: float) -> list[float]:
        """In ems."""
        room, columns = (width - len(self.columns) * padding) / size, self.columns
        if (spare := room - sum(c.titled for c in columns)) >= 0:
            shares = [c.titled * (1 if c.align == "center" else 2) for c in columns]
            return [
                c.titled + spare * s / sum(shares) for c, s in zip(columns, shares, strict=True)
            ]
        cells_fit = room >= sum(c.most for c in columns)
        limits = [(c.most, c.titled) if cells_fit else (c.least, c.most) for c in columns]

        def widths(step: int) -> list[float]:
            claims = (step / 100 * c.claim for c in columns)
            return [min(max(w, low), high) for w, (low, high) in zip(claims, limits, strict=True)]

        return widths(bisect(range(10_000), room, key=lambda step: sum(widths(step))))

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

        def cut(at: float) -> list[Block]:
            above = bisect(list(accumulate(heights)), at) - len(self.head)
            above = min(max(above, _FEWEST_CUT), len(self.body) - _FEWEST_CUT)
            parts = self.body[:above], self.body[above:]
            return [self._replace(body=part)._whole(width, scale) for part in parts]

        can_cut = len(self.body) >= 3 * _FEWEST_CUT and not spans_down
        return Block(code, height, cut=cut if can_cut else None)

    def _row(self, row: list[tuple[int, Cell]], number: int, spans_down: bool) -> str:
        is_body = number >= len(self.head)
        is_whole = sum(cell.across for _, cell in row) == len(self.columns)
        cells = []
        for column, cell in row:
            style = "subhead" if cell.across > 1 else "row-head"
            code = f"{style}[{cell.code}]" if cell.is_head and is_body else f"[{cell.code}]"
            if cell.across > 1 or cell.down > 1 or not is_whole:
                spans = f"colspan: {cell.across}, rowspan: {cell.down}"
                align = f", align: {'start' if is_body else 'center'}" * (cell.across > 1)
                code = f"table.cell(x: {column}, y: {number}, {spans}{align}, {code})"
            cells.append(f"{code},")
        if row and not is_whole and not spans_down:
            cells += ["[],"] * (len(self.columns) - row[-1][0] - row[-1][1].across)
        return "".join(cells)
