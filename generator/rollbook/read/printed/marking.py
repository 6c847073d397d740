"""Puts rollers and the marks of their rows into a chapter's Markdown, and tidies their tables."""

from collections.abc import Sequence

from rollbook.grids import pipes
from rollbook.grids.cells import Block
from rollbook.grids.landmarks import without_block_id
from rollbook.grids.markdown import Printed
from rollbook.grids.table import Table
from rollbook.lang.markup import Roller, Text
from rollbook.read.printed.stretch import Stretch


class Marker:
    def __init__(self, stretch: Stretch) -> None:
        self.stretch, self.lines = stretch, list(stretch.lines)
        # By line: what goes before it, and whether it goes.
        self.before: dict[int, list[str]] = {}
        self.dropped: set[int] = set()

    def mark(self, printed: Printed, tables: Sequence[tuple[Block, Table, str]]) -> None:
        """Each table comes with its key."""
        first = printed.lines[0]
        rule = self.lines[first + 1] if printed.form == "grid" else ""
        margin = pipes.margin(rule or self.lines[first])
        tops = self._headers(printed, rule) if rule else []
        starts = [self._start(block, tops, first) for block, _, _ in tables]
        for (_, table, key), start in zip(tables, starts, strict=True):
            roller = self.stretch.slot(Roller(key, titled=starts.count(start) > 1))
            gap = margin.rstrip()
            self.before.setdefault(start, [gap]).extend([margin + roller, gap])
            for number, row in enumerate(table.rows):
                if row.spot:
                    self._append(*row.spot, self.stretch.slot(Roller(key, number)), rule)
        if printed.form == "lines":
            # Its lines are rows, so they must not run together.
            for line in printed.lines[:-1]:
                self.lines[line] = self.lines[line].rstrip(" \\") + "  "
        for top in tops:
            self.lines[top] += f"\n{rule}"

    def _headers(self, printed: Printed, rule: str) -> list[int]:
        """The rows that become headers: one under an empty header, and those of stacked tables."""
        top, _, *body = printed.lines
        empty = [at for at in (top, *body) if not any(pipes.cells(self.lines[at], rule))]
        heads = {_header_line(b) for b in printed.blocks if _is_leftmost(b) and not b.titles}
        tops = [at for at in body if at in heads]
        filled = [at for at in body if at not in empty]
        if top in empty and filled and filled[0] in tops:
            self.dropped |= {top, top + 1}
        self.dropped |= {
            at for at in body if at in empty and (at + 1 in tops or at > max(filled, default=at))
        }
        return tops

    def _start(self, block: Block, tops: list[int], first: int) -> int:
        """The line that the block's part of the table starts at."""
        spots = (
            cell.spot[0]
            for line in (*block.titles, *block.all_lines)
            for cell in line.cells
            if cell.spot
        )
        own = min(spots, default=first)
        return max((top for top in tops if top <= own), default=first)

    def _append(self, line: int, column: int, mark: str, rule: str) -> None:
        source = self.lines[line]
        if rule:
            cells = pipes.cells(source, rule)
            cells[column] += mark
            self.lines[line] = pipes.line(cells, rule)
        else:
            words = without_block_id(source).rstrip(" \\")
            self.lines[line] = f"{words}{mark}{source[len(words) :]}"

    def text(self) -> Text:
        lines: list[str] = []
        for number, line in enumerate(self.lines):
            lines += self.before.get(number, ())
            lines += [] if number in self.dropped else [line]
        return self.stretch.text("\n".join(lines))


def _header_line(block: Block) -> int | None:
    cells = block.header.cells if block.header else ()
    return next((cell.spot[0] for cell in cells if cell.spot), None)


def _is_leftmost(block: Block) -> bool:
    return any(cell.spot and cell.spot[1] == 0 for line in block.all_lines for cell in line.cells)
