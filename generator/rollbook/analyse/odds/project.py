"""A project's odds: exact where they can be, and otherwise estimated by rolling."""

from collections import Counter
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rollbook import limits
from rollbook.analyse.odds.cases import Case, Chance, cases, completions
from rollbook.analyse.odds.endings import deck_visits, surely_ends
from rollbook.analyse.odds.planner import Planner
from rollbook.analyse.odds.plans import Plan, Roll, sub_rolls
from rollbook.analyse.odds.rows import row_odds
from rollbook.analyse.odds.yields import Hits, hits, solve_cycle
from rollbook.lang.distribution import Inexact
from rollbook.model.project import Project
from rollbook.model.things import Table
from rollbook.problems import Mistake, Refusal
from rollbook.program.nodes import Program
from rollbook.resolve.contents import names_in
from rollbook.resolve.graph import components, reachable

if TYPE_CHECKING:
    from rollbook.program.host import Engine

# Rolls for an estimate: fewer where each is large.
_SAMPLES = 2000
_MOST_ROLLS = 20 * limits.INPUT_CHOICES


class Odds:
    def __init__(self, project: Project, program: Program) -> None:
        self.project, self.program = project, program
        # Groups of tables whose rolling may never end, as far as they have been met.
        self.endless: list[list[str]] = []
        self.may_roll = True
        self._plans: dict[Roll, Plan | None] = {}
        self._hits: dict[Roll, Hits] = {}
        self._decks: dict[Roll, Counter[str]] = {}
        self._inexact: set[Roll] = set()

    def rolls(self, key: str) -> list[str]:
        return self.program.uses(key)[0]

    @cached_property
    def groups(self) -> list[list[str]]:
        """Tables and procedures that call each other, each group after those that it calls."""
        return list(components((thing.key for thing in self.project.rollables), self.rolls))

    def loops(self, group: list[str]) -> bool:
        return len(group) > 1 or group[0] in self.rolls(group[0])

    @cached_property
    def _planner(self) -> Planner:
        matters: set[str] = set()
        for group in self.groups:
            uses = [self.program.uses(key) for key in group]
            if self.loops(group) or any(
                entries or matters.intersection(rolls) for rolls, entries, _ in uses
            ):
                matters.update(group)
        return Planner(self.project, matters)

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

    def entries(self, table: Table, case: Case, **settings: Any) -> dict[str, Chance]:
        """The chance of at least one of each entry that the table can yield."""
        if table.key not in self._planner.matters:
            return {}
        roll = Roll(table.key, tuple((case.given | settings).items()))
        self._solve(roll)
        if roll not in self._inexact:
            return {key: Chance(hit) for key, hit in self._hits[roll].items() if hit}
        if self.endless or not self.may_roll:
            return {}
        sample = self._sample(table, case, settings)
        return {key: Chance(count / sample["count"], True) for key, count in sample["entries"]}

    def _sample(self, table: Table, case: Case, settings: dict[str, Any]) -> Any:
        try:
            return self._engine.ask(
                "sample",
                target=table.key,
                typed=case.typed,
                inputs=settings,
                seed="odds",
                count=_SAMPLES,
            )
        except Refusal as refusal:
            raise Mistake("too-large", f'"{table.name}" cannot be rolled: {refusal}') from None

    @cached_property
    def _engine(self) -> "Engine":
        from rollbook.program.host import Engine

        return Engine(self.program.node)

    def _after(self, roll: Roll) -> list[Roll]:
        """The rolls that it leads to and that are not worked out yet."""
        if roll not in self._plans:
            try:
                self._plans[roll] = self._planner.roll(roll)
            except Inexact:
                self._plans[roll] = None
        plan = self._plans[roll]
        return [r for r in sub_rolls(plan) if not self._settled(r)] if plan else []

    def _settled(self, roll: Roll) -> bool:
        return roll in self._hits or roll in self._inexact

    def _solve(self, start: Roll) -> None:
        if self._settled(start):
            return
        # Inputs that change with each call can make endlessly many different rolls.
        if any(count > _MOST_ROLLS for count, _ in enumerate(reachable([start], self._after))):
            self._inexact.add(start)
            return
        for group in components([start], self._after):
            try:
                self._solve_group(group)
            except Inexact:
                self._inexact.update(group)

    def _solve_group(self, group: list[Roll]) -> None:
        plans = {roll: plan for roll in group if (plan := self._plans[roll])}
        below = {roll for plan in plans.values() for roll in sub_rolls(plan)}
        loops = not below.isdisjoint(group)
        if loops and not surely_ends(plans):
            self.endless.append([*dict.fromkeys(roll.key for roll in group)])
            raise Inexact
        if len(plans) < len(group) or not below.isdisjoint(self._inexact):
            raise Inexact
        if self._has_decks and self._draws_twice(plans, loops):
            raise Inexact
        if loops:
            solve_cycle(plans, self._hits)
        else:
            self._hits[group[0]] = hits(plans[group[0]], self._hits)

    def _draws_twice(self, plans: dict[Roll, Plan], loops: bool) -> bool:
        """Rolls on one deck are not independent, so its odds are exact only if it is drawn once."""
        for _ in range(len(plans) * 2 + 1 if loops else 1):
            self._decks |= {roll: deck_visits(plan, self._decks) for roll, plan in plans.items()}
            if any(2 in self._decks[roll].values() for roll in plans):
                return True
            if not any(self._decks[roll] for roll in plans):
                break
        return False
