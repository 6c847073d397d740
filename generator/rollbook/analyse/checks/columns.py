"""Every choice of an input must have its column, and its row in a lookup."""

from rollbook.analyse.facts import Facts
from rollbook.analyse.odds.cases import cases, completions
from rollbook.lang.distribution import Inexact
from rollbook.lang.values import Outcome, same, shown
from rollbook.model.things import Entry, Table
from rollbook.problems import Mistake, Problems
from rollbook.resolve.cells import result_column
from rollbook.resolve.contents import names_in
from rollbook.resolve.outcomes import Outcomes


def check(facts: Facts, problems: Problems) -> None:
    project = facts.project
    for table in project.tables.values():
        for formula, what in ((table.column_by, "column"), (table.lookup, "row")):
            if not formula or not table.rows or formula.failed:
                continue
            try:
                values = {
                    value: None
                    for case in cases(project, table, names_in(formula))
                    for _, given in completions(project, table, case.given)
                    for value in Outcomes(project.things, given).of(formula.expr)
                }
            except (Inexact, Mistake):
                continue
            for value in values:
                # Only a later book can give its own entries a place here.
                later = isinstance(value, Entry) and value.book != table.book
                if not later and not _has(table, what, value):
                    message = f'"{table.name}" has no {what} for {shown(value)}'
                    problems.error("range-gap", message, formula.at)


def _has(table: Table, what: str, value: Outcome) -> bool:
    if what == "column":
        return result_column(table, value) is not None
    wordy = isinstance(value, Entry) or (
        isinstance(value, str) and not value.lstrip("+-")[:1].isdigit()
    )
    return any(same(value, row.label) or (row.ranges and not wordy) for row in table.rows)
