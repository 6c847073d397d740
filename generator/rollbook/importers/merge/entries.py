"""The YAML of imported entries, and the fields that their kinds need."""

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids.table import quoted
from rollbook.importers import limits
from rollbook.importers.draft import (
    PICTURES,
    Content,
    Draft,
    Entry,
    in_words,
    one_line,
)
from rollbook.importers.merge import fields, secrets
from rollbook.importers.merge.book import Book, is_true, lowered
from rollbook.importers.merge.catalogue import Target
from rollbook.importers.merge.claims import Claim
from rollbook.importers.merge.fields import Fields
from rollbook.importers.merge.yamlfile import Mapping
from rollbook.lang.names import slug

_BUILT_IN = {"description": "text", "alias": "aliases"} | {
    key: key for key in ("text", "source", "aliases", "notes")
}
_RESERVED = frozenset(
    {"name", "id", "formerly", "errata", "gm", "variant-of", "also", "picture", "effects", "book"}
)


class Column(Struct, frozen=True):
    key: str
    label: str
    secret: bool


def values_of(claim: Claim, writer: Fields, book: Book, draft: Draft) -> dict[Column, Content]:
    """What an entry has in each column. A kind of an extended book cannot gain fields."""
    entry, values = claim.thing, {}
    if not isinstance(entry, Entry):
        return {}
    known = {*book.fields(claim.kind), *_BUILT_IN} if book.borrows(claim.kind) else None
    labels, taken = fields.distinct(label for label, _ in entry.values), set[str]()
    for label, (heading, content) in zip(labels, entry.values, strict=True):
        secret = heading in entry.secret_columns
        key = _BUILT_IN.get(slug(label), slug(label))
        while key in taken or key in _RESERVED:
            key = f"{slug(label)}-field" if key in _RESERVED else f"{key}-2"
        taken.add(key)
        if known is not None and key not in known:
            draft.losses.append(f"the column {quoted(label)}, which is no field of {claim.kind}")
        elif filled := writer.filled(content):
            values[Column(key, label, secret)] = filled
    return values


def declared_fields(
    claims: list[Claim],
    values: list[dict[Column, Content]],
    writer: Fields,
    book: Book,
    draft: Draft,
) -> dict[str, Mapping]:
    """The fields of each kind: those that the book has, and those that the entries need."""
    columns: dict[tuple[str, Column], list[Content]] = defaultdict(list)
    places: dict[str, str] = {}
    for claim, own in zip(claims, values, strict=True):
        if isinstance(claim.thing, Entry):
            places.setdefault(claim.kind, claim.thing.place)
        for column, content in own.items():
            columns[claim.kind, column].append(content)
    declared = {kind: book.fields(kind) for kind in places}
    for kind, column in _in_order(claims, values):
        contents = columns[kind, column]
        known = declared[kind].get(column.key)
        own_type = writer.declare(column.key, column.label, contents, known)
        if column.secret and known is None:
            own_type = {
                **(own_type if isinstance(own_type, dict) else {"type": own_type}),
                "gm": "true",
            }
        declared[kind][column.key] = own_type
        doubts = fields.doubts(column.label, contents, own_type, writer.notation)
        draft.guesses += [f"{places[kind]}: {doubt}" for doubt in doubts]
    return declared


def _in_order(claims: list[Claim], values: list[dict[Column, Content]]) -> list[tuple[str, Column]]:
    """A field that the first entries lack still follows the one before it."""
    order: list[tuple[str, Column]] = []
    seen = set[tuple[str, Column]]()
    for claim, own in zip(claims, values, strict=True):
        keys = [(claim.kind, column) for column in own if column.key not in _BUILT_IN]
        for before, key in zip([None, *keys], keys, strict=False):
            if key not in seen:
                seen.add(key)
                limits.at_most(limits.FIELDS, len(seen), "different fields", claim.thing.place)
                order.insert(order.index(before) + 1 if before else len(order), key)
    return order


def written(
    entry: Entry, values: dict[Column, Content], target: Target, declared: Mapping, writer: Fields
) -> Mapping:
    data: Mapping = {"picture": f"{PICTURES}/{entry.picture.name}"} if entry.picture else {}
    for column, content in values.items():
        owner = replace(target, gm=True) if column.secret else target
        own_type = declared.get(column.key, "text")
        if column.key == "source":
            data[column.key] = one_line(in_words(content).text)
        elif column.key == "aliases":
            data[column.key] = list(fields.split(in_words(content).text))
        else:
            value = writer.value(own_type, content, owner, entry.place)
            if column.secret and not is_true(lowered(own_type).get("gm")):
                # The book's own field of that name is public, as in a book imported earlier.
                value = secrets.passage(
                    writer.catalogue.render(in_words(content).content, owner, entry.place)
                )
            data[column.key] = [value] if column.key == "notes" else value
    return data
