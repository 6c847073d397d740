"""Resolves a table, and gives every kind of row list its ranges."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import accumulate
from math import lcm

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.dice import flat_die
from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import Exact
from rollbook.lang.expression import Dice, Name, Number, is_plain, number
from rollbook.lang.markup import Formula, Link, Query
from rollbook.lang.ranges import Span, show_spans, spans_of
from rollbook.model.things import SIZE, Cell, Row, Table
from rollbook.problems import Mistake, Place
from rollbook.resolve.expressions import optional
from rollbook.resolve.queries import needs_inputs, query
from rollbook.resolve.scope import Scope, input_type
from rollbook.resolve.text import cell, text


def table(typed: Table, outer: Scope) -> Table:
    inputs = outer.context.inputs[typed.key]
    scope = outer.having({given.id: input_type(given) for given in inputs})
    if typed.every and needs_inputs(typed.every, scope):
        typed = _picking(typed, typed.every, scope)
    every = typed.every and query(typed.every, outer, extensions=False)
    rows = [_row(row, scope) for row in typed.rows]
    for key in every.keys if every else ():
        entry = outer.context.index.things[key]
        rows.append(Row((Cell((Link(entry.id, typed.at, key=key),), entry.name),), typed.at))
    if every and every.kinds and not rows:
        outer.context.problems.error("bad-table", "no entry matches these rows", every.at)
    party, times = "", typed.times
    if times and any(given.id == times.source + SIZE and not given.label for given in inputs):
        party, times = times.source, replace(times, source=times.source + SIZE)
    resolved = replace(
        typed,
        rows=tuple(rows),
        beyond=typed.beyond and replace(typed.beyond, row=_row(typed.beyond.row, scope)),
        every=every,
        inputs=inputs,
        roll=optional(typed.roll, scope, "number"),
        lookup=optional(typed.lookup, scope),
        ranges_by=optional(typed.ranges_by, scope),
        column_by=optional(typed.column_by, scope),
        times=optional(times, scope, "number"),
        party=party,
        chance=optional(typed.chance, scope, "yes/no"),
        otherwise=text(typed.otherwise, scope),
        plus=text(typed.plus, scope),
        missing=text(typed.missing, outer),
    )
    if (by := resolved.ranges_by) and not by.failed and not isinstance(by.expr, Name):
        message = "`ranges-by` names an input that has choices"
        outer.context.problems.error("bad-table", message, by.at)
    return resolved


def _picking(table: Table, every: Query, scope: Scope) -> Table:
    """Which entries it has rests on its inputs, so its one row picks among them."""
    if table.roll or table.deck or table.duplicates != "allow":
        message = "rows that rest on inputs take no `roll`, `deck` or `duplicates`"
        hint = f"for 3 different ones, write the row {{pick({every.source}, 3)}}"
        scope.context.problems.error("bad-table", message, every.at, hint)
    pick = Formula(f"pick({every.source})", every.at)
    rows = (Row((Cell((pick,), ""),), every.at),)
    return replace(table, every=None, rows=rows, roll=None, deck=False, duplicates="allow")


def _row(row: Row, scope: Scope) -> Row:
    cells = tuple(cell(part, scope) for part in row.cells)
    chance = optional(row.chance, scope, "yes/no")
    return Row(cells, row.at, row.label, row.ranges, row.weight, chance, row.once, row.heading)


def with_ranges(table: Table) -> Table:
    """A list of rows takes the totals of its dice in order, or gets a die that fits its weights."""
    if table.separate_columns:
        _check_separate(table)
    listed = [row for row in table.rows if not row.label]
    if not listed:
        if any(row.ranges for row in table.rows) and not (table.roll or table.lookup):
            tops = [
                span.high or span.low or 1 for row in table.rows for r in row.ranges for span in r
            ]
            raise Mistake(
                "missing-key", "rows with ranges need dice", f"add `roll: d{max(tops, default=6)}`"
            )
        if any((row.weight and not table.extends) or row.chance for row in table.rows):
            raise Mistake("bad-table", "a row with a range has no `weight` or `chance`")
        return table
    if table.lookup or len(listed) < len(table.rows):
        raise Mistake("bad-table", "each row of this table needs a range or word before it")
    if any(row.chance for row in listed):
        if table.roll or table.deck or not all(row.chance and not row.once for row in listed):
            hint = "give each row a `chance`, and the table no `roll`, `deck` or `once`"
            raise Mistake("bad-table", "only some of this table goes by independent chances", hint)
        return table
    if table.roll:
        return table if table.roll.failed else _in_order(table, table.roll)
    sizes = _whole_weights(listed)
    rows = tuple(numbered(listed, sizes, 0))
    return replace(table, rows=rows, roll=one_die(sum(sizes), table.at))


def _check_separate(table: Table) -> None:
    clashes = {
        "fewer than two `columns`": len(table.columns) < 2,
        "a `lookup` or `column-by`": table.lookup or table.column_by,
        "rows that stay drawn": table.draws_down,
        "rows with their own `chance`": table.goes_by_chances,
        "an input called column": any(given.id == "column" for given in table.inputs),
    }
    for what, present in clashes.items():
        if present:
            raise Mistake("bad-table", f"a table with `separate-columns` cannot have {what}")


def weight(row: Row) -> Fraction:
    value = row.weight.value if row.weight else number(1)
    if not isinstance(value, Number) or value.value <= 0:
        raise Mistake("wrong-type", f"the weight on line {row.at.line + 1} is no number above 0")
    return value.value


def _whole_weights(rows: Iterable[Row]) -> list[int]:
    shares = [weight(row) for row in rows]
    scale = lcm(*(share.denominator for share in shares))
    return [int(share * scale) for share in shares]


def numbered(rows: list[Row], sizes: list[int], after: int) -> list[Row]:
    spans = (
        Span(after + end - size + 1, after + end)
        for end, size in zip(accumulate(sizes), sizes, strict=True)
    )
    return [
        replace(row, label=str(span), ranges=((span,),))
        for row, span in zip(rows, spans, strict=True)
    ]


def one_die(sides: int, at: Place) -> Formula:
    if sides > limits.SIDES:
        raise Mistake(
            "too-large", f"weights can add up to {limits.SIDES:,}, once they are made whole"
        )
    return Formula(flat_die(sides), at, Dice(number(1), number(sides)))


def _in_order(table: Table, roll: Formula) -> Table:
    try:
        totals = sorted(Exact({}).totals(roll.expr)) if is_plain(roll.expr) else []
    except Inexact:
        totals = []
    sizes = _whole_weights(table.rows)
    if len(totals) != sum(sizes):
        message = (
            f'"{table.name}" has {sum(sizes)} rows for the {len(totals)} totals of {roll.source}'
        )
        raise Mistake("range-gap", message, "give each row its range, or leave `roll` out")
    rows = []
    for row, end, size in zip(table.rows, accumulate(sizes), sizes, strict=True):
        spans = spans_of(totals[end - size : end])
        rows.append(replace(row, label=show_spans(spans), ranges=(spans,)))
    return replace(table, rows=tuple(rows))
