"""Turns a draft into the plain values of YAML, with ids, links, rolls and field types."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from rollbook.grids.table import quoted
from rollbook.importers import limits
from rollbook.importers.draft import (
    PICTURES,
    Content,
    Draft,
    Entry,
    Page,
    Row,
    Table,
    in_words,
    one_line,
)
from rollbook.importers.merge import fields, secrets
from rollbook.importers.merge.book import Book, is_true, lowered
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.claims import Claim
from rollbook.importers.merge.fields import Fields
from rollbook.importers.merge.yamlfile import Mapping, Value
from rollbook.lang.names import slug
from rollbook.model.things import PAGE

_BUILT_IN = {"description": "text", "alias": "aliases"} | {
    key: key for key in ("text", "source", "aliases", "notes")
}
_RESERVED = frozenset(
    {"name", "id", "formerly", "errata", "gm", "variant-of", "also", "picture", "effects", "book"}
)
_MOST_NAMED = 20


@dataclass(frozen=True)
class Item:
    claim: Claim
    data: Mapping
    # The keys that it refers to, and the book does not have.
    lacks: tuple[str, ...]


@dataclass
class Composed:
    items: list[Item] = field(default_factory=list)
    # What book.yml is to say of each kind.
    kinds: dict[str, Mapping] = field(default_factory=dict)


@dataclass(frozen=True)
class _Column:
    key: str
    label: str
    secret: bool


def compose(claims: list[Claim], draft: Draft, book: Book) -> Composed:
    targets = [_target(claim, book) for claim in claims]
    imported = {(target.kind, target.id) for target in targets}
    others = [target for target in book.targets() if (target.kind, target.id) not in imported]
    catalogue = Catalogue([*(t for t in targets if t.kind != PAGE), *others], draft)
    writer, composed = Fields(catalogue), Composed()
    values = [_values(claim, writer, book, draft) for claim in claims]
    declared = _declared(claims, values, writer, book, draft)
    for claim, target, own in zip(claims, targets, values, strict=True):
        thing, known = claim.thing, len(catalogue.unlinked)
        data: Mapping = {"name": thing.name}
        if claim.id != slug(thing.name):
            data["id"] = claim.id
        if thing.gm:
            data["gm"] = "true"
        with draft.attempt():
            if isinstance(thing, Table):
                data |= _table(thing, target, catalogue, draft)
            elif isinstance(thing, Page):
                data["text"] = catalogue.render(thing.text, target, thing.place)
            else:
                data |= _entry(thing, own, target, declared[claim.kind], writer)
            lacks = dict.fromkeys(reference.key for reference in catalogue.unlinked[known:])
            composed.items.append(Item(claim, data, tuple(lacks)))
    for kind, own_fields in declared.items():
        if not book.borrows(kind):
            composed.kinds[kind] = {"fields": own_fields}
            listed = [key for key in map(slug, draft.listed.get(kind, ())) if key in own_fields]
            composed.kinds[kind] |= (
                {"columns": list(listed)} if listed and not book.fields(kind) else {}
            )
    _name_loose_ends(claims, catalogue, book, draft)
    return composed


def _target(claim: Claim, book: Book) -> Target:
    """The author may have given it another id since, or made it secret."""
    thing, known = claim.thing, book.target(claim.kind, claim.id)
    return Target(
        claim.kind,
        known.id if known else claim.id,
        thing.name,
        thing.gm or bool(known and known.gm),
        () if isinstance(thing, Page) else thing.keys,
        thing.aliases if isinstance(thing, Table) else (),
    )


def _name_loose_ends(claims: list[Claim], catalogue: Catalogue, book: Book, draft: Draft) -> None:
    names = list(dict.fromkeys(quoted(r.shown) for r in catalogue.unlinked if r.shown))
    if names:
        more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        shown = ", ".join(names[:_MOST_NAMED]) + more
        draft.losses.append(f"links to what is not in the book, kept as text: {shown}")
    again = {claim.thing.origin for claim in claims}
    waiting = {w.origin for w in book.written if any(map(catalogue.knows, w.lacks))} - again - {""}
    draft.guesses += [
        f"{origin} refers to what the book now has: import it again to link them"
        for origin in sorted(waiting)[:_MOST_NAMED]
    ]


def _distinct(labels: Iterable[str]) -> list[str]:
    found: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        label = label if slug(label) else f"Column {number}"
        while slug(label) in found:
            label = f"{label} {number}"
        found[slug(label)] = label
    return list(found.values())


def _table(table: Table, target: Target, catalogue: Catalogue, draft: Draft) -> Mapping:
    draft.guesses += [
        f"{table.place}: the table is called {quoted(table.name)}, and its title "
        f"{quoted(title)} is an alias; --name gives another name"
        for title in table.aliases
    ]
    weighted = len({row.weight for row in table.rows}) > 1
    clashing = ("weight", "chance", "once") if weighted else ()
    columns = _distinct(f"{c} text" if slug(c) in clashing else c for c in table.columns)
    ranged: Mapping = {}
    listed: list[Value] = []
    for row in table.rows:
        cells = _cells(row, table, target, catalogue)
        result: Value = list(cells) if columns else cells[0]
        if weighted and row.weight != "1":
            result = {**dict(zip(columns or ["text"], cells, strict=True)), "weight": row.weight}
        if row.heading:
            ranged[f"== {row.heading} =="] = ""
        ranged[row.range] = result
        listed.append(result)
    data: Mapping = {
        "aliases": list(table.aliases),
        "text": catalogue.render(table.text, target, f"{table.place}: {table.name}"),
        "inputs": {
            label: list(choices) or {"type": "number", "default": "0"}
            for label, choices in table.inputs
        },
        "roll": table.roll,
        "lookup": table.lookup,
        "ranges-by": table.ranges_by,
        "column-by": table.column_by,
        "separate-columns": "true" if table.separate_columns else "",
        "deck": "true" if table.deck else "",
        "columns": list(columns),
        "rows": ranged if table.roll or table.lookup else listed,
    }
    return {key: value for key, value in data.items() if value}


def _cells(row: Row, table: Table, target: Target, catalogue: Catalogue) -> list[str]:
    insider, place = replace(target, gm=True), row.place or f"{table.place}: {table.name}"
    owner = insider if row.gm else target
    cells = [catalogue.result(cell, owner, place, table.rolls_by_name) for cell in row.cells]
    if row.gm:
        cells = [cell and secrets.passage(cell) for cell in cells]
    if secret := catalogue.render(row.secret, insider, place):
        cells[-1] = f"{cells[-1]} {secrets.passage(secret)}".strip()
    if not target.gm:
        cells = [secrets.without_rolls(cell) for cell in cells]
        if secrets.is_wholly_secret("".join(cells)):
            cells[0] = f"{secrets.STAND_IN} {cells[0]}".strip()
    return [cell or "-" for cell in cells]


def _values(claim: Claim, writer: Fields, book: Book, draft: Draft) -> dict[_Column, Content]:
    """What an entry has in each column. A kind of an extended book cannot gain fields."""
    entry, values = claim.thing, {}
    if not isinstance(entry, Entry):
        return {}
    known = {*book.fields(claim.kind), *_BUILT_IN} if book.borrows(claim.kind) else None
    labels, taken = _distinct(label for label, _ in entry.values), set[str]()
    for label, (heading, content) in zip(labels, entry.values, strict=True):
        secret = heading in entry.secret_columns
        key = _BUILT_IN.get(slug(label), slug(label))
        while key in taken or key in _RESERVED:
            key = f"{slug(label)}-field" if key in _RESERVED else f"{key}-2"
        taken.add(key)
        if known is not None and key not in known:
            draft.losses.append(f"the column {quoted(label)}, which is no field of {claim.kind}")
        elif filled := writer.filled(content):
            values[_Column(key, label, secret)] = filled
    return values


def _declared(
    claims: list[Claim],
    values: list[dict[_Column, Content]],
    writer: Fields,
    book: Book,
    draft: Draft,
) -> dict[str, Mapping]:
    """The fields of each kind: those that the book has, and those that the entries need."""
    columns: dict[tuple[str, _Column], list[Content]] = defaultdict(list)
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
        doubts = fields.doubts(column.label, contents, own_type)
        draft.guesses += [f"{places[kind]}: {doubt}" for doubt in doubts]
    return declared


def _in_order(
    claims: list[Claim], values: list[dict[_Column, Content]]
) -> list[tuple[str, _Column]]:
    """A field that the first entries lack still follows the one before it."""
    order: list[tuple[str, _Column]] = []
    seen = set[tuple[str, _Column]]()
    for claim, own in zip(claims, values, strict=True):
        keys = [(claim.kind, column) for column in own if column.key not in _BUILT_IN]
        for before, key in zip([None, *keys], keys, strict=False):
            if key not in seen:
                seen.add(key)
                limits.at_most(limits.FIELDS, len(seen), "different fields", claim.thing.place)
                order.insert(order.index(before) + 1 if before else len(order), key)
    return order


def _entry(
    entry: Entry, values: dict[_Column, Content], target: Target, declared: Mapping, writer: Fields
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
