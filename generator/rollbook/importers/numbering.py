"""Reads a table's column of ranges: repairs dates, finds gaps and overlaps, and infers the dice."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from rollbook.importers import dates, dice
from rollbook.importers.draft import Draft, Row, Table, quoted
from rollbook.lang.ranges import DASHES, Span, parse_range
from rollbook.problems import Refusal


def spelled(text: str) -> str:
    """One spelling for `1 – 2`, `1-2.` and the `3.0` that data tools make of a 3."""
    text = " ".join(text.translate(DASHES).split()).removeprefix("'")
    text = re.sub(r"^(-?\d+)\.0$", r"\1", text).rstrip(".:)")
    return re.sub(r"(?<=\d) ?(-|,) ?(?=[-\d])", r"\1", text)


def is_range(text: str) -> bool:
    return start(text) is not None


def start(text: str) -> int | None:
    """Where a range begins, also one that was turned into a date."""
    if len(text) > 200:
        return None
    if readings := dates.readings(text):
        return min(readings)[0]
    spans = parse_range(spelled(text))
    return (spans[0].low or 0) if spans else None


def settle(table: Table, draft: Draft) -> Table:
    """The table with sound ranges and its dice, or a refusal that names the row at fault."""
    rows = _repair(table.rows, draft)
    spans = sorted(
        ((span, row) for row in rows for span in parse_range(row.range) or ()),
        key=lambda pair: pair[0].ends[0],
    )
    inferred = dice.from_ranges([span for span, _ in spans])
    roll = table.roll or inferred
    if not table.roll and table.lookup and (not inferred or _is_open(spans)):
        return replace(table, rows=rows)
    digits = roll in ("d66", "d666")
    for (before, above), (span, row) in pairwise(spans):
        if before.high is None or span.low is None or span.low <= before.high:
            raise Refusal(
                f"{row.place}: the range {row.range} overlaps {above.range} ({above.place})."
            )
        if span.low > before.high + 1 and not digits:
            raise Refusal(
                f"{row.place}: no row covers {Span(before.high + 1, span.low - 1)}, "
                f"between {above.range} and {row.range}."
            )
    if not roll:
        raise Refusal(
            f"{table.place}: no usual dice give totals from {spans[0][1].range} to "
            f"{spans[-1][1].range}. Put the dice above the ranges, or give --roll."
        )
    if not table.roll:
        draft.guesses.append(f"{table.place}: {quoted(table.name)} is taken to be rolled on {roll}")
    return replace(table, rows=rows, roll=roll, lookup="")


def _is_open(spans: Sequence[tuple[Span, Row]]) -> bool:
    return any(None in span for span, _ in spans)


def _repair(rows: Sequence[Row], draft: Draft) -> tuple[Row, ...]:
    repaired: list[Row] = []
    last: int | None = None
    for index, row in enumerate(rows):
        text = spelled(row.range)
        readings = dates.readings(row.range)
        if readings and not (text.isdigit() and last == int(text) - 1):
            text = _undate(row, readings, last, rows[index + 1] if index + 1 < len(rows) else None)
            draft.guesses.append(f"{row.place}: the date {row.range} is read as the range {text}")
        elif text == "0" and last in (9, 99):
            text = "10" if last == 9 else "00"
        elif text == "00" and index == 0:
            text = "0" if len(rows) > 1 and start(rows[-1].range) != 1 else text
        spans = parse_range(text) if len(text) <= 200 else None
        if not spans:
            found = f"{quoted(row.range)} is not a range" if text else "the row has no range"
            raise Refusal(f"{row.place}: {found}. Write one such as 7, 2-5 or 11+.")
        last = spans[-1].high
        repaired.append(replace(row, range=text))
    return tuple(repaired)


def _undate(row: Row, readings: set[tuple[int, int]], last: int | None, below: Row | None) -> str:
    """The one reading of the date that fits between its neighbours."""
    fits = {pair for pair in readings if last is None or pair[0] == last + 1}
    if below:
        starts = {start(below.range), *(low for low, _ in dates.readings(below.range))}
        fits = {pair for pair in fits if pair[1] + 1 in starts}
    if len(fits) != 1:
        guesses = " or ".join(f"{low}-{high}" for low, high in sorted(readings))
        raise Refusal(
            f"{row.place}: {row.range} looks like a range that the spreadsheet turned into a date "
            f"({guesses}?), and the rows around it do not settle which. "
            "Format the column as text and type the range again."
        )
    return str(Span(*fits.pop()))
