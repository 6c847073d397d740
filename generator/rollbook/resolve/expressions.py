"""Gives the names in an expression their meaning in a book, so that it can be typed."""

import re
from dataclasses import dataclass, replace

from rollbook.lang.conversions import converted, need_number
from rollbook.lang.dice import reads_as_dice
from rollbook.lang.expression import (
    Call,
    Convert,
    Dice,
    Expr,
    Name,
    Number,
    Ref,
    Settings,
    Truth,
    Words,
    has_dice,
    number,
)
from rollbook.lang.grammar import parse
from rollbook.lang.markup import UNRESOLVED, Formula
from rollbook.lang.names import slug
from rollbook.lang.operators import Sort
from rollbook.lang.printer import printed
from rollbook.lang.typer import Typer, forbid_unclear_count
from rollbook.lang.types import ANY, NUMBER, TEXT, VALUE, YES_NO, Type, Typed
from rollbook.model.things import DUPLICATES, Entry, Kind, Procedure, Table, Thing
from rollbook.problems import Mistake, suggest
from rollbook.resolve.index import is_entry, rollable
from rollbook.resolve.scope import Scope, field_type, input_type

_ONE_NAME = re.compile(r"\w[\w'’]*(?:[ /-]\w[\w'’]*)*")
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
        return value if value.failed else replace(value, expr=_given((value.expr, type), wanted))
    except Mistake as mistake:
        scope.context.problems.add(mistake, value.at)
        return replace(value, expr=UNRESOLVED)


def _given(typed: Typed, wanted: Type) -> Expr:
    """An input converts what it is given itself, since it may be given no value."""
    expr, type = typed
    if wanted == NUMBER:
        need_number(type)
    if wanted != YES_NO or expr in (number(0), number(1)):
        return expr
    condition = converted(typed, "yes/no")
    return expr if condition == Convert("yes/no", expr) else condition


def _forbid_range(source: str) -> None:
    if (ends := _RANGE.fullmatch(source)) and (low := int(ends[1])) < int(ends[2]):
        dice = f"d({int(ends[2]) - low + 1})" + (f"{low - 1:+}" if low != 1 else "")
        hint = f"to roll a number in that range, write {printed(parse(dice))}"
        raise Mistake("ambiguous", f"{ends[0]} would be a subtraction", hint)


