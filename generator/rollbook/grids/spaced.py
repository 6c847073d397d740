"""Pasted text whose columns are parted by nothing but spaces."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rollbook.grids import numbering, wording
from rollbook.grids.cells import EMPTY, Cell, Line
from rollbook.grids.context import Context, is_title
from rollbook.grids.numbered import RANGE, Item, counts_up, item
from rollbook.lang.foreign_dice import from_heading
from rollbook.lang.values import BLANKS

_GAP = re.compile(r" {2,}|\t| ?\| ?")
_INNER_RANGE = re.compile(rf"(?<= )(?={RANGE}[.:)]? )")


def as_grid(lines: Sequence[Line]) -> list[Line] | None:
    """The lines in cells, where wide gaps or the header show that there are columns."""
    texts = [line.text.strip("| ") for line in lines]
    leads = next((at for at, text in enumerate(texts) if text and is_title(text)), 0)
    wide = [_GAP.split(text) if text else [] for text in texts]
    is_tabbed = all(re.match(r"[^\t]*\w[^\t]*\t", text) for text in texts[leads:] if text)
    if is_tabbed or sum(len(cells) > 2 for cells in wide) * 3 > sum(map(bool, texts)) * 2:
        return [
            Line(line.place, tuple(map(Cell, cells)))
            for line, cells in zip(lines, wide, strict=True)
        ]
    words = [text.split() for text in texts[leads:]]
    filled = [line for line in words if line]
    if len(filled) < 2 or not _has_columns(filled, Context(lead=" ".join(texts[:leads]))):
        return None
    width = len(filled[0])
    # The cells that a short line lacks are those that it shares with the line above.
    cells = [(*[EMPTY] * (width - len(line)), *map(Cell, line)) if line else () for line in words]
    rows = zip(lines[leads:], cells, strict=True)
    return [*lines[:leads], *(Line(line.place, own) for line, own in rows)]


def _has_columns(lines: list[list[str]], context: Context) -> bool:
    top, *rest = lines
    if len(top) < 2 or any(len(line) > len(top) for line in rest):
        return False
    is_even = all(len(line) == len(top) for line in rest)
    is_across = all(map(numbering.is_range, top[1:])) and len(top) > 2
    in_cells = all(w in BLANKS or numbering.is_range(w) for line in rest for w in line[1:])
    is_spanned = any("^" in line for line in rest)
    has_two_dice = sum(bool(from_heading(word)) for word in top) > 1
    return has_two_dice or (
        is_even
        and len(top) > 2
        and (is_across or in_cells or is_spanned or wording.says_each_column(context, ""))
    )


def unfolded(rows: list[Item]) -> list[Item]:
    """`1 Red 3 Tan` over `2 Blue 4 Pink` as four rows."""
    parts, rest = [], rows
    while len(rest) > 1 and (halves := _halves(rest, rows)):
        parts += halves[0]
        rest = halves[1]
    return sorted([*parts, *rest], key=lambda row: row.low) if parts else rows


def _halves(rows: list[Item], whole: list[Item]) -> tuple[list[Item], list[Item]] | None:
    """The first part of each row and the rest, if the rest counts on from the first."""
    is_down = counts_up(rows)
    firsts: list[Item] = []
    others: list[Item] = []
    expected = rows[-1].high + 1
    for row in rows:
        first, other = _cut(row, expected if is_down else row.high + 1)
        if other and len(others) < len(firsts):
            return None
        firsts.append(first)
        others += [other] if other else []
        expected = other.high + 1 if other else expected
    is_enough = len(others) * 2 >= len(rows) and (len(others) > 1 or rows is not whole)
    return (firsts, others) if is_enough or (others and len(rows) == 2) else None


def _cut(row: Item, low: int) -> tuple[Item, Item | None]:
    text = row.rest.text
    for found in _INNER_RANGE.finditer(text):
        other = item(row.place, Cell(text[found.start() :]))
        # In `1 Gain 3 gold` the words run on.
        is_alike = other.rest.text[:1].islower() == text[0].islower() and other.mark == row.mark
        if other.range and other.low == low and is_alike:
            return replace(row, rest=Cell(text[: found.start()].strip(), spot=row.rest.spot)), other
    return row, None
