"""Turns a draft into the plain values of YAML, with ids, links, rolls and field types."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rollbook.importers.draft import Draft, Entry, Row, Table, one_line, quoted
from rollbook.importers.merge import fields, secrets
from rollbook.importers.merge.book import Book
from rollbook.importers.merge.catalogue import Catalogue, Target
from rollbook.importers.merge.yamlfile import Mapping, Value
from rollbook.lang.expression import Name
from rollbook.lang.grammar import parse
from rollbook.lang.names import is_device, slug
from rollbook.lang.names import label as label_of
from rollbook.problems import Mistake

_BUILT_IN = {"description": "text", "alias": "aliases"} | {
    key: key for key in ("text", "source", "aliases", "notes")
}
_RESERVED = frozenset(
    {"name", "id", "formerly", "errata", "gm", "variant-of", "also", "picture", "effects", "book"}
)
_NO_KINDS = frozenset({"table", "procedure", "page", "book", "gm"})


@dataclass(frozen=True)
class Item:
    kind: str
    id: str
    topic: str
    place: str
    data: Mapping


def compose(draft: Draft, book: Book) -> tuple[list[Item], dict[str, Mapping]]:
    """The entries and tables, and the fields that each of their kinds needs."""
    entries = [_fitted(entry, book, draft) for entry in draft.entries]
    things: list[Entry | Table] = [*entries, *draft.tables]
    targets = list(_targets(things, book, draft))
    imported = {(target.kind, target.id) for target in targets}
    others = [target for target in book.targets() if (target.kind, target.id) not in imported]
    catalogue = Catalogue([*targets, *others], draft)
    kinds = {
        kind: _fields([e for e in entries if e.kind == kind], book.fields(kind), catalogue, draft)
        for kind in dict.fromkeys(entry.kind for entry in entries)
    }
    items = []
    for thing, target in zip(things, targets, strict=True):
        data: Mapping = {"name": thing.name}
        if target.source_id != slug(thing.name):
            data["id"] = target.source_id
        if thing.gm:
            data["gm"] = "true"
        if isinstance(thing, Table):
            draft.guesses += [
                f"{thing.place}: the table is called {quoted(thing.name)}, and its title "
                f"{quoted(title)} is an alias; --name gives another name"
                for title in thing.aliases
            ]
            data |= _table(thing, target, catalogue)
        else:
            data |= _entry(thing, target, kinds[thing.kind], catalogue)
        items.append(Item(target.kind, target.id, thing.topic, thing.place, data))
    if catalogue.unlinked:
        names = ", ".join(dict.fromkeys(catalogue.unlinked))
        draft.losses.append(f"links to what is not in the book, kept as text: {names}")
    return items, {kind: declared for kind, declared in kinds.items() if not book.borrows(kind)}


def _fitted(entry: Entry, book: Book, draft: Draft) -> Entry:
    """The entry with a usable kind. A kind of an extended book cannot gain fields."""
    if entry.kind in _NO_KINDS:
        return replace(entry, kind=f"{entry.kind}-entry")
    if not book.borrows(entry.kind):
        return entry
    known = {*book.fields(entry.kind), *_BUILT_IN}
    values = []
    for (key, label), value in zip(_keys(entry), entry.values, strict=True):
        if key in known:
            values.append(value)
        else:
            draft.losses.append(f"the column {quoted(label)}, which is no field of {entry.kind}")
    return replace(entry, values=tuple(values))


def _targets(things: list[Entry | Table], book: Book, draft: Draft) -> Iterator[Target]:
    counts: dict[tuple[str, str], int] = {}
    for thing in things:
        kind = thing.kind if isinstance(thing, Entry) else "table"
        base = own = _usable(thing.id or slug(thing.name), kind)
        while (kind, own) in counts:
            counts[kind, base] += 1
            own = f"{base}-{counts[kind, base]}"
        counts[kind, own] = 1
        if own != base and slug(thing.name):
            draft.guesses.append(f"{thing.place}: another {quoted(thing.name)} gets the id {own}")
        known = book.target(kind, own)
        target = Target(kind, known.id if known else own, thing.name, thing.gm, source_id=own)
        if isinstance(thing, Table):
            target = replace(target, keys=thing.keys, aliases=thing.aliases)
        yield replace(target, gm=True) if known and known.gm else target


def _usable(word: str, kind: str) -> str:
    """An id must not read as dice, and a table's must read as a name between braces."""
    word = word.encode()[:120].decode(errors="ignore").strip("-") or kind
    if is_device(word) or re.match(r"\d*d(\d+|f)\b", word):
        return f"{kind}-{word}"
    try:
        return word if isinstance(parse(word), Name) else f"{kind}-{word}"
    except Mistake:
        return f"{kind}-{word}" if kind == "table" and re.match(r"[\da-z]", word) else word


