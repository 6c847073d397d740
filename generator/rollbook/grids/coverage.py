"""Ranges must cover each total once."""

from collections.abc import Sequence
from itertools import pairwise

from rollbook.grids.numbering import parts
from rollbook.grids.table import Fault, Row
from rollbook.grids.totals import totals, within
from rollbook.lang.ranges import Span, show_spans, spans_of


def verify(rows: Sequence[Row], roll: str, is_modified: bool = False) -> None:
    """A modifier can lead to any total, and a lookup (with no `roll`) can be given any."""
    rolled = totals(roll) if roll else ()
    labels = [parts(row.range) for row in rows]
    for choice in range(len(labels[0])):
        ranges = [
            (span, row) for row, own in zip(rows, labels, strict=True) for span in own[choice]
        ]
        ranges.sort(key=lambda pair: pair[0].ends)
        _between(ranges, () if is_modified else rolled)
        if rolled and not is_modified:
            _ends(ranges, roll, rolled)


def _between(ranges: list[tuple[Span, Row]], rolled: Sequence[int]) -> None:
    for (before, above), (span, row) in pairwise(ranges):
        if before.high is None or span.low is None or span.low <= before.high:
            raise Fault(row.place, f"the range {row.range} overlaps {above.range}")
        gap = Span(before.high + 1, span.low - 1)
        if span.low > before.high + 1 and (not rolled or within(gap, rolled)):
            raise Fault(row.place, f"no row covers {gap}, between {above.range} and {row.range}")


def _ends(ranges: list[tuple[Span, Row]], roll: str, rolled: Sequence[int]) -> None:
    reached = {id(row) for span, row in ranges if within(span, rolled)}
    for _, row in ranges:
        if id(row) not in reached:
            raise Fault(row.place, f"{roll} can never come to {row.range}")
    (first, top), (last, bottom) = ranges[0], ranges[-1]
    below = () if first.low is None else within(Span(None, first.low - 1), rolled)
    above = () if last.high is None else within(Span(last.high + 1, None), rolled)
    for missed, row in ((below, top), (above, bottom)):
        if missed:
            raise Fault(row.place, f"no row covers {show_spans(spans_of(missed)[:5])} on {roll}")