@dataclass(frozen=True)
class _Binder(Typer):
    scope: Scope

    def whole(self, source: str, expected: Type) -> Typed:
        """The whole source may be a name with spaces or signs in it, which is no expression."""
        scope = self.scope
        if source in expected.choices:
            return Words(source), TEXT
        try:
            tree = parse(scope.context.notation.respelled(source, self._is_known))
        except Mistake as mistake:
            if mistake.code != "bad-expression":
                raise
            is_formula = reads_as_dice(source) or re.search(" (in|and|or) ", source)
            if _ONE_NAME.fullmatch(source) and not is_formula:
                return self.name(source, expected)
            named = scope.context.index.get(source, scope.book, rollable)
            if named and (_ONE_NAME.fullmatch(source) or _is_called(named, source)):
                return self._roll_on(named)
            raise
        if not isinstance(tree, Name | Number | Dice) and not has_dice(tree):
            named = scope.context.index.get(source, scope.book, rollable)
            if named and _is_called(named, source):
                return self._roll_on(named)
        if not scope.chapter:
            _forbid_range(source)
        return self.typed(tree, expected)

    def _is_known(self, name: str) -> bool:
        scope = self.scope
        choices = (choice for type in scope.variables.values() for choice in type.choices)
        is_local = slug(name) in (*scope.variables, *map(slug, choices))
        return is_local or scope.context.index.get(name, scope.book, rollable) is not None

    def is_variable(self, name: str) -> bool:
        return slug(name) in self.scope.variables

    def name(self, name: str, expected: Type) -> Typed:
        scope, id, index = self.scope, slug(name), self.scope.context.index
        if id in scope.variables and "/" not in name:
            return Name(id), scope.variables[id]
        for choice in expected.choices:
            if _spells(choice, id):
                return Words(choice), TEXT
        if expected.name in ("entry", "row"):
            kinds = expected.of if expected.name == "entry" else ()
            members = (entry for kind in kinds for entry in index.members[kind])
            entry = next((e for e in members if id in (e.id, slug(e.name))), None)
            if found := entry or index.get(name, scope.book, is_entry):
                return _entry(found)
        if found := index.get(name, scope.book, rollable):
            return self._roll_on(found)
        for choice in (choice for type in scope.variables.values() for choice in type.choices):
            if _spells(choice, id):
                return Words(choice), Type("text", choices=(choice,))
        if (scope.variables or "/" in name) and (found := index.get(name, scope.book, is_entry)):
            return _entry(found)
        if id in ("true", "false"):
            return Truth(id == "true"), YES_NO
        left, _, right = id.partition("-")
        hint = suggest(id, [*scope.variables, *map(slug, expected.choices)])
        if left in scope.variables:
            hint = f"to subtract, write {left} - {right}"
        if not hint and expected.name == "text" and expected.choices:
            hint = "the choices are " + ", ".join(map(slug, expected.choices[:20]))
        if hint or scope.chapter:
            raise Mistake("unknown-name", f'nothing here is called "{name}"', hint, name)
        return self._roll_on(index.find(name, scope.book, rollable, "table, input or step"))

    def part(self, type: Type, name: str) -> Type:
        if type.name in ("any", "value"):
            return ANY
        context = self.scope.context
        owners = [context.index.things.get(key) for key in type.of]
        parts: dict[str, Type] = {}
        for owner in owners:
            if isinstance(owner, Kind):
                parts |= {field.id: field_type(field) for field in owner.fields}
            elif isinstance(owner, Procedure):
                parts |= context.variables(owner)
            elif isinstance(owner, Table):
                parts |= {"total": NUMBER, "entries": Type("entry", many=True)}
                for position, column in enumerate(owner.columns):
                    cells = (row.cells[position].typed for row in owner.rows)
                    parts[slug(column)] = Type("value", choices=tuple(cells))
        if type.name == "row" or (type.name == "entry" and not owners):
            for id, fields in context.fields.items():
                choices = tuple(choice for field in fields for choice in field.choices)
                parts.setdefault(id, Type("any", choices=choices))
        if type.name in ("row", "entry", "card"):
            parts.setdefault("name", VALUE)
        parts |= dict(type.parts)
        if name not in parts and None not in owners:
            hint = suggest(name, parts, "it has " + ", ".join(list(parts)[:20]) if parts else "")
            raise Mistake("unknown-name", f'{type.item} has no part "{name}"', hint)
        return parts.get(name, ANY)

    def call(self, name: str, settings: Settings) -> Typed:
        index, book = self.scope.context.index, self.scope.book
        return self._roll_on(index.find(name, book, rollable, "table or procedure"), settings)

    def _roll_on(self, thing: Thing, settings: Settings = ()) -> Typed:
        scope, context = self.scope, self.scope.context
        thing = context.index.things[context.successor.get(thing.key, thing.key)]
        inputs = {given.id: input_type(given) for given in context.inputs.get(thing.key, ())}
        known = _settings_of(thing) | inputs
        bound: dict[str, Expr] = {}
        for position, (name, value) in enumerate(settings):
            id = name or next(iter(list(inputs)[position:]), "")
            if id not in known:
                hint = suggest(id, known, "it takes " + ", ".join(known))
                what = f'no setting "{id}"' if id else "fewer inputs"
                raise Mistake("unknown-name", f'"{thing.name}" has {what}', hint)
            bound[id] = _given(self.typed(value, known[id]), known[id])
        bound |= {id: Name(id) for id in inputs if id in scope.variables and id not in bound}
        call = Call(thing.key, tuple(bound.items()))
        many = "times" in bound and "times" not in inputs
        if not isinstance(thing, Table):
            return call, Type("card", many, (thing.key,))
        many = many or bool(thing.times) or thing.goes_by_chances
        return call, Type("row", many, (thing.key,), context.cells(thing))


def _settings_of(thing: Thing) -> dict[str, Type]:
    """What a call can set besides inputs."""
    settings = {"times": NUMBER}
    if isinstance(thing, Table):
        settings |= {"roll": NUMBER} | ({} if thing.goes_by_chances else {"modifier": NUMBER})
        settings["duplicates"] = Type("text", choices=DUPLICATES)
        if thing.separate_columns:
            settings["column"] = Type("text", choices=thing.columns)
    return settings


def _is_called(thing: Thing, source: str) -> bool:
    return source.lower() in (
        n.lower() for n in (thing.id, thing.name, thing.source, *thing.aliases)
    )


def _spells(choice: str, id: str) -> bool:
    """A cell that is a link stands for its entry, not for the words in its brackets."""
    return slug(choice) == id and "[[" not in choice


def _entry(entry: Thing) -> Typed:
    return Ref(entry.key), Type("entry", of=entry.kinds if isinstance(entry, Entry) else ())
