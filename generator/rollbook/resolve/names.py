"""What the names, parts and calls in an expression mean in a book."""

from msgspec import field
from msgspec.structs import replace

from rollbook.lang.conversions import converted, need_number
from rollbook.lang.expression import (
    Call,
    Convert,
    Expr,
    Item,
    Name,
    Ref,
    Settings,
    Truth,
    Words,
    number,
)
from rollbook.lang.names import slug
from rollbook.lang.typer import Typer
from rollbook.lang.types import ANY, NUMBER, TEXT, VALUE, YES_NO, Type, Typed
from rollbook.model.things import DUPLICATES, Entry, Kind, Procedure, Table, Thing
from rollbook.problems import Mistake, suggest
from rollbook.resolve.index import is_entry, rollable
from rollbook.resolve.scope import Scope, field_type, input_type


class Names(Typer, frozen=True):
    scope: Scope
    # What `for each`, `where` and `sorted by` around this spot call their items, and the fields
    # that they name alone.
    items: dict[str, Typed] = field(default_factory=dict)

    def is_variable(self, name: str) -> bool:
        return slug(name) in self.scope.variables or slug(name) in self.items

    def name(self, name: str, expected: Type) -> Typed:
        scope, id, index = self.scope, slug(name), self.scope.context.index
        if id in self.items and "/" not in name:
            return self.items[id]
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
            return self.roll_on(found)
        for choice in (choice for type in scope.variables.values() for choice in type.choices):
            if _spells(choice, id):
                return Words(choice), Type("text", choices=(choice,))
        if (scope.variables or self.items or "/" in name) and (
            found := index.get(name, scope.book, is_entry)
        ):
            return _entry(found)
        if id in ("true", "false"):
            return Truth(id == "true"), YES_NO
        left, _, right = id.partition("-")
        hint = suggest(id, [*scope.variables, *self.items, *map(slug, expected.choices)])
        if left in scope.variables:
            hint = f"to subtract, write {left} - {right}"
        if not hint and expected.name == "text" and expected.choices:
            hint = "the choices are " + ", ".join(map(slug, expected.choices[:20]))
        if hint or scope.chapter:
            raise Mistake("unknown-name", f'nothing here is called "{name}"', hint, name)
        return self.roll_on(index.find(name, scope.book, rollable, "table, input or step"))

    def part(self, type: Type, name: str) -> Type:
        owners = type.of if type.name in ("entry", "row") else ()
        origins = tuple((owner, name) for owner in owners or ("",))
        if type.name in ("any", "value"):
            return replace(ANY, origins=origins)
        parts = self.parts(type)
        if name not in parts and all(key in self.scope.context.index.things for key in type.of):
            hint = suggest(name, parts, "it has " + ", ".join(list(parts)[:20]) if parts else "")
            raise Mistake("unknown-name", f'{type.item} has no part "{name}"', hint)
        return replace(parts.get(name, ANY), origins=origins)

    def parts(self, type: Type) -> dict[str, Type]:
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
            # Its own parts win, and come first in a hint.
            parts = parts | context.any_fields | parts
        if type.name == "text":
            parts["entries"] = Type("entry", many=True)
        if type.name in ("row", "entry", "card"):
            parts.setdefault("name", VALUE)
        return parts | dict(type.parts)

    def call(self, name: str, settings: Settings) -> Typed:
        index, book = self.scope.context.index, self.scope.book
        return self.roll_on(index.find(name, book, rollable, "table or procedure"), settings)

    def roll_on(self, thing: Thing, settings: Settings = ()) -> Typed:
        context = self.scope.context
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
            bound[id] = given_as(self.typed(value, known[id]), known[id])
        items = (name for name, (item, _) in self.items.items() if item == Item(name))
        passed = {*self.scope.variables, *items}
        bound |= {id: self.name(id, ANY)[0] for id in inputs if id in passed and id not in bound}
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


def given_as(typed: Typed, wanted: Type) -> Expr:
    """An input converts what it is given itself, since it may be given no value."""
    expr, type = typed
    if wanted == NUMBER:
        need_number(type)
    if wanted != YES_NO or expr in (number(0), number(1)):
        return expr
    condition = converted(typed, "yes/no")
    return expr if condition == Convert("yes/no", expr) else condition


def _spells(choice: str, id: str) -> bool:
    """A cell that is a link stands for its entry, not for the words in its brackets."""
    return slug(choice) == id and "[[" not in choice


def _entry(entry: Thing) -> Typed:
    return Ref(entry.key), Type("entry", of=entry.kinds if isinstance(entry, Entry) else ())
