"""What names mean at one spot in a book, and the types of their values."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.notation import Notation
from rollbook.lang.types import ANY, Type
from rollbook.model.steps import Apply, Ask, Assign, ForEach, Step, all_steps, has_step, own_names
from rollbook.model.things import Entry, Field, Input, Kind, Procedure, Table
from rollbook.problems import Problems
from rollbook.resolve.index import Index


def input_type(given: Input) -> Type:
    """The input must be resolved."""
    if given.entries:
        return Type("entry", of=given.entries.kinds)
    if given.saved:
        return Type("card", given.type == "every saved", tuple(to.key for to in given.links))
    if given.among:
        return ANY
    if given.type == "choice":
        return Type("text", choices=given.choices)
    return Type("any", many=True) if given.type == "list" else Type(given.type)


def field_type(declared: Field) -> Type:
    name = {"dice": "number", "link": "entry", "choice": "text", "text": "value", "tags": "value"}
    type = name.get(declared.type, declared.type)
    parts = tuple((inner.id, field_type(inner)) for inner in declared.fields)
    return Type(type, declared.many, choices=declared.choices, parts=parts)


def names_set(steps: tuple[Step, ...]) -> Iterable[str]:
    for step in all_steps(steps):
        if isinstance(step, ForEach | Ask) or (isinstance(step, Assign) and step.how == "set"):
            yield step.name


def applies(procedure: Procedure) -> bool:
    """Whether the effects of entries can reach it."""
    return bool(procedure.sheet) or has_step(procedure.steps, Apply)


class Context(Struct, dict=True):
    """What is known of the whole project while it is resolved."""

    index: Index
    problems: Problems
    # The resolved inputs of each table and procedure.
    inputs: dict[str, tuple[Input, ...]] = field(default_factory=dict)
    # The table that takes over from an extended one.
    successor: dict[str, str] = field(default_factory=dict)
    _cells: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def cells(self, table: Table) -> tuple[str, ...]:
        """What its cells say, as typed."""
        if table.key not in self._cells:
            self._cells[table.key] = tuple(cell.typed for row in table.rows for cell in row.cells)
        return self._cells[table.key]

    @cached_property
    def fields(self) -> dict[str, list[Field]]:
        """The fields of every kind, by id."""
        found: dict[str, list[Field]] = {}
        for thing in self.index.things.values():
            for declared in thing.fields if isinstance(thing, Kind) else ():
                found.setdefault(declared.id, []).append(declared)
        return found

    @cached_property
    def any_fields(self) -> dict[str, Type]:
        """The same, as the parts of an entry whose kind is not known."""
        return {
            id: Type("any", choices=tuple(choice for each in fields for choice in each.choices))
            for id, fields in self.fields.items()
        }

    def notation(self, book: str) -> Notation:
        """A page that belongs to no book has only the ways of the site's language."""
        books = self.index.books
        if book in books:
            return books[book].notation
        return Notation.of(next((each.notation.numerals.shown for each in books.values()), "en"))

    @cached_property
    def set_by_effects(self) -> set[str]:
        entries = (t for t in self.index.things.values() if isinstance(t, Entry))
        effects = (entry.effects for entry in entries if entry.effects)
        return {name for steps in effects for name in {*names_set(steps)} - {*own_names(steps)}}

    def variables(self, procedure: Procedure) -> dict[str, Type]:
        """All the names that a procedure's result has."""
        names = [*names_set(procedure.steps), *(self.set_by_effects if applies(procedure) else ())]
        names += [value.name for value in procedure.sheet]
        given = {i.id: input_type(i) for i in self.inputs.get(procedure.key, ())}
        return dict.fromkeys(names, ANY) | given

    @cached_property
    def sheet(self) -> dict[str, Type]:
        """The names that effects can use: those of the procedures that apply them."""
        things = self.index.things.values()
        makers = [thing for thing in things if isinstance(thing, Procedure) and applies(thing)]
        return {name: type for maker in makers for name, type in self.variables(maker).items()}


class Scope(Struct, frozen=True):
    context: Context
    book: str
    variables: dict[str, Type] = field(default_factory=dict)
    # In `content/`, braces that hold nothing to roll are plain text.
    chapter: bool = False
    # Whether what is being resolved is for the game master only.
    gm: bool = False
    # In the list of `for each foe in …`, the name that its `where` can use.
    item: str = ""

    def having(self, variables: dict[str, Type]) -> "Scope":
        return replace(self, variables=dict(variables))
