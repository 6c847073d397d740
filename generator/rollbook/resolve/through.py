"""Types `roll(value)` and `field(whole, value)`.

Each is spelled out as the plain calls or fields that it can come to. So every check, the odds and
the loading of a page treat it as they would the chain of `if` that it saves the author.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import reduce

from msgspec.structs import replace

from rollbook.lang.expression import Call, Get, Option, Through
from rollbook.lang.markup import Link, pieces
from rollbook.lang.names import slug
from rollbook.lang.types import Type, Typed, either
from rollbook.model.things import PROCEDURE, TABLE, Cell, Entry, Field, Table, Thing, Value
from rollbook.problems import Mistake, suggest
from rollbook.resolve.index import Index, anything, is_procedure, is_table, rollable
from rollbook.resolve.names import Names

_LINKS_TO = {TABLE: is_table, PROCEDURE: is_procedure}


def roll(names: Names, call: Call) -> Typed:
    if not call.settings or call.settings[0][0]:
        raise Mistake("wrong-type", "roll(…) takes a value first, as in roll(caste.skills)")
    value, type = names.typed(call.settings[0][1])
    index = names.scope.context.index
    holders: dict[Thing, list[str]] = defaultdict(list)
    for holder, target in _linked(type, index):
        holders[target].append(holder.key)
    if not holders:
        hint = "give it a field or column that holds a link such as [[locker]]"
        raise Mistake("wrong-type", "this value never links to a table or procedure", hint)
    calls = {target: names.roll_on(target, call.settings[1:]) for target in holders}
    options = tuple(Option(t.key, calls[t][0], tuple(dict.fromkeys(holders[t]))) for t in holders)
    result = reduce(_one_of, (type for _, type in calls.values()))
    return Through("roll", value, options, call), replace(result, many=result.many or type.many)


def _one_of(one: Type, other: Type) -> Type:
    """Rows of several tables have the columns of any of them."""
    if (one.name, one.many) != (other.name, other.many):
        return either(one, other)
    return replace(one, of=one.of + other.of, choices=one.choices + other.choices)


def _linked(type: Type, index: Index) -> Iterator[tuple[Thing, Thing]]:
    """Each entry or table that such a value can be read from, with what it links to there."""
    rows = tuple((key, "") for key in type.of) if type.name == "row" else ()
    for owner, name in type.origins + rows:
        holders: Iterable[Thing] = index.members.get(owner, []) if owner else index.things.values()
        if isinstance(table := index.things.get(owner), Table):
            # A row also has the fields of the entry that it yields.
            has_column = not name or name in map(slug, table.columns)
            holders = _line_of(table, index) if has_column else index.things.values()
        for holder in holders:
            for cell, to in _cells(holder, name):
                yield from ((holder, target) for target in _targets(cell, to, holder, index))


def _line_of(table: Table, index: Index) -> list[Thing]:
    """It and the tables that it extends."""
    line: list[Thing] = [table]
    while (base := line[-1].base) and base.key and index.things[base.key] not in line:
        line.append(index.things[base.key])
    return line


def _cells(holder: Thing, name: str) -> Iterator[tuple[Cell, str]]:
    """Those of that field or column, each with the kind that its link must lead to."""
    if isinstance(holder, Entry):
        yield from _in_fields(holder.values, holder.fields, name)
    elif isinstance(holder, Table):
        ids = [*map(slug, holder.columns)] or ["text"]
        for row in holder.rows:
            named = zip(ids, row.cells, strict=False)
            yield from ((cell, "") for id, cell in named if name in ("", id))


def _in_fields(
    values: Mapping[str, Value], fields: tuple[Field, ...], name: str
) -> Iterator[tuple[Cell, str]]:
    for declared in fields:
        value = values.get(declared.id, ())
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Mapping):
                yield from _in_fields(item, declared.fields, name)
            elif isinstance(item, Cell) and declared.id == name:
                yield item, declared.to


def _targets(cell: Cell, to: str, holder: Thing, index: Index) -> Iterator[Thing]:
    for link in (piece for piece in pieces(cell.text) if isinstance(piece, Link)):
        # A link that leads nowhere is reported where it stands.
        with suppress(Mistake):
            wanted = _LINKS_TO.get(to, anything)
            found = index.things.get(link.key) or index.get(link.target, holder.book, wanted)
            if found and rollable(found):
                yield found


def field(names: Names, call: Call) -> Typed:
    if [name for name, _ in call.settings] != ["", ""]:
        raise Mistake("wrong-type", "field(…) takes 2 values, as in field(hero, tested)")
    whole, type = names.typed(call.settings[0][1], Type("entry"))
    value, naming = names.typed(call.settings[1][1])
    parts = names.parts(Type("entry") if type.name in ("any", "value") else type)
    options: list[Option] = []
    for when, id, via in _namings(naming, parts, names.scope.context.index):
        if id in parts:
            options.append(Option(when, Get(whole, id), via))
        elif naming.name == "text":
            raise Mistake("unknown-name", f'{type.item} has no part "{id}"', suggest(id, parts))
    if naming.many or not options:
        hint = "give it a choice or an entry that has the name of a field, column or step"
        raise Mistake("wrong-type", f"{naming} names no part of {type.item}", hint)
    types = (names.part(type, o.then.name) for o in options if isinstance(o.then, Get))
    result = reduce(either, types)
    through = Through("field", value, tuple(options), call)
    return through, replace(result, many=result.many or type.many)


def _namings(
    type: Type, parts: dict[str, Type], index: Index
) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """What such a value can be, the part that it then names, and the entries that it rests on."""
    if type.name == "text" and type.choices:
        yield from ((choice, slug(choice), ()) for choice in type.choices)
    elif type.name == "entry" and type.of:
        for entry in (entry for kind in type.of for entry in index.members[kind]):
            yield entry.id, entry.id if entry.id in parts else slug(entry.name), (entry.key,)
    elif type.name not in ("number", "yes/no"):
        yield from ((id, id, ()) for id in parts)
