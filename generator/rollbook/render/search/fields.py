"""What queries such as `kind:weapon damage>6` look at."""

from collections.abc import Iterable
from typing import NamedTuple

from rollbook.model.things import PAGE, Entry, Value
from rollbook.render.pages.layouts import sort_value
from rollbook.render.search.documents import Document


class Holders(NamedTuple):
    """The documents that have one value in a field. `Holders` in `web/search/filters.ts`."""

    shown: str
    # What it counts as, if it is a number or dice.
    number: float | None
    documents: list[int]


def field_values(
    documents: Iterable[tuple[Document, dict[str, str]]],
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
    return found
