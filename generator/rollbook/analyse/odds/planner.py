"""Makes the plan of a roll on a table."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor, prod

from msgspec import Struct
from msgspec.structs import replace

from rollbook import limits
from rollbook.analyse.odds.cases import Given, completions
from rollbook.analyse.odds.plans import (
    NOTHING,
    Draw,
    Plan,
    Roll,
    Spent,
    Yield,
    all_of,
    one_of,
    repeated,
)
from rollbook.analyse.odds.rows import range_column, row_odds, totals
from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import ONE, option_for, together
from rollbook.lang.expression import (
    Call,
    Convert,
    Each,
    Every,
    Expr,
    Get,
    Item,
    Number,
    Op,
    Over,
    Ref,
    Through,
    is_pick,
    operands,
    walk,
)
from rollbook.lang.markup import Branch, Formula, Link, Passage, Repeat, Show, Text
from rollbook.lang.values import Outcome, as_list, as_number
from rollbook.model.project import Project
from rollbook.model.things import Cell, Entry, Row, Table
from rollbook.resolve.cells import result_column
from rollbook.resolve.outcomes import Outcomes

_PICKED = Item("")


def _rolled_columns(table: Table, settings: Given) -> Sequence[int | None]:
    """None stands for the whole row."""
    if not table.separate_columns:
        return [None]
    chosen = settings.get("column")
    return range(len(table.columns)) if chosen is None else [result_column(table, chosen)]


def _after_pick(expr: Expr) -> Expr:
    if isinstance(expr, Get):
        return replace(expr, target=_after_pick(expr.target))
    return replace(expr, value=_after_pick(expr.value)) if isinstance(expr, Through) else _PICKED


def _picks_entries(expr: Expr) -> bool:
    """A picked entry is a find, even where only a number or a test rests on it."""
    return any(map(is_pick, walk(expr))) and any(isinstance(p, Ref | Every) for p in walk(expr))


def _finds(picked: Outcome) -> list[Plan]:
    return [Yield(item.key) for item in as_list(picked) if isinstance(item, Entry)]


class _Drawing:
    """How the rows of a table come up in one call, whatever they hold."""

    def __init__(
        self, project: Project, table: Table, roll: Roll, inputs: Given, settings: Given
    ) -> None:
        self.table, self.named = table, roll.named
        self.by_chances = table.goes_by_chances and not roll.dice
        modifier = floor(as_number(settings.get("modifier")))
        self.odds = row_odds(project, table, inputs, roll.dice, modifier)
        duplicates = settings.get("duplicates") or table.duplicates
        column = range_column(project, table, inputs)
        stepped = enumerate(table.rows if duplicates == "next" else ())
        self.below = dict.fromkeys(n for n, row in stepped if row.ranges[column:][:1] != ((),))
        self.reached = [bool(p) or n in self.below for n, p in enumerate(self.odds)]
        self.spent = frozenset(n for n, row in enumerate(table.rows) if table.deck or row.once)
        self.unique = self.spent or frozenset(range(len(table.rows) * (duplicates != "allow")))

    def plan(self, rows: list[Plan], count: int) -> Plan:
        if self.spent and not self.named:
            rows = [Spent(self.table.key, r) if n in self.spent else r for n, r in enumerate(rows)]
        elif self.spent:
            # It comes up even if it is drawn, and then stays drawn for other rolls.
            mark = Spent(self.table.key, NOTHING)
            rows = [all_of([mark, r]) if n in self.spent else r for n, r in enumerate(rows)]
        options = list(zip(self.odds, rows, strict=True))
        if self.by_chances:
            return repeated(count, all_of([one_of([option]) for option in options]))
        as_hand = count > 1 or (count == 1 and self.spent)
        if as_hand and self.unique and not self.named and any(r is not NOTHING for r in rows):
            return Draw(count, tuple(self.odds), self.unique, tuple(self.below), tuple(rows))
        return repeated(count, one_of(options))


class Planner(Struct, frozen=True):
    """Raises `Inexact` for what rests on more than dice and inputs."""

    project: Project
    # The tables and procedures that can lead to an entry or into a loop. Others count for nothing.
    matters: set[str]

    def roll(self, roll: Roll) -> Plan:
        table, given = self.project.tables[roll.key], dict(roll.given)
        defaults = (each.default for each in table.inputs if given.get(each.id) is None)
        own = (table.roll, table.lookup, table.times, table.chance, table.column_by, *defaults)
        if any(_picks_entries(formula.expr) for formula in own if formula):
            raise Inexact
        ways = completions(self.project, table, given)
        settings = {name: given.get(name) for name in given.keys() - {i.id for i in table.inputs}}
        return one_of([(p, self.table(table, roll, inputs, settings)) for p, inputs in ways])

    def table(self, table: Table, roll: Roll, inputs: Given, settings: Given) -> Plan:
        outcomes = Outcomes(self.project.things, inputs)
        counts = {1: ONE}
        if settings.get("times") is not None:
            counts = {floor(as_number(settings["times"])): ONE}
        elif table.times:
            counts = outcomes.totals(table.times.expr)
        drawing = _Drawing(self.project, table, roll, inputs, settings)
        plus, columns = self.text(table.plus, outcomes), []
        for column in _rolled_columns(table, settings):
            rows = [
                all_of([self.cells(table, row, column, outcomes), plus]) if reached else NOTHING
                for row, reached in zip(table.rows, drawing.reached, strict=True)
            ]
            columns.append(rows)
            plus = NOTHING
        plan = one_of(
            [(p, all_of([drawing.plan(rows, n) for rows in columns])) for n, p in counts.items()]
        )
        if not table.chance:
            return plan
        chance = outcomes.chance(table.chance.expr)
        return one_of([(chance, plan), (1 - chance, self.text(table.otherwise, outcomes))])

    def cells(self, table: Table, row: Row, only: int | None, outcomes: Outcomes) -> Plan:
        if only is not None:
            return self.text(row.cells[only].text, outcomes)
        cells = [self.text(cell.text, outcomes) for cell in row.cells]
        if not table.column_by:
            return all_of(cells)
        columns = [
            (p, result_column(table, v)) for v, p in outcomes.of(table.column_by.expr).items()
        ]
        return one_of([(p, cells[n]) for p, n in columns if n is not None])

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
                case Repeat(times) if _picks_entries(times.expr):
                    raise Inexact
                case Repeat(times, body) if (plan := self.text(body, outcomes)) is not NOTHING:
                    counts = outcomes.totals(times.expr)
                    parts.append(one_of([(p, repeated(n, plan)) for n, p in counts.items()]))
                case Passage(kind, body) if kind != "gm":
                    parts.append(self.text(body, outcomes))
        return all_of(parts)

    def either(self, test: Expr, then: Plan, otherwise: Plan, outcomes: Outcomes) -> Plan:
        if then is otherwise is NOTHING and not self.leads_anywhere(test):
            return NOTHING
        if _picks_entries(test):
            raise Inexact
        chance = outcomes.chance(test)
        return one_of([(chance, then), (1 - chance, otherwise)])

    def leads_anywhere(self, expr: Expr) -> bool:
        return any(
            is_pick(p) or (isinstance(p, Call) and p.name in self.matters) for p in walk(expr)
        )

    def expr(self, expr: Expr, outcomes: Outcomes) -> Plan:
        match expr:
            case Op("if", (test, then, otherwise)):
                return self.either(
                    test, self.expr(then, outcomes), self.expr(otherwise, outcomes), outcomes
                )
            case Op() | Get() | Through() if pick := self.pick_behind(expr):
                picks = outcomes.of(pick).items()
                return one_of([(p, self.picked(expr, each, outcomes)) for each, p in picks])
            case Through(value=value) if not self.leads_anywhere(value):
                ways = [(p, self.through(expr, v, outcomes)) for v, p in outcomes.of(value).items()]
                return all_of([self.expr(value, outcomes), one_of(ways)])
            case Over("for each") if any(isinstance(part, Get) for part in walk(expr.body)):
                raise Inexact
            case Op("known" | "highest" | "average") if not self.leads_anywhere(expr):
                return NOTHING
            case Op("and" | "or" | "pick"):
                pass
            case Op() | Each() | Convert():
                return all_of([self.expr(operand, outcomes) for operand in operands(expr)])
            case Get(target, name) if not any(
                isinstance(p, Call) or is_pick(p) for p in walk(target)
            ):
                return one_of([(p, self.field(e, name)) for e, p in outcomes.of(target).items()])
            case Call(key) if key in self.matters and key in self.project.tables:
                return self.call(expr, outcomes)
        if self.leads_anywhere(expr):
            raise Inexact
        return NOTHING

    def pick_behind(self, expr: Expr) -> Op | None:
        """The `pick` that it starts from, as in `roll(pick(every foe).loot)`."""
        while isinstance(expr, Get | Through):
            expr = operands(expr)[0]
        if isinstance(expr, Op) and is_pick(expr) and not any(map(self.leads_anywhere, expr.args)):
            return expr
        return None

    def picked(self, expr: Expr, value: Outcome, outcomes: Outcomes) -> Plan:
        """With that value in place of its `pick`."""
        known = Outcomes(self.project.things, {**outcomes.given, _PICKED.slot: value})
        return all_of([*_finds(value), self.expr(_after_pick(expr), known)])

    def through(self, expr: Through, value: Outcome, outcomes: Outcomes) -> Plan:
        options = (option_for(expr, item) for item in as_list(value))
        return all_of([self.expr(option.then, outcomes) for option in options if option])

    def field(self, entry: Outcome, name: str) -> Plan:
        if isinstance(entry, tuple):
            return all_of([self.field(item, name) for item in entry])
        value = entry.values.get(name, ()) if isinstance(entry, Entry) else ()
        cells = value if isinstance(value, tuple) else (value,)
        blank = Outcomes(self.project.things, {})
        return all_of([self.text(cell.text, blank) for cell in cells if isinstance(cell, Cell)])

    def call(self, call: Call, outcomes: Outcomes) -> Plan:
        settings = dict(call.settings)
        is_input = any(given.id == "roll" for given in self.project.tables[call.name].inputs)
        other = None if is_input else settings.pop("roll", None)
        dice = totals(self.project, other, dict(outcomes.given)) if other else None
        values = [outcomes.of(value) for value in settings.values()]
        buried = any(_picks_entries(v) and not is_pick(v) for _, v in call.settings)
        if buried or prod(map(len, values)) > limits.INPUT_CHOICES:
            raise Inexact
        options: list[tuple[Fraction, Plan]] = []
        for chosen, chance in together(values):
            given = tuple(zip(settings, chosen, strict=True))
            finds = [find for id, v in given if is_pick(settings[id]) for find in _finds(v)]
            roll = Roll(call.name, given, dice, isinstance(other, Number))
            options.append((chance, all_of([*finds, roll])))
        return one_of(options)
