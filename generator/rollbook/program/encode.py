"""Writes tables, procedures and entries as the contract has them."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from rollbook.lang.expression import Call, Expr, Name, Ref, walk
from rollbook.lang.markup import Branch, Formula, Repeat, Text
from rollbook.lang.names import slug
from rollbook.lang.ranges import parse_range
from rollbook.model.sheets import SheetValue
from rollbook.model.steps import (
    THIS,
    Apply,
    Ask,
    Assign,
    AssignNamed,
    Change,
    ForEach,
    If,
    Impose,
    Loop,
    Say,
    Step,
    has_step,
    own_names,
)
from rollbook.model.things import (
    Beyond,
    CardLine,
    Cell,
    Entry,
    Input,
    Procedure,
    Row,
    Table,
    Thing,
    Value,
)
from rollbook.program import contract
from rollbook.program.counting import expr_counts
from rollbook.program.success import deciding
from rollbook.program.texts import TextEncoder, lean
from rollbook.resolve.contents import formulas_of_steps, mechanics, names_read, rolled, targets
from rollbook.resolve.graph import reachable

Json = Any


# By itself it takes no subclass of `str`, as HTML is.
_ENCODER = msgspec.json.Encoder(enc_hook=str.__str__)


def to_json(value: Json) -> str:
    """Compact, and safe inside a script element."""
    return _ENCODER.encode(value).replace(b"<", b"\\u003c").decode()


class Encoder(TextEncoder):
    def node(self, thing: Thing) -> contract.Node:
        match thing:
            case Table():
                return lean(self.table(thing))
            case Procedure():
                return lean(self.procedure(thing))
        entry = contract.Entry(key=thing.key, name=thing.name, type="entry")
        if isinstance(thing, Entry):
            entry["fields"] = {id: self.field(v) for id, v in thing.values.items() if v}
            effects = _with_this(thing)
            entry["effects"], entry["locals"] = self.steps(effects), own_names(effects)
        return lean(entry)

    def table_of(self, key: str, source: str, expr: Expr) -> contract.Table:
        """An expression as a table of one row, which is picked without a roll."""
        cell = contract.Cell(text=self.one_roll(source, expr))
        row = contract.Row(label="", cells=[cell], chance={"source": "yes", "expr": True})
        needs = [part.name for part in walk(expr) if isinstance(part, Call)]
        counts = expr_counts(expr, self.project)
        return contract.Table(
            key=key, name=source, type="table", rows=[row], needs=needs, counts=counts
        )

    def optional(self, formula: Formula | None) -> contract.Formula | None:
        return self.formula(formula) if formula else None

    def cell(self, cell: Cell) -> contract.Cell:
        text = self.text(cell.text)
        return {"text": text, "value": self.expr(cell.value)} if cell.value else {"text": text}

    def field(self, value: Value) -> contract.Field:
        if isinstance(value, Cell):
            return self.cell(value)
        if isinstance(value, tuple):
            return [self.field(item) for item in value]
        return {"group": {id: self.field(item) for id, item in value.items() if item}}

    def input(self, given: Input) -> contract.Input:
        keys = given.entries.keys if given.entries else ()
        written = contract.Input(
            id=given.id,
            label=given.label,
            type=given.type,
            choices=[*given.choices, *(self.project.things[key].name for key in keys)],
            keys=[*keys],
            saved=given.saved.key if given.saved else "",
            default=self.optional(given.default),
            min=given.min,
            max=given.max,
            optional=given.optional,
            keep=given.keep,
            buttons=given.buttons,
            rare=given.rare,
            others=[other.key for other in given.others],
            among=self.expr(given.among.expr) if given.among else None,
        )
        return lean(written)

    def row(self, row: Row) -> contract.Row:
        written = contract.Row(label=row.label, cells=[self.cell(cell) for cell in row.cells])
        if row.ranges:
            written["ranges"] = [[*spans] for spans in row.ranges]
        if row.chance:
            written["chance"] = self.formula(row.chance)
        if row.once:
            written["once"] = True
        return written

    def column(self, label: str) -> contract.Column:
        spans = parse_range(label) or ()
        return lean(contract.Column(id=slug(label) or label, label=label, spans=[*spans]))

    def beyond(self, beyond: Beyond) -> contract.Beyond:
        return {"each": beyond.each, "cells": [self.cell(cell) for cell in beyond.row.cells]}

    def table(self, table: Table) -> contract.Table:
        by = table.ranges_input
        return contract.Table(
            key=table.key,
            name=table.name,
            type="table",
            inputs=[self.input(given) for given in table.inputs],
            rows=[self.row(row) for row in table.rows],
            columns=[self.column(label) for label in table.columns],
            roll=self.optional(table.roll),
            lookup=self.optional(table.lookup),
            beyond=self.beyond(table.beyond) if table.beyond else None,
            rangesBy=by.id if by else "",
            columnBy=self.optional(table.column_by),
            separate=table.separate_columns,
            times=self.optional(table.times),
            party=table.party,
            duplicates="" if table.duplicates == "allow" else table.duplicates,
            deck=table.deck,
            chance=self.optional(table.chance),
            otherwise=self.text(table.otherwise),
            plus=self.text(table.plus),
            missing=self.text(table.missing, yields=False),
        )

    def steps(self, steps: tuple[Step, ...]) -> list[contract.Step]:
        return [self.step(step) for step in steps]

    def assignment(self, step: Assign) -> contract.AssignStep:
        return {"type": step.how, "name": step.name, **self.value(step.value)}

    def step(self, step: Step) -> contract.Step:
        match step:
            case Assign():
                return self.assignment(step)
            case AssignNamed(names, Assign(how, _, value)):
                return {
                    "type": "named",
                    "how": how,
                    "names": self.expr(names.expr),
                    **self.value(value),
                }
            case Impose(owner=owner, value=value, rounds=rounds):
                who, lasts = slug(owner.source), self.expr(rounds.expr)
                return {"type": "impose", "owner": who, "rounds": lasts, **self.value(value)}
            case Change(how, owner, name, value):
                who, what = slug(owner.source), self.value(value)
                return {"type": "change", "how": how, "owner": who, "name": name, **what}
            case Ask():
                return self.question(step)
            case Say(text, stop):
                return {"type": "stop" if stop else "say", "text": self.text(text)}
            case If(test, steps, otherwise):
                then, rest = self.steps(steps), self.steps(otherwise)
                return {"type": "if", **self.formula(test), "steps": then, "otherwise": rest}
            case Loop(times, until, steps):
                count, done = self.expr(times.expr), self.expr(until.expr) if until else False
                loop = contract.RepeatStep(
                    type="repeat", times=count, until=done, steps=self.steps(steps)
                )
                return {**loop, "endless": True} if step.endless else loop
            case ForEach(name, items, steps):
                listed = self.expr(items.expr)
                return {"type": "each", "name": name, "items": listed, "steps": self.steps(steps)}
        assert isinstance(step, Apply)
        return {"type": "apply", "entries": self.expr(step.entries.expr)}

    def value(self, value: Formula | Text) -> contract.Formula:
        if isinstance(value, Formula):
            return self.formula(value)
        return {"source": "", "expr": contract.TextExpr(op="text", text=self.text(value))}

    def question(self, step: Ask) -> contract.AskStep:
        label = self.text(step.label, yields=False)
        written = contract.AskStep(type="ask", name=step.name, label=label, takes=step.type)
        if step.choices:
            written["choices"] = [*step.choices]
        if step.among:
            written["among"] = self.expr(step.among.expr)
        if step.default:
            written["default"] = self.formula(step.default)
        if step.min:
            written["min"] = self.expr(step.min.expr)
        if step.max:
            written["max"] = self.expr(step.max.expr)
        return written

    def card_line(self, line: CardLine) -> contract.Line:
        written = contract.Line(label=line.label, text=self.text(line.text))
        if line.section:
            written["section"] = line.section
        if each := line.each:
            items, otherwise = self.expr(each.items.expr), self.text(each.otherwise)
            return {**written, "each": {"name": each.name, "items": items, "otherwise": otherwise}}
        match [piece for piece in line.text if isinstance(piece, Formula | Branch | Repeat)]:
            case [Formula(expr=Name(step))]:
                written["step"] = step
        return written

    def rows(self, rows: ForEach) -> contract.Rows:
        cells = [self.assignment(cell) for cell in rows.steps if isinstance(cell, Assign)]
        return {"name": rows.name, "items": self.formula(rows.items), "values": cells}

    def sheet_value(self, value: SheetValue) -> contract.SheetValue:
        written = contract.SheetValue(
            name=value.name, label=value.label, one=value.one, equip=value.equip
        )
        written = lean(written)
        match value.rules:
            case (Assign(value=formula),):
                written["formula"] = self.value(formula)
            case (_, *_):
                written["rows"] = [self.rows(rows) for rows in value.rows]
        if value.min:
            written["min"] = self.expr(value.min.expr)
        if value.max:
            written["max"] = self.expr(value.max.expr)
        if value.options:
            written["options"] = [*value.options.keys]
        return written

    def success(self, procedure: Procedure, test: Formula) -> contract.Success:
        steps = deciding(procedure, slug(test.source), self.leaves_mark)
        if steps is None:
            return {"test": self.expr(test.expr)}
        written = contract.Success(test=self.expr(test.expr), steps=self.steps(steps))
        # Any entry that the procedure can meet may be the one whose effects it applies.
        met = [procedure.key] if has_step(steps, Apply) else _rolled_by(steps)
        if has_step(steps, Change) or any(map(_changes_cards, self.reached(met))):
            written["changes"] = True
        return written

    def procedure(self, procedure: Procedure) -> contract.Procedure:
        return contract.Procedure(
            key=procedure.key,
            name=procedure.name,
            type="procedure",
            inputs=[self.input(given) for given in procedure.inputs],
            steps=self.steps(procedure.steps),
            sheet=[self.sheet_value(value) for value in procedure.sheet],
            card=[self.card_line(line) for line in procedure.card],
            success=self.success(procedure, procedure.success) if procedure.success else None,
            counters=[slug(counter.source) for counter in procedure.counters],
            turn=self.optional(procedure.turn),
            down=self.optional(procedure.down),
            combat=procedure.combat,
        )

    def leaves_mark(self, formula: Formula) -> bool:
        """Whether rolling it can draw from a deck, or change a kept input or a card."""
        return any(
            (isinstance(thing, Table) and thing.draws_down)
            or (isinstance(thing, Procedure) and any(given.keep for given in thing.inputs))
            or _changes_cards(thing)
            for thing in self.reached(rolled(formula))
        )

    def reached(self, keys: Iterable[str]) -> Iterator[Thing]:
        things = self.project.things

        def onward(key: str) -> list[str]:
            return [other for text in mechanics(things[key]) for other in targets(text)]

        return (things[key] for key in reachable(keys, onward))


def _with_this(entry: Entry) -> tuple[Step, ...]:
    """Only here, since a variant has the effects of its base."""
    if THIS not in names_read(*entry.effects):
        return entry.effects
    itself = Formula(entry.id, entry.at, Ref(entry.key))
    return Assign("set", THIS, itself, entry.at, "let"), *entry.effects


def _rolled_by(steps: tuple[Step, ...]) -> list[str]:
    return [key for formula in formulas_of_steps(steps) for key in rolled(formula)]


def _changes_cards(thing: Thing) -> bool:
    if isinstance(thing, Entry):
        return has_step(thing.effects, Change)
    return isinstance(thing, Procedure) and has_step(thing.steps, Change)