def _distinct(labels: Iterable[str]) -> list[str]:
    found: dict[str, str] = {}
    for number, label in enumerate(labels, 1):
        label = label if slug(label) else f"Column {number}"
        while slug(label) in found:
            label = f"{label} {number}"
        found[slug(label)] = label
    return list(found.values())


def _table(table: Table, target: Target, catalogue: Catalogue) -> Mapping:
    weighted = len({row.weight for row in table.rows}) > 1
    clashing = ("weight", "chance", "once") if weighted else ()
    columns = _distinct(f"{c} text" if slug(c) in clashing else c for c in table.columns)
    ranged: Mapping = {}
    listed: list[Value] = []
    for row in table.rows:
        cells = _cells(row, target, catalogue, row.place or f"{table.place}: {table.name}")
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
        "roll": table.roll,
        "lookup": table.lookup,
        "deck": "true" if table.deck else "",
        "columns": list(columns),
        "rows": ranged if table.roll or table.lookup else listed,
    }
    return {key: value for key, value in data.items() if value}


def _cells(row: Row, target: Target, catalogue: Catalogue, place: str) -> list[str]:
    insider = replace(target, gm=True)
    cells = [catalogue.result(cell, insider if row.gm else target, place) for cell in row.cells]
    if row.gm:
        cells = [cell and secrets.passage(cell) for cell in cells]
    if secret := catalogue.render(row.secret, insider, place):
        cells[-1] = f"{cells[-1]} {secrets.passage(secret)}".strip()
    if not target.gm:
        cells = [secrets.without_rolls(cell) for cell in cells]
        if secrets.is_wholly_secret("".join(cells)):
            cells[0] = f"{secrets.STAND_IN} {cells[0]}".strip()
    return [cell or "-" for cell in cells]


def _keys(entry: Entry) -> list[tuple[str, str]]:
    """The key and the label of each of the entry's columns."""
    keys: dict[str, str] = {}
    for label in _distinct(label for label, _ in entry.values):
        key = _BUILT_IN.get(slug(label), slug(label))
        while key in keys or key in _RESERVED:
            key = f"{slug(label)}-field" if key in _RESERVED else f"{key}-2"
        keys[key] = label
    return list(keys.items())


def _fields(entries: list[Entry], known: Mapping, catalogue: Catalogue, draft: Draft) -> Mapping:
    texts: dict[tuple[str, str, bool], list[str]] = {}
    for entry in entries:
        for (key, label), (heading, cell) in zip(_keys(entry), entry.values, strict=True):
            if key not in _BUILT_IN and cell.text not in fields.BLANKS:
                column = (key, label, heading in entry.secret_columns)
                texts.setdefault(column, []).append(one_line(cell.text))
    declared = dict(known)
    for (key, label, secret), values in texts.items():
        proposed = fields.propose(key, values, catalogue)
        extras: Mapping = {} if label_of(key).casefold() == label.casefold() else {"label": label}
        extras |= {"gm": "true"} if secret else {}
        if key in declared:
            declared[key] = fields.widen(declared[key], values, proposed)
        else:
            declared[key] = {"type": proposed, **extras} if extras else proposed
        doubts = fields.doubts(label, values, declared[key])
        draft.guesses += [f"{entries[0].place}: {doubt}" for doubt in doubts]
    return declared


def _entry(entry: Entry, target: Target, declared: Mapping, catalogue: Catalogue) -> Mapping:
    data: Mapping = {}
    for (key, _), (heading, cell) in zip(_keys(entry), entry.values, strict=True):
        if cell.text in fields.BLANKS:
            continue
        owner = replace(target, gm=True) if heading in entry.secret_columns else target
        if key == "source":
            data[key] = one_line(cell.text)
        elif key == "aliases":
            data[key] = list(fields.split(cell.text))
        else:
            value = fields.value(declared.get(key, "text"), cell, catalogue, owner, entry.place)
            data[key] = [value] if key == "notes" else value
    return data
