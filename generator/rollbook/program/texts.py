"""Writes expressions and texts as the contract has them."""

import re
from contextlib import suppress
from typing import Any, TypeVar, cast

from rollbook import limits
from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import Exact
from rollbook.lang.expression import (
    Call,
    Convert,
    Dice,
    Each,
    Every,
    Expr,
    Get,
    Item,
    Name,
    Number,
    Op,
    Over,
    Ref,
    Through,
    Truth,
    Words,
    walk,
)
from rollbook.lang.markdown import emphasised
from rollbook.lang.markup import Branch, Die, Formula, Link, Passage, Piece, Repeat, Show, Text
from rollbook.lang.operators import OPERATORS
from rollbook.lang.values import as_number
from rollbook.model.project import Project
from rollbook.model.things import Entry
from rollbook.problems import Mistake
from rollbook.program import contract

Shape = TypeVar("Shape")

_THOUSAND = re.compile(r"\s*[-+]?[1-9]\d{0,2}\.\d{3}\s*")


def lean(shape: Shape) -> Shape:
    """Leaves out what is empty or false. The engine takes it so."""
    parts = cast(dict[str, Any], shape).items()
    return cast(Shape, {name: part for name, part in parts if part or type(part) is int})


class TextEncoder:
    def __init__(self, project: Project) -> None:
        self.project = project

    def expr(self, expr: Expr) -> contract.Expr:
        match expr:
            case Number(value):
                return value.numerator if value.denominator == 1 else float(value)
            case Truth(held):
                return held
            case Name(name):
                return name
            case Words(words):
                return {"op": "words", "words": words}
            case Ref(key):
                return {"op": "entry", "key": key, "name": self.project.things[key].name}
            case Get(target, name, reading):
                part = contract.PartOf(op="part", of=self.expr(target), name=name)
                return part if reading == "rolled" else {**part, "reading": reading}
            case Convert(to, operand):
                return {"op": "convert", "to": to, "of": self.expr(operand)}
            case Each(op, args):
                return {"op": "each", "test": op, "args": [*map(self.expr, args)]}
            case Op("highest") if (most := _settled(expr)) is not None:
                return most
            case Op(op, args) if OPERATORS[op].derived:
                return contract.DerivedFunction(op="derived", how=op, args=[*map(self.expr, args)])
            case Every(_, keys):
                return self.expr(Op("list", tuple(map(Ref, keys))))
            case Item():
                return expr.slot
            case Over(clause, items, body, name):
                return contract.OverItems(
                    op="derived",
                    how=clause,
                    items=self.expr(items),
                    name=Item(name).slot,
                    body=self.expr(body),
                )
            case Through(how, value, options):
                ways = [(option.when, self.expr(option.then)) for option in options]
                return contract.Through(op="derived", how=how, value=self.expr(value), options=ways)
            case Op(op, args):
                return contract.Operation(op=op, args=[*map(self.expr, args)])
            case Call(key, settings):
                given = {name: self.expr(value) for name, value in settings}
                return {"op": "call", "key": key, "settings": given}
            case Dice():
                return self._dice(expr)

    def _dice(self, dice: Dice) -> contract.DiceTerm:
        term = contract.DiceTerm(
            op="dice",
            count=self.expr(dice.count),
            sides=self.expr(dice.sides),
            faces=[*dice.faces],
            fudge=dice.fudge,
            explode=dice.explode and limits.EXPLOSIONS,
            once=dice.reroll_once,
        )
        if dice.keep:
            term["keep"], term["amount"] = dice.keep
        if dice.reroll:
            term["reroll"] = {"test": dice.reroll[0], "mark": dice.reroll[1]}
        if dice.successes:
            term["successes"] = {"test": dice.successes[0], "mark": dice.successes[1]}
        return lean(term)

    def formula(self, formula: Formula) -> contract.Formula:
        return {"source": formula.source, "expr": self.expr(formula.expr)}

    def text(self, text: Text, yields: bool = True) -> contract.Text:
        pieces: contract.Text = []
        for piece, emphasis in emphasised(text):
            for written in self._pieces(piece, yields):
                if emphasis:
                    if isinstance(written, str):
                        written = {"type": "words", "words": written}
                    written["emphasis"] = [*emphasis, *written.get("emphasis", ())]
                pieces.append(written)
        return pieces

    def one_roll(self, source: str, expr: Expr) -> contract.Text:
        return [{"type": "roll", "source": source, "expr": self.expr(expr)}]

    def _pieces(self, piece: Piece, yields: bool) -> contract.Text:
        match piece:
            case str():
                # A page gives a part that is only a decimal its language's mark, as one that was
                # worked out. An author's `1.000` must stay, so it goes in two parts.
                point = piece.find(".")
                return [piece[:point], piece[point:]] if _THOUSAND.fullmatch(piece) else [piece]
            case (Link() as link) | Show(Link() as link):
                target = self.project.things[link.key]
                gives = yields and isinstance(target, Entry) and not link.mention
                to = contract.LinkPiece(
                    type="link",
                    key=link.key,
                    name=target.name,
                    label=target.called_by(link),
                    yields=gives,
                )
                return [lean(to)]
            case Die(source, expr):
                return [{"type": "die", "source": source, "expr": self.expr(expr)}]
            case Formula():
                return self.one_roll(piece.source, piece.expr)
            case Branch(Formula(source, _, expr), then, otherwise):
                body, rest = self.text(then, yields), self.text(otherwise, yields)
                test = self.expr(expr)
                return [
                    {"type": "if", "source": source, "expr": test, "body": body, "otherwise": rest}
                ]
            case Repeat(Formula(source, _, expr), repeated):
                body = self.text(repeated, yields)
                return [{"type": "times", "source": source, "expr": self.expr(expr), "body": body}]
            case Passage(kind, inner):
                return self.text(inner, yields and kind != "gm")
        return []


def _settled(highest: Op) -> float | None:
    """The engine only tries the ends of each die, which misses the top of `9 - abs(d6 - 3)`."""
    with suppress(Inexact, Mistake):
        if not any(isinstance(part, Name) for part in walk(highest)):
            return float(as_number(*Exact({}).of(highest)))
    return None
