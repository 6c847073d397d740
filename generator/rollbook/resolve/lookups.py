"""Looks values up in tables for worked-out fields, which are settled before any table is."""

from collections.abc import Mapping
from fractions import Fraction
from math import ceil, floor

from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import Odds, certain, mean
from rollbook.lang.expression import Call, Convert, Expr, Get, Number
from rollbook.lang.names import slug
from rollbook.lang.values import BLANKS, Outcome, as_number, same, shown
from rollbook.model.things import Cell, Table
from rollbook.problems import Mistake, Problems
from rollbook.resolve.cells import bands, open_bands, result_column
from rollbook.resolve.outcomes import Outcomes, public_words
from rollbook.resolve.procedures import declared, with_defaults
from rollbook.resolve.scope import Context, Scope
from rollbook.resolve.tables import table


class Missing(Exception):
    """The entry does not have the value that is to be looked up."""


class LookupTables:
    """The tables that take no roll. Their mistakes are told when all tables are resolved."""

    def __init__(self, context: Context) -> None:
        self.context = Context(context.index, Problems())
        self._resolved: dict[str, Table] = {}
        for thing in context.index.things.values():
            if isinstance(thing, Table) and thing.lookup and not (thing.base or thing.ranges_by):
                scope = Scope(self.context, thing.book, gm=thing.gm)
                inputs = tuple(declared(given, scope) for given in thing.inputs)
                self.context.inputs[thing.key] = with_defaults(inputs, scope)

    def get(self, key: str) -> Table:
        typed = self.context.index.things[key]
        if key not in self.context.inputs or not isinstance(typed, Table):
            raise Inexact
        if key not in self._resolved:
            self._resolved[key] = table(typed, Scope(self.context, typed.book, gm=typed.gm))
        return self._resolved[key]


class Lookups(Outcomes):
    def __init__(self, tables: LookupTables, given: Mapping[str, Outcome]) -> None:
        super().__init__(tables.context.index.things, given)
        self.tables = tables

    def one(self, expr: Expr) -> Outcome:
        outcome, *others = self.of(expr)
        if others:
            raise Inexact
        return outcome

    def of(self, expr: Expr) -> Odds:
        counts = isinstance(expr, Convert) and expr.to in ("number", "numbers")
        match expr.operand if isinstance(expr, Convert) and counts else expr:
            case Get(Call() as call, column):
                return certain(self._value(call, column, counts))
            case Call() as call:
                return certain(self._value(call, "", counts))
        return super().of(expr)

    def _value(self, call: Call, column: str, counts: bool) -> Outcome:
        """Dice that are counted with give their average."""
        found = self.tables.get(call.name)
        given = {name: self.one(value) for name, value in call.settings}
        inner = Lookups(self.tables, given)
        for each in found.inputs:
            if given.get(each.id) is None and each.default:
                given[each.id] = inner.one(each.default.expr)
        assert found.lookup
        value = given["roll"] if "roll" in given else inner.one(found.lookup.expr)
        if value is None:
            raise Missing
        row, past = _row(found, value, as_number(given.get("modifier")))
        ids = [*map(slug, found.columns)]
        place = ids.index(column) if column in ids else 0 if len(ids) < 2 else None
        if found.column_by and not column:
            place = result_column(found, inner.one(found.column_by.expr))
        if place is None:
            raise Mistake("wrong-type", f'name one column of "{found.name}", after a dot')
        cell = found.rows[row].cells[place]
        if cell.value is None or not (counts or isinstance(cell.value, Number)):
            if "{" in cell.typed or "[[" in cell.typed:
                raise Inexact
            return (0 if counts else None) if cell.typed in BLANKS else public_words(cell)
        steps = ceil(past / found.beyond.each) if found.beyond and past > 0 else 0
        growth = _amount(found.beyond.row.cells[place]) if found.beyond else 0
        return _amount(cell) + steps * growth


def _amount(cell: Cell) -> Fraction:
    return mean(cell.value) if cell.value else Fraction(0)


def _row(found: Table, value: Outcome, modifier: int | Fraction) -> tuple[int, float]:
    """Its number, and how far the value lies above the last row."""
    if not isinstance(value, int | Fraction):
        for number, row in enumerate(found.rows):
            if same(value, row.label):
                return number, 0
    elif spans := bands(found, 0):
        total = floor(value + modifier)
        for low, high, number in open_bands(found, 0):
            if low <= total <= high:
                return number, total - spans[-1][1]
    raise Mistake("wrong-type", f'"{found.name}" has no row for {shown(value)}')
