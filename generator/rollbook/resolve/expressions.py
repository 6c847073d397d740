"""Gives the names in an expression their meaning in a book, so that it can be typed."""

import re
from contextlib import suppress

from msgspec.structs import replace

from rollbook.lang.conversions import converted
from rollbook.lang.dice import reads_as_dice
from rollbook.lang.expression import (
    Call,
    Dice,
    Every,
    Expr,
    Name,
    Number,
    Over,
    Words,
    has_dice,
    walk,
)
from rollbook.lang.grammar import parse
from rollbook.lang.markup import UNRESOLVED, Formula
from rollbook.lang.names import slug
from rollbook.lang.operators import OPERATORS, Sort
from rollbook.lang.printer import printed
from rollbook.lang.typer import forbid_unclear_count
from rollbook.lang.types import ANY, TEXT, YES_NO, Type, Typed
from rollbook.model.things import Thing
from rollbook.problems import Mistake
from rollbook.resolve import lists, through
from rollbook.resolve.index import rollable
from rollbook.resolve.names import Names, given_as
from rollbook.resolve.scope import Scope

_ONE_NAME = re.compile(r"\w[\w'’]*(?:[ /-]\w[\w'’]*)*")
# Format 1 had no such functions, so a table or procedure keeps its name.
_YIELDING = {"roll", "field", *(name for name, operator in OPERATORS.items() if operator.derived)}
_RANGE = re.compile(r"([0-9]{1,12})[-–]([0-9]{1,12})")


def formula(
    typed: Formula, scope: Scope, need: Sort = "value", expected: Type = ANY, advice: str = ""
) -> tuple[Formula, Type]:
    """The formula with its tree. A mistake is reported, and leaves it as plain `no`."""
    try:
        expr, type = bind_source(typed.source, scope, need, expected)
        return Formula(typed.source, typed.at, expr), type
    except Mistake as mistake:
        if mistake.code == "unknown-name":
            mistake.hint = mistake.hint or advice
        scope.context.problems.add(mistake, typed.at)
        return typed, ANY


def optional(typed: Formula | None, scope: Scope, need: Sort = "value") -> Formula | None:
    return formula(typed, scope, need)[0] if typed else None


def items_of(name: str, typed: Formula, scope: Scope) -> tuple[Formula, Type]:
    """The list of `for each name in …`, and the type of its items."""
    items, type = formula(typed, replace(scope, item=name), "list")
    try:
        lists.need_list(type)
    except Mistake as mistake:
        scope.context.problems.add(mistake, typed.at)
    return items, type.item


def bind_source(source: str, scope: Scope, need: Sort = "value", expected: Type = ANY) -> Typed:
    """The tree is what its place needs, and the type is that of what was written.

    `expected` is the type of the input or step that it is for.
    """
    binder = _Binder(scope)
    typed = binder.whole(" ".join(source.split()), YES_NO if need == "yes/no" else expected)
    if need == "text":
        forbid_unclear_count(typed[0])
    return converted(typed, need), typed[1]


def given_to(wanted: Type, value: Formula, type: Type, scope: Scope) -> Formula:
    """The resolved formula, as the default of an input or as what is added to a step."""
    try:
        return value if value.failed else replace(value, expr=given_as((value.expr, type), wanted))
    except Mistake as mistake:
        scope.context.problems.add(mistake, value.at)
        return replace(value, expr=UNRESOLVED)


def _forbid_range(source: str) -> None:
    if (ends := _RANGE.fullmatch(source)) and (low := int(ends[1])) < int(ends[2]):
        dice = f"d({int(ends[2]) - low + 1})" + (f"{low - 1:+}" if low != 1 else "")
        hint = f"to roll a number in that range, write {printed(parse(dice))}"
        raise Mistake("ambiguous", f"{ends[0]} would be a subtraction", hint)


def _is_newer(part: Expr) -> bool:
    return isinstance(part, Every | Over) or (isinstance(part, Call) and part.name in _YIELDING)


def _is_called(thing: Thing, source: str) -> bool:
    return source.lower() in (
        n.lower() for n in (thing.id, thing.name, thing.source, *thing.aliases)
    )


class _Binder(Names, frozen=True):
    def typed(self, expr: Expr, expected: Type = ANY) -> Typed:
        match expr:
            case Call(name, settings) if name in _YIELDING and self._is_rollable(name):
                return self.call(name, settings)
            case Call("roll"):
                return through.roll(self, expr)
            case Call("field"):
                return through.field(self, expr)
            case Every():
                return lists.every(self, expr)
            case Over():
                return lists.over(self, expr)
        return super().typed(expr, expected)

    def _is_rollable(self, name: str) -> bool:
        return self.scope.context.index.get(name, self.scope.book, rollable) is not None

    def whole(self, source: str, expected: Type) -> Typed:
        """The whole source may be a name with spaces or signs in it, which is no expression."""
        scope = self.scope
        if source in expected.choices:
            return Words(source), TEXT
        try:
            tree = parse(scope.context.notation(scope.book).respelled(source, self._is_known))
        except Mistake as mistake:
            if mistake.code != "bad-expression":
                raise
            is_formula = reads_as_dice(source) or re.search(" (in|and|or) ", source)
            if _ONE_NAME.fullmatch(source) and not is_formula:
                return self.name(source, expected)
            named = scope.context.index.get(source, scope.book, rollable)
            if named and (_ONE_NAME.fullmatch(source) or _is_called(named, source)):
                return self.roll_on(named)
            raise
        if not isinstance(tree, Name | Number | Dice) and not has_dice(tree):
            named = scope.context.index.get(source, scope.book, rollable)
            if named and _is_called(named, source):
                return self.roll_on(named)
        if not scope.chapter:
            _forbid_range(source)
        try:
            return self.typed(lists.naming(tree, scope.item) if scope.item else tree, expected)
        except Mistake as mistake:
            # Where it is no query, it is what format 1 took it for: a page's words, or a name.
            if any(map(_is_newer, walk(tree))):
                if scope.chapter:
                    mistake.code = "bad-expression"
                elif _ONE_NAME.fullmatch(source):
                    with suppress(Mistake):
                        return self.name(source, expected)
            raise

    def _is_known(self, name: str) -> bool:
        scope = self.scope
        choices = (choice for type in scope.variables.values() for choice in type.choices)
        is_local = slug(name) in (*scope.variables, *map(slug, choices))
        return is_local or self._is_rollable(name)
