"""What queries such as `kind:weapon damage>6` look at."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rollbook.model.things import PAGE, Cell, Entry, Field, Value
from rollbook.render.pages.layouts import sort_value
from rollbook.render.search.documents import Document
from rollbook.render.text.prose import value_text
from rollbook.render.text.wording import Wording


class Holders(NamedTuple):
    """The documents that have one value in a field. `Holders` in `web/search/filters.ts`."""

    # Empty for the entries that leave a number out.
    shown: str
    # What it counts as, if it is a number or dice.
    number: float | None
    documents: list[int]


def _inside(field: Field, value: Value | None, id: str) -> Iterator[tuple[str, Field, Cell]]:
    """The single values in a group or a list, as `speed.fly`. Their prose is left to the text."""
    if isinstance(value, Cell):
        if field.type != "text":
            yield id, field, value
    elif isinstance(value, Mapping):
        for inner in field.fields:
            yield from _inside(inner, value.get(inner.id), f"{id}.{inner.id}")
    else:
        for item in value or ():
            yield from _inside(field, item, id)


def field_values(
    documents: Iterable[tuple[Document, dict[str, str]]], wording: Wording
) -> dict[str, dict[str, Holders]]:
    """By the id of the field, then by the value as it is shown."""
    found: dict[str, dict[str, Holders]] = {"kind": {}, "book": {}}

    def add(number: int, field: str, shown: str, value: Value | None = None) -> None:
        values = found.setdefault(field, {})
        if shown not in values:
            amount = sort_value(value)
            values[shown] = Holders(shown, float(amount) if amount else None, [])
        values[shown].documents.append(number)

    for number, (document, fields) in enumerate(documents):
        thing, group = document.page.thing, document.group
        if group.book:
            add(number, "book", group.book)
        if not isinstance(thing, Entry):
            add(number, "kind", group.type if group.prefix else PAGE)
            continue
        for kind in thing.kind_ids:
            add(number, "kind", kind)
        for id, shown in fields.items():
            add(number, id, shown, thing.values[id])
        for field in thing.fields:
            value, counts = thing.values.get(field.id), field.type in ("number", "dice")
            if counts and not value:
                add(number, field.id, "")
            elif field.fields or (counts and field.many):
                for id, inner, cell in _inside(field, value, field.id):
                    # `fly` alone will do, unless the entry has a field of that name.
                    is_free = all(own.id != inner.id for own in thing.fields)
                    for name in (id, inner.id) if is_free else (id,):
                        add(number, name, value_text(cell, inner, wording), cell)
    return found
