"""A project's odds: exact where they can be, and otherwise estimated by rolling."""

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any

from rollbook.analyse.odds.cases import Case, Chance, cases, completions
from rollbook.analyse.odds.circles import solve_circle
from rollbook.analyse.odds.decks import Decks
from rollbook.analyse.odds.endings import Visits, deck_visits
from rollbook.analyse.odds.planner import Planner
from rollbook.analyse.odds.plans import Plan, Roll
from rollbook.analyse.odds.rows import row_odds
from rollbook.analyse.odds.survey import Survey
from rollbook.analyse.odds.yields import Hits, hits
from rollbook.lang.distribution import Inexact
from rollbook.model.project import Project
from rollbook.model.things import Table
from rollbook.problems import Mistake, Refusal
from rollbook.program.host import Engine
from rollbook.program.nodes import Program
from rollbook.resolve.contents import names_in
from rollbook.resolve.graph import components

# Rolls for an estimate: fewer where each is large.
_SAMPLES = 2000
# Rolls to see that a table without a plan can be rolled at all.
_TRIALS = 3


class Odds:
    def __init__(self, project: Project, program: Program) -> None:
        self.project, self.program = project, program
        self._engine = Engine(program.node)
        self._hits: dict[Roll, Hits] = {}
        self._inexact: set[Roll] = set()
        self._visits: dict[Roll, Visits] = {}
        self._decks = Decks(self._hits, self._visits)

    def rolls(self, key: str) -> list[str]:
        return self.program.uses(key)[0]

    @cached_property
    def groups(self) -> list[list[str]]:
        """Tables and procedures that call each other, each group after those that it calls."""
        return list(components((thing.key for thing in self.project.rollables), self.rolls))

    def loops(self, group: list[str]) -> bool:
        return len(group) > 1 or group[0] in self.rolls(group[0])

    @cached_property
    def survey(self) -> Survey:
        matters: set[str] = set()
        for group in self.groups:
            uses = [self.program.uses(key) for key in group]
            if self.loops(group) or any(
                entries or matters.intersection(rolls) for rolls, entries, _ in uses
            ):
                matters.update(group)
        return Survey(Planner(self.project, matters))

    @cached_property
    def _has_decks(self) -> bool:
        return any(table.draws_down for table in self.project.tables.values())

    def row_cases(self, table: Table) -> list[Case]:
        """The choices of input that change the odds of the rows."""
        chances = (row.chance for row in table.rows)
        return cases(self.project, table, names_in(table.roll, table.ranges_by, *chances))

    def rows(self, table: Table, case: Case, modifier: int = 0) -> list[Chance]:
        try:
            ways = [
                (weight, row_odds(self.project, table, given, modifier=modifier))
                for weight, given in completions(self.project, table, case.given)
            ]
        except Inexact:
            sample = self._sample(table, case, {"times": 1, "modifier": modifier})
            counted = dict(sample["rows"])
            rolled = sample["count"] if table.goes_by_chances else sum(counted.values())
            return [Chance(counted.get(n, 0) / (rolled or 1), True) for n in range(len(table.rows))]
        if len(ways) == 1:
            return [Chance(chance) for chance in ways[0][1]]
        rows = range(len(table.rows))
        return [Chance(sum((w * odds[n] for w, odds in ways), Fraction(0))) for n in rows]

    def try_out(self, table: Table, may_roll: bool) -> None:
        """Meets the table's mistakes and loops, without working out any odds."""
        if table.key in self.survey.planner.matters:
            for case in cases(self.project, table):
                planned = self.survey.is_planned(Roll(table.key, tuple(case.given.items())))
                if not planned and may_roll and not self.survey.endless:
                    self._sample(table, case, {}, _TRIALS)

    def entries(self, table: Table, case: Case, **settings: Any) -> dict[str, Chance]:
        """The chance of at least one of each entry that the table can yield."""
        if table.key not in self.survey.planner.matters:
            return {}
        roll = Roll(table.key, tuple((case.given | settings).items()))
        if self.survey.is_planned(roll) and self._solve(roll):
            return {key: Chance(hit) for key, hit in self._hits[roll].items() if hit}
        if self.survey.endless:
            return {}
        sample = self._sample(table, case, settings)
        return {key: Chance(count / sample["count"], True) for key, count in sample["entries"]}

    def _sample(
        self, table: Table, case: Case, settings: dict[str, Any], count: int = _SAMPLES
    ) -> Any:
        request = {"target": table.key, "typed": case.typed, "inputs": settings}
        try:
            return self._engine.ask("sample", **request, seed="odds", count=count, sure=_TRIALS)
        except Refusal as refusal:
            raise Mistake("too-large", f'"{table.name}" cannot be rolled: {refusal}') from None

    def _unsolved(self, roll: Roll) -> list[Roll]:
        return [
            r for r in self.survey.below[roll] if r not in self._hits and r not in self._inexact
        ]

    def _solve(self, start: Roll) -> bool:
        """False if its odds have to be estimated."""
        if start not in self._hits and start not in self._inexact:
            for group in components([start], self._unsolved):
                try:
                    self._solve_group(group)
                except Inexact:
                    self._inexact.update(group)
        return start in self._hits

    def _solve_group(self, group: list[Roll]) -> None:
        if not all(self._inexact.isdisjoint(self.survey.below[roll]) for roll in group):
            raise Inexact
        roll, plans, loops = group[0], self.survey.plans_of(group), self.survey.loops(group)
        twice = self._has_decks and self._draws_twice(plans, loops)
        if not loops and self._visits.get(roll, Visits()).decks:
            with suppress(Inexact):
                self._decks.note(roll, plans[roll])
        if twice:
            self._hits[roll] = self._decks.hits(roll)
        elif loops:
            solve_circle(plans, self._hits)
        else:
            self._hits[roll] = hits(plans[roll], self._hits)

    def _draws_twice(self, plans: dict[Roll, Plan], loops: bool) -> bool:
        """Whether one roll can go to the same deck in two places."""
        while True:
            before = [self._visits.get(roll) for roll in plans]
            for roll, plan in plans.items():
                self._visits[roll] = deck_visits(plan, self._visits)
                if self._visits[roll].twice:
                    return True
            if not loops or before == [self._visits[roll] for roll in plans]:
                return False
