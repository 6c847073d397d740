"""Which row and column of a table a value falls in."""

from fractions import Fraction
from math import floor, inf

from rollbook.lang.ranges import parse_range
from rollbook.lang.values import Outcome, as_number, same
from rollbook.model.things import Table

Band = tuple[float, float, int]


def bands(table: Table, column: int) -> list[Band]:
    """Every span of one column of ranges, with the number of its row, in rising order."""
    rows = enumerate(table.rows)
    if table.goes_by_chances:
        # Only a call's own `roll` asks for these. It counts the rows from 1.
        return [(n + 1, n + 1, n) for n, _ in rows]
    return sorted(
        (*span.ends, n) for n, row in rows if row.ranges[column:] for span in row.ranges[column]
    )


def open_bands(table: Table, column: int) -> list[Band]:
    """The same, with totals past either end counting for the end row."""
    ordered = bands(table, column)
    return [
        (low if n else -inf, high if n < len(ordered) - 1 else inf, row)
        for n, (low, high, row) in enumerate(ordered)
    ]


def result_column(table: Table, value: Outcome) -> int | None:
    for number, label in enumerate(table.columns):
        spans = parse_range(label) if isinstance(value, int | Fraction) else None
        if same(value, label) or any(span.holds(floor(as_number(value))) for span in spans or ()):
            return number
    return None
