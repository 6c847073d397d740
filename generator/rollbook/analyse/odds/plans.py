"""A roll on a table as a tree of chances, with its sub-tables left as references."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, prod
from typing import NamedTuple

from rollbook import limits
from rollbook.analyse.odds.cases import Given, completions
from rollbook.analyse.odds.rows import Totals, range_column, result_column, row_odds, totals
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Call, Expr, Get, Number, Op, walk
from rollbook.lang.markup import Branch, Formula, Link, Passage, Repeat, Show, Text
from rollbook.model.project import Project
from rollbook.model.things import Cell, Entry, Row, Table
from rollbook.resolve.outcomes import Outcome, Outcomes, as_number, together


class Roll(NamedTuple):
    """One roll on a table, with the values of all that it is given."""

    key: str
    given: tuple[tuple[str, Outcome], ...] = ()
    dice: Totals | None = None
    # A row named by its number is included, whether or not it is drawn.
    named: bool = False


@dataclass(frozen=True, slots=True)
class Yield:
    key: str


@dataclass(frozen=True, slots=True)
class All:
    """Each of these happens, independently."""

    parts: tuple["Plan", ...]


@dataclass(frozen=True, slots=True)
class OneOf:
    """At most one of these happens."""

    options: tuple[tuple[Fraction, "Plan"], ...]


@dataclass(frozen=True, slots=True)
class Times:
    count: int
    plan: "Plan"


@dataclass(frozen=True, slots=True)
class Draw:
    """Several rows, of which the `unique` ones come up at most once."""

    count: int
    odds: tuple[Fraction, ...]
    unique: frozenset[int]
    # The rows that a duplicate can step down to. Without any, it is rerolled.
    step_down: tuple[int, ...]
    rows: tuple["Plan", ...]


@dataclass(frozen=True, slots=True)
class Spent:
    """A row that stays drawn from the deck of table `key`."""

    key: str
    plan: "Plan"


Plan = Roll | Yield | All | OneOf | Times | Draw | Spent
NOTHING = All(())


def _all(parts: list[Plan]) -> Plan:
    parts = [part for part in parts if part is not NOTHING]
    return All(tuple(parts)) if len(parts) > 1 else parts[0] if parts else NOTHING


def _one_of(options: list[tuple[Fraction, Plan]]) -> Plan:
    options = [(chance, plan) for chance, plan in options if plan is not NOTHING and chance]
    if len(options) == 1 and options[0][0] == 1:
        return options[0][1]
    return OneOf(tuple(options)) if options else NOTHING


def _times(count: int, plan: Plan) -> Plan:
    return NOTHING if count < 1 or plan is NOTHING else plan if count == 1 else Times(count, plan)


@dataclass(frozen=True)
class Planner:
    """Raises `Inexact` for what rests on more than dice and inputs."""

    project: Project
    # The tables and procedures that can lead to an entry or into a loop. Others count for nothing.
    matters: set[str]

    def roll(self, roll: Roll) -> Plan:
        table, given = self.project.tables[roll.key], dict(roll.given)
        ways = completions(self.project, table, given)
        settings = {name: given.get(name) for name in given.keys() - {i.id for i in table.inputs}}
        return _one_of([(p, self.table(table, roll, inputs, settings)) for p, inputs in ways])

    def table(self, table: Table, roll: Roll, inputs: Given, settings: Given) -> Plan:
        outcomes = Outcomes(self.project.things, inputs)
        modifier = floor(as_number(settings.get("modifier")))
        odds = row_odds(self.project, table, inputs, roll.dice, modifier)
        plus = self.text(table.plus, outcomes)
        duplicates = settings.get("duplicates") or table.duplicates
        column = range_column(self.project, table, inputs)
        stepped = enumerate(table.rows if duplicates == "next" else ())
        below = dict.fromkeys(n for n, row in stepped if row.ranges[column : column + 1] != ((),))
        rows = [
            self.row(table, row, plus, outcomes) if p or n in below else NOTHING
            for n, (row, p) in enumerate(zip(table.rows, odds, strict=True))
        ]
        spent = frozenset(n for n, row in enumerate(table.rows) if table.deck or row.once)
        rows = [
            Spent(table.key, plan) if n in spent and not roll.named else plan
            for n, plan in enumerate(rows)
        ]
        unique = spent or frozenset(range(len(rows)) if duplicates != "allow" else ())
        if table.roll or table.lookup:
            once = _one_of(list(zip(odds, rows, strict=True)))
        else:
            once = _all([_one_of([pair]) for pair in zip(odds, rows, strict=True)])
            unique = frozenset()

        def several(count: int) -> Plan:
            if count > 1 and unique and not roll.named and any(r is not NOTHING for r in rows):
                return Draw(count, tuple(odds), unique, tuple(below), tuple(rows))
            return _times(count, once)

        if settings.get("times") is not None:
            plan = several(floor(as_number(settings["times"])))
        elif table.times:
            plan = _one_of([(p, several(n)) for n, p in outcomes.totals(table.times.expr).items()])
        else:
            plan = once
        if not table.chance:
            return plan
        chance = outcomes.chance(table.chance.expr)
        return _one_of([(chance, plan), (1 - chance, self.text(table.otherwise, outcomes))])

    def row(self, table: Table, row: Row, plus: Plan, outcomes: Outcomes) -> Plan:
        cells = [self.text(cell.text, outcomes) for cell in row.cells]
        if not table.column_by:
            return _all([*cells, plus])
        columns = [
            (p, result_column(table, v)) for v, p in outcomes.of(table.column_by.expr).items()
        ]
        return _all([_one_of([(p, cells[n]) for p, n in columns if n is not None]), plus])

    def text(self, text: Text, outcomes: Outcomes) -> Plan:
        parts: list[Plan] = []
        for piece in text:
            match piece:
                case str():
                    continue
                case (Link() as link) | Show(Link() as link):
                    if not link.mention and isinstance(self.project.things.get(link.key), Entry):
                        parts.append(Yield(link.key))
                case Formula():
                    parts.append(self.expr(piece.expr, outcomes))
                case Branch(test, then, otherwise):
                    branches = self.text(then, outcomes), self.text(otherwise, outcomes)
                    parts.append(self.either(test.expr, *branches, outcomes))
                case Repeat(times, body) if (plan := self.text(body, outcomes)) is not NOTHING:
                    counts = outcomes.totals(times.expr)
                    parts.append(_one_of([(p, _times(n, plan)) for n, p in counts.items()]))
                case Passage(kind, body) if kind != "gm":
                    parts.append(self.text(body, outcomes))
        return _all(parts)

    def either(self, test: Expr, then: Plan, otherwise: Plan, outcomes: Outcomes) -> Plan:
        if then is otherwise is NOTHING and not self.leads_anywhere(test):
            return NOTHING
        chance = outcomes.chance(test)
        return _one_of([(chance, then), (1 - chance, otherwise)])

    def leads_anywhere(self, expr: Expr) -> bool:
        return any(isinstance(p, Call) and p.name in self.matters for p in walk(expr))

    def expr(self, expr: Expr, outcomes: Outcomes) -> Plan:
        match expr:
            case Op("if", (test, then, otherwise)):
                return self.either(
                    test, self.expr(then, outcomes), self.expr(otherwise, outcomes), outcomes
                )
            case Op("known" | "highest") if not self.leads_anywhere(expr):
                return NOTHING
            case Op("shown", (inner,)):
                return self.expr(inner, outcomes)
            case Op(op, args) if op not in ("and", "or"):
                return _all([self.expr(arg, outcomes) for arg in args])
            case Get(target, name) if not any(isinstance(part, Call) for part in walk(target)):
                return _one_of([(p, self.field(e, name)) for e, p in outcomes.of(target).items()])
            case Call(key) if key in self.matters and key in self.project.tables:
                return self.call(expr, outcomes)
        if self.leads_anywhere(expr):
            raise Inexact
        return NOTHING

    def field(self, entry: Outcome, name: str) -> Plan:
        value = entry.values.get(name, ()) if isinstance(entry, Entry) else ()
        cells = value if isinstance(value, tuple) else (value,)
        blank = Outcomes(self.project.things, {})
        return _all([self.text(cell.text, blank) for cell in cells if isinstance(cell, Cell)])

    def call(self, call: Call, outcomes: Outcomes) -> Plan:
        settings = dict(call.settings)
        is_input = any(given.id == "roll" for given in self.project.tables[call.name].inputs)
        other = None if is_input else settings.pop("roll", None)
        dice = totals(self.project, other, dict(outcomes.given)) if other else None
        values = [outcomes.of(value) for value in settings.values()]
        if prod(map(len, values)) > limits.INPUT_CHOICES:
            raise Inexact
        options: list[tuple[Fraction, Plan]] = []
        for chosen, chance in together(values):
            given = tuple(zip(settings, chosen, strict=True))
            options.append((chance, Roll(call.name, given, dice, isinstance(other, Number))))
        return _one_of(options)


def inner(plan: Plan) -> tuple[Plan, ...]:
    match plan:
        case All(parts) | Draw(rows=parts):
            return parts
        case OneOf(options):
            return tuple(option for _, option in options)
        case Times() | Spent():
            return (plan.plan,)
    return ()


def sub_rolls(plan: Plan) -> list[Roll]:
    return (
        [plan] if isinstance(plan, Roll) else [r for part in inner(plan) for r in sub_rolls(part)]
    )
