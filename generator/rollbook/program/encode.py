"""Writes things as the JSON that `generator/web/engine/program.ts` describes."""

import json
from typing import Any

from rollbook import limits
from rollbook.lang.expression import Call, Dice, Expr, Get, Name, Number, Op, Ref, Truth, Words
from rollbook.lang.markdown import flatten
from rollbook.lang.markup import Branch, Die, Formula, Link, Passage, Repeat, Show, Text
from rollbook.lang.names import slug
from rollbook.lang.ranges import parse_range
from rollbook.model.project import Project
from rollbook.model.steps import Apply, Assign, ForEach, If, Loop, Say, Step
from rollbook.model.things import CardLine, Cell, Entry, Input, Procedure, Row, Table, Thing, Value
from rollbook.program.success import deciding
from rollbook.resolve.contents import mechanics, rolled, targets
from rollbook.resolve.graph import reachable

Json = Any


def to_json(value: Json) -> str:
    """Compact, and safe inside a script element."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.replace("<", "\\u003c")


def _record(**parts: Json) -> dict[str, Json]:
    """Leaves out what is empty or false."""
    return {name: part for name, part in parts.items() if part or type(part) in (int, float)}


class Encoder:
    def __init__(self, project: Project) -> None:
        self.project = project

    def node(self, thing: Thing) -> dict[str, Json]:
        named = {"key": thing.key, "name": thing.name}
        match thing:
            case Table():
                return named | self.table(thing)
            case Procedure():
                return named | self.procedure(thing)
            case Entry():
                fields = {id: self.field(value) for id, value in thing.values.items() if value}
                return named | _record(
                    type="entry", fields=fields, effects=self.steps(thing.effects)
                )
        return named | {"type": "entry"}

    def expr(self, expr: Expr) -> Json:
        match expr:
            case Number(value):
                return value.numerator if value.denominator == 1 else float(value)
            case Truth(value):
                return value
            case Words(value):
                return ["words", value]
            case Name(name):
                return ["var", name]
            case Ref(key):
                return ["entry", key, self.project.things[key].name]
            case Get(target, name):
                return ["get", self.expr(target), name]
            case Op(op, args):
                return ["op", op, *map(self.expr, args)]
            case Call(key, settings):
                return ["call", key, {name: self.expr(value) for name, value in settings}]
            case Dice():
                options = _record(
                    faces=expr.faces,
                    fudge=expr.fudge,
                    keep=expr.keep,
                    explode=expr.explode and limits.EXPLOSIONS,
                    reroll=expr.reroll,
                    once=expr.reroll_once,
                    successes=expr.successes,
                )
                return [
                    "dice",
                    self.expr(expr.count),
                    self.expr(expr.sides),
                    *filter(None, [options]),
                ]

    def formula(self, formula: Formula | None) -> list[Json]:
        return [formula.source, self.expr(formula.expr)] if formula else []

    def text(self, text: Text, yields: bool = True) -> list[Json]:
        pieces: list[Json] = []
        for piece in flatten(text):
            match piece:
                case (Link() as link) | Show(Link() as link):
                    target = self.project.things[link.key]
                    gives = yields and isinstance(target, Entry) and not link.mention
                    pieces.append(["link", link.key, target.name, link.label, gives])
                case Die(source, expr):
                    pieces.append(["die", source, self.expr(expr)])
                case Formula():
                    pieces.append(["roll", *self.formula(piece)])
                case Branch(test, then, otherwise):
                    branches = self.text(then, yields), self.text(otherwise, yields)
                    pieces.append(["if", *self.formula(test), *branches])
                case Repeat(times, body):
                    pieces.append(["times", *self.formula(times), self.text(body, yields)])
                case Passage(kind, body):
                    pieces += self.text(body, yields and kind != "gm")
                case str():
                    pieces.append(piece)
        return pieces

    def cell(self, cell: Cell) -> dict[str, Json]:
        value = {"value": self.expr(cell.value)} if cell.value else {}
        return {"text": self.text(cell.text), **value}

    def field(self, value: Value) -> Json:
        if isinstance(value, Cell):
            return self.cell(value)
        if isinstance(value, tuple):
            return [self.field(item) for item in value]
        return {"group": {id: self.field(item) for id, item in value.items() if item}}

    def input(self, given: Input) -> dict[str, Json]:
        keys = given.entries.keys if given.entries else ()
        return _record(
            id=given.id,
            label=given.label,
            type=given.type,
            choices=given.choices or [self.project.things[key].name for key in keys],
            keys=keys,
            saved=given.saved and given.saved.key,
            default=self.formula(given.default),
            min=given.min,
            max=given.max,
            optional=given.optional,
            keep=given.keep,
            buttons=given.buttons,
        )

    def row(self, row: Row) -> dict[str, Json]:
        cells = [self.cell(cell) for cell in row.cells]
        more = _record(ranges=row.ranges, chance=self.formula(row.chance), once=row.once)
        return {"label": row.label, "cells": cells, **more}

    def table(self, table: Table) -> dict[str, Json]:
        by, beyond = table.ranges_by and table.ranges_by.expr, table.beyond
        return _record(
            type="table",
            inputs=[self.input(given) for given in table.inputs],
            rows=[self.row(row) for row in table.rows],
            columns=[
                _record(id=slug(c) or c, label=c, spans=parse_range(c)) for c in table.columns
            ],
            roll=self.formula(table.roll),
            lookup=self.formula(table.lookup),
            beyond=beyond and {"each": beyond.each, "cells": [*map(self.cell, beyond.row.cells)]},
            rangesBy=by.name if isinstance(by, Name) else None,
            columnBy=self.formula(table.column_by),
            times=self.formula(table.times),
            duplicates=table.duplicates != "allow" and table.duplicates,
            deck=table.deck,
            chance=self.formula(table.chance),
            otherwise=self.text(table.otherwise),
            plus=self.text(table.plus),
            missing=self.text(table.missing, yields=False),
        )

    def steps(self, steps: tuple[Step, ...]) -> list[Json]:
        return [self.step(step) for step in steps]

    def step(self, step: Step) -> list[Json]:
        match step:
            case Assign(how, name, value):
                if isinstance(value, Formula):
                    return [how, name, *self.formula(value)]
                return [how, name, "", ["text", self.text(value)]]
            case Say(text, stop):
                return ["stop" if stop else "say", self.text(text)]
            case If(test, steps, otherwise):
                return ["if", self.formula(test), self.steps(steps), self.steps(otherwise)]
            case Loop(times, until, steps):
                done = self.expr(until.expr) if until else False
                return ["repeat", self.expr(times.expr), done, self.steps(steps)]
            case ForEach(name, items, steps):
                return ["each", name, self.expr(items.expr), self.steps(steps)]
            case Apply(entries):
                return ["apply", self.expr(entries.expr)]

    def card_line(self, line: CardLine) -> dict[str, Json]:
        shown = [piece for piece in line.text if isinstance(piece, Formula | Branch | Repeat)]
        only = shown[0].expr if len(shown) == 1 and isinstance(shown[0], Formula) else None
        more = _record(section=line.section, step=only.name if isinstance(only, Name) else None)
        return {"label": line.label, "text": self.text(line.text), **more}

    def procedure(self, procedure: Procedure) -> dict[str, Json]:
        success = procedure.success and slug(procedure.success.source)
        steps = deciding(procedure.steps, success, self.leaves_mark) if success else ()
        return _record(
            type="procedure",
            inputs=[self.input(given) for given in procedure.inputs],
            steps=self.steps(procedure.steps),
            card=[self.card_line(line) for line in procedure.card],
            success=success and [success, self.steps(steps)],
            counters=[slug(counter.source) for counter in procedure.counters],
            turn=self.formula(procedure.turn),
        )

    def leaves_mark(self, formula: Formula) -> bool:
        """Whether rolling it can draw from a deck or change a kept input."""
        things = self.project.things

        def onward(key: str) -> list[str]:
            return [other for text in mechanics(things[key]) for other in targets(text)]

        return any(
            (isinstance(thing, Table) and thing.draws_down)
            or (isinstance(thing, Procedure) and any(given.keep for given in thing.inputs))
            for thing in map(things.get, reachable(rolled(formula), onward))
        )
