"""A table that extends another: the other's rows, with its own added or put in their place."""

from bisect import bisect_right
from math import inf

from msgspec.structs import replace

from rollbook.lang.expression import Dice, Number, number
from rollbook.lang.ranges import Span, show_columns
from rollbook.model.things import Row, Table
from rollbook.problems import Mistake
from rollbook.resolve.tables import numbered, one_die, weight


def extend(base: Table, own: Table) -> Table:
    """`base` has its ranges already."""
    if base.missing:
        return own
    if len(own.columns) != len(base.columns) and own.rows:
        listed = ", ".join(base.columns) or "none"
        raise Mistake("bad-table", f'it needs the same `columns` as "{base.name}": {listed}')
    merged = replace(
        own,
        columns=base.columns,
        lookup=own.lookup or base.lookup,
        beyond=own.beyond or base.beyond,
        ranges_by=own.ranges_by or base.ranges_by,
        column_by=own.column_by or base.column_by,
        separate_columns=own.separate_columns or base.separate_columns,
        times=own.times or base.times,
        party=own.party if own.times else base.party,
        duplicates=base.duplicates if own.duplicates == "allow" else own.duplicates,
        deck=own.deck or base.deck,
        chance=own.chance or base.chance,
        otherwise=own.otherwise or base.otherwise,
        plus=own.plus or base.plus,
    )
    if own.every:
        return merged
    if all(row.label for row in own.rows):
        return replace(merged, roll=own.roll or base.roll, rows=_overlaid(base.rows, own.rows))
    if not base.roll:
        return replace(merged, rows=base.rows + own.rows)
    die = base.roll.expr
    if not (
        isinstance(die, Dice)
        and isinstance(die.sides, Number)
        and die == Dice(number(1), die.sides)
    ):
        hint = "give the new rows ranges, and the table its `roll`"
        raise Mistake("bad-table", f'"{base.name}" is not rolled with one plain die', hint)
    sides, sizes = int(die.sides.value), _sizes(base, own)
    rows = _overlaid(base.rows, tuple(numbered(list(own.rows), sizes, sides)))
    return replace(merged, rows=rows, roll=own.roll or one_die(sides + sum(sizes), own.at))


def _sizes(base: Table, own: Table) -> list[int]:
    """How many totals each new row takes. A weight counts for as many as it does in the base."""
    weighed = next((row for row in base.rows if row.weight), None)
    totals = (
        sum(high - low + 1 for low, high in (s.ends for s in weighed.ranges[0])) if weighed else 1
    )
    scale = int(totals) / weight(weighed) if weighed else 1
    sizes = [weight(row) * scale for row in own.rows]
    if any(size.denominator > 1 for size in sizes):
        hint = f"use a multiple of {float(1 / scale):g}"
        raise Mistake("bad-table", f'a weight here is finer than the die of "{base.name}"', hint)
    return [int(size) for size in sizes]


def _overlaid(base: tuple[Row, ...], own: tuple[Row, ...]) -> tuple[Row, ...]:
    words = {row.label.lower(): row for row in own if not row.ranges}
    columns = range(max((len(row.ranges) for row in base), default=0))
    covers = [row.ranges for row in own if len(row.ranges) == len(columns)]
    cuts = [sorted((span for cover in covers for span in cover[n]), key=_low) for n in columns]
    kept = []
    for row in base:
        ranges = tuple(map(_without, row.ranges, cuts))
        if not row.ranges:
            kept.append(words.pop(row.label.lower(), row))
        elif ranges == row.ranges:
            kept.append(row)
        elif any(ranges):
            kept.append(replace(row, ranges=ranges, label=show_columns(ranges)))
    rows = [*kept, *(row for row in own if row.ranges), *words.values()]
    return tuple(sorted(rows, key=_start))


def _start(row: Row) -> float:
    return next((_low(span) for spans in row.ranges for span in spans), -inf)


def _low(span: Span) -> float:
    return span.ends[0]


def _without(spans: tuple[Span, ...], cuts: list[Span]) -> tuple[Span, ...]:
    """The cuts are in rising order."""
    top = max((span.ends[1] for span in spans), default=-inf)
    first = bisect_right(cuts, min(map(_low, spans), default=inf), key=_low) - 1
    for cut in cuts[max(0, first) : bisect_right(cuts, top, key=_low)]:
        parts = []
        for low, high in spans:
            if cut.low is not None and (low is None or low < cut.low):
                parts.append(Span(low, cut.low - 1 if high is None else min(high, cut.low - 1)))
            if cut.high is not None and (high is None or high > cut.high):
                parts.append(Span(cut.high + 1 if low is None else max(low, cut.high + 1), high))
        spans = tuple(parts)
    return spans
