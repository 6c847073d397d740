"""A table cannot give more different rows than it has, or be rolled endlessly often."""

from collections.abc import Iterator

from rollbook import limits
from rollbook.analyse.facts import Facts
from rollbook.analyse.odds.cases import Given, cases, completions
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Call, Expr, Words, walk
from rollbook.lang.markup import Link, Repeat
from rollbook.model.things import Table
from rollbook.problems import Mistake, Place, Problems
from rollbook.resolve.contents import formula_of, inventory, names_in
from rollbook.resolve.outcomes import Outcomes

_TOO_OFTEN = f"something can be rolled at most {limits.REPEATS:,} times"


def check(facts: Facts, problems: Problems) -> None:
    project = facts.project
    for table in project.tables.values():
        if table.times:
            most = max(_counts(facts, table, table.times.expr), default=0)
            _compare(table, most, table.duplicates, table.times.at, problems)
    for thing in project.things.values():
        for piece in inventory(thing).read + inventory(thing).rollable:
            if isinstance(piece, Link) or not (formula := formula_of(piece)):
                continue
            if isinstance(piece, Repeat) and _most(facts, formula.expr, {}) > limits.REPEATS:
                problems.error("too-large", _TOO_OFTEN, formula.at)
            for call in (part for part in walk(formula.expr) if isinstance(part, Call)):
                settings, called = dict(call.settings), project.tables.get(call.name)
                if called and "times" in settings:
                    rule = settings.get("duplicates")
                    duplicates = rule.value if isinstance(rule, Words) else called.duplicates
                    _compare(
                        called,
                        _most(facts, settings["times"], {}),
                        duplicates,
                        formula.at,
                        problems,
                    )


def _counts(facts: Facts, table: Table, times: Expr) -> Iterator[int]:
    try:
        for case in cases(facts.project, table, names_in(table.times)):
            for _, given in completions(facts.project, table, case.given):
                yield _most(facts, times, given)
    except (Inexact, Mistake):
        return


def _most(facts: Facts, times: Expr, given: Given) -> int:
    """0 where it is known only at the gaming table."""
    try:
        return max(Outcomes(facts.project.things, given).totals(times))
    except (Inexact, Mistake):
        return 0


def _compare(table: Table, most: int, duplicates: str, at: Place, problems: Problems) -> None:
    once = [row.once for row in table.rows]
    unique = table.deck or (all(once) if any(once) else duplicates != "allow")
    if most > limits.REPEATS:
        problems.error("too-large", _TOO_OFTEN, at)
    elif unique and most > len(table.rows) > 0:
        message = (
            f'"{table.name}" has {len(table.rows)} rows, so it cannot give {most} different results'
        )
        problems.error("impossible-draw", message, at, "roll it less often, or allow duplicates")
