"""The numbers of a stat block, which stand apart from its lines of text to be read at a glance."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.lang.markup import Text
from rollbook.model.things import Cell, Entry, Field

# How many characters fit one column.
_FIGURE, _REMARK, _LABEL = 8, 16, 18


class KeyNumber(NamedTuple):
    field: Field
    figure: Text
    # What follows the figure, in parentheses.
    remark: Text
    wide: bool


def key_numbers(entry: Entry, fields: Sequence[Field]) -> dict[str, KeyNumber]:
    """By field id."""
    cells = ((field, entry.values[field.id]) for field in fields)
    return {
        field.id: _key_number(field, cell)
        for field, cell in cells
        if isinstance(cell, Cell) and (cell.value or field.choices)
    }


def _key_number(field: Field, cell: Cell) -> KeyNumber:
    figure, _, remark = cell.typed.partition(" (")
    wide = len(figure) > _FIGURE or len(remark) > _REMARK or len(field.label) > _LABEL
    for place, piece in enumerate(cell.text if remark else ()):
        if isinstance(piece, str) and " (" in piece:
            before, _, after = piece.partition(" (")
            rest = (f"({after}", *cell.text[place + 1 :])
            return KeyNumber(field, (*cell.text[:place], before), rest, wide)
    return KeyNumber(field, cell.text, (), wide)
