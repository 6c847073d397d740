"""Ranges must cover each total of the dice once, and the dice must reach each row."""

from collections import Counter
from itertools import pairwise
from math import inf

from rollbook.analyse.facts import Facts
from rollbook.analyse.odds.cases import Case, completions
from rollbook.analyse.odds.rows import Totals, range_column, totals
from rollbook.lang.distribution import Inexact
from rollbook.lang.markup import Formula
from rollbook.lang.ranges import Span, show_spans, spans_of
from rollbook.model.things import Entry, Table
from rollbook.problems import Mistake, Problems
from rollbook.resolve.cells import Band, bands
from rollbook.resolve.contents import names_in


def check(facts: Facts, problems: Problems) -> None:
    for table in facts.project.tables.values():
        failed = any(formula.failed for formula in (table.roll, table.ranges_by) if formula)
        if failed or not _labelled(table) or not _even(facts, table, problems):
            continue
        for column in range(max(len(row.ranges) for row in table.rows)):
            _overlaps(table, bands(table, column), problems)
        if table.roll and all(row.ranges for row in table.rows):
            try:
                _coverage(facts, table, table.roll, problems)
            except Mistake as mistake:
                problems.add(mistake, table.roll.at)
        elif table.lookup:
            _gaps(table, bands(table, 0), None, "", problems)
            _repeated_words(table, problems)
        elif table.roll:
            word = next(row for row in table.rows if not row.ranges)
            problems.error("bad-range", f'"{word.label}" is no range', word.at)


def _labelled(table: Table) -> bool:
    return bool(table.rows) and all(row.label for row in table.rows)


def _even(facts: Facts, table: Table, problems: Problems) -> bool:
    by = table.ranges_input
    choices = facts.project.choices(by) if by else ("",)
    # Choices that another book adds need no ranges.
    own = [c for c in choices if not isinstance(c, Entry) or c.book == table.book]
    allowed = [len(table.ranges_for)] if table.ranges_for else range(len(own), len(choices) + 1)
    uneven = [row for row in table.rows if row.ranges and len(row.ranges) not in allowed]
    for row in uneven[:1]:
        hint = f"write one for each choice of {by.label}, between bars" if by else "add `ranges-by`"
        problems.error(
            "bad-range", f"this row has {len(row.ranges)} ranges, not {len(own)}", row.at, hint
        )
    return not uneven


def _span(low: float, high: float) -> Span:
    return Span(None if low == -inf else int(low), None if high == inf else int(high))


def _overlaps(table: Table, ordered: list[Band], problems: Problems) -> None:
    reach, holder = -inf, 0
    for position, (low, high, number) in enumerate(ordered):
        if position and low <= reach:
            row, other = table.rows[number], table.rows[holder]
            twice = _span(low, min(high, reach)) if (low, min(high, reach)) != (-inf, inf) else ""
            message = f'"{table.name}" has two rows for {twice}: {other.label} and {row.label}'
            hint = f"did you mean {_span(reach + 1, high)}?" if high > reach else ""
            problems.error(
                "duplicate-key" if row.label == other.label else "range-overlap",
                message,
                row.at,
                hint,
            )
        if high > reach:
            reach, holder = high, number


def _repeated_words(table: Table, problems: Problems) -> None:
    seen: Counter[str] = Counter()
    for row in (row for row in table.rows if not row.ranges):
        seen[row.label.lower()] += 1
        if seen[row.label.lower()] > 1:
            problems.error("duplicate-key", f'"{row.label}" is given twice', row.at)


def _coverage(facts: Facts, table: Table, roll: Formula, problems: Problems) -> None:
    project = facts.project
    # With a number in it, a roll can come to anything, and totals past the ends are meant to.
    free = any(i.type == "number" and i.id in names_in(roll) for i in table.inputs)
    reached: set[int] = set()
    for case in facts.odds.row_cases(table):
        try:
            for _, given in completions(project, table, case.given):
                ordered = bands(table, range_column(project, table, given))
                rolled = None if free else totals(project, roll.expr, given)
                _gaps(table, ordered, rolled, _when(case), problems)
                reached |= {
                    row
                    for low, high, row in ordered
                    if not rolled or rolled.ways_between(low, high)
                }
        except Inexact:
            _gaps(table, bands(table, 0), None, "", problems)
            return
    for number, row in enumerate(table.rows):
        if number not in reached and not table.extends:
            hint = "change the range or the dice, or add a number input to `roll` for a bonus"
            problems.error(
                "unreachable-row", f"{roll.source} can never come to {row.label}", row.at, hint
            )


def _when(case: Case) -> str:
    return f" ({case})" if case.labels else ""


def _gaps(
    table: Table, ordered: list[Band], rolled: Totals | None, when: str, problems: Problems
) -> None:
    """Without totals, only gaps between rows count."""
    if not ordered:
        return
    edges = (
        [(-inf, -inf, ordered[0][2]), *ordered, (inf, inf, ordered[-1][2])] if rolled else ordered
    )
    reach = -inf
    for (start, high, before), (low, end, after) in pairwise(edges):
        reach = max(reach, high)
        if low <= reach + 1:
            continue
        missed = (
            spans_of(rolled.between(reach + 1, low - 1)) if rolled else (_span(reach + 1, low - 1),)
        )
        if missed:
            first, last = missed[0].low or 0, missed[-1].high or 0
            fixed, row = (_span(start, last), before) if low == inf else (_span(first, end), after)
            what = "a roll" if table.roll else "a value"
            message = f'no row of "{table.name}" covers {what} of {show_spans(missed[:5])}{when}'
            problems.error("range-gap", message, table.rows[row].at, f"did you mean {fixed}?")
