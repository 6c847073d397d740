"""The exact chance of each row of a table."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import floor, lcm

from rollbook.analyse.odds.cases import Given
from rollbook.lang.exact import ONE, Exact
from rollbook.lang.expression import Expr, is_plain
from rollbook.lang.values import as_number, same
from rollbook.model.project import Project
from rollbook.model.things import Table
from rollbook.resolve.cells import open_bands
from rollbook.resolve.outcomes import Outcomes

_fraction = lru_cache(maxsize=1 << 16)(Fraction)


class Totals:
    """A distribution, set up to give the chance of any run of totals at once."""

    def __init__(self, odds: Mapping[int, Fraction]) -> None:
        self.values = sorted(odds)
        self.ways = lcm(*(chance.denominator for chance in odds.values()))
        self._below = [0, *accumulate(int(odds[value] * self.ways) for value in self.values)]

    def between(self, low: float, high: float) -> list[int]:
        return self.values[bisect_left(self.values, low) : bisect_right(self.values, high)]

    def ways_between(self, low: float, high: float) -> int:
        below, upto = bisect_left(self.values, low), bisect_right(self.values, high)
        return self._below[upto] - self._below[below]


@lru_cache(maxsize=1024)
def _plain_totals(expr: Expr) -> Totals | None:
    return Totals(Exact({}).totals(expr)) if is_plain(expr) else None


@lru_cache(maxsize=64)
def _shared(*odds: tuple[int, Fraction]) -> Totals:
    """Equal odds are one object, so that a table that rolls itself with them comes full circle."""
    return Totals(dict(odds))


def totals(project: Project, expr: Expr, given: Given) -> Totals:
    return _plain_totals(expr) or _shared(*Outcomes(project.things, given).totals(expr).items())


def range_column(project: Project, table: Table, given: Given) -> int:
    declared = table.ranges_input
    if declared is None or not table.rows:
        return 0
    choices = project.choices(declared)[: len(table.rows[0].ranges)]
    return next((n for n, choice in enumerate(choices) if same(choice, given[declared.id])), 0)


def spread(table: Table, column: int, rolled: Totals, modifier: int = 0) -> list[Fraction]:
    ways = [0] * len(table.rows)
    for low, high, row in open_bands(table, column):
        ways[row] += rolled.ways_between(low - modifier, high - modifier)
    return [_fraction(count, rolled.ways) for count in ways]


def row_odds(
    project: Project, table: Table, given: Given, rolled: Totals | None = None, modifier: int = 0
) -> list[Fraction]:
    """On one roll of the table's dice, or of other dice. `given` holds every input."""
    outcomes, column = Outcomes(project.things, given), range_column(project, table, given)
    if rolled is None and table.roll:
        rolled = totals(project, table.roll.expr, given)
    if rolled:
        return spread(table, column, rolled, modifier)
    if not table.lookup:
        return [outcomes.chance(row.chance.expr) if row.chance else ONE for row in table.rows]
    odds = [Fraction(0)] * len(table.rows)
    for value, chance in outcomes.of(table.lookup.expr).items():
        words = () if isinstance(value, int | Fraction) else table.rows
        row = next((n for n, word in enumerate(words) if same(value, word.label)), None)
        if row is None:
            looked_up = spread(table, column, Totals({floor(as_number(value)): ONE}), modifier)
            row = looked_up.index(ONE) if ONE in looked_up else None
        if row is not None:
            odds[row] += chance
    return odds
