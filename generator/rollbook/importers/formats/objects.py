"""Finds the objects in JSON or YAML of any shape. A list of bare results is a table."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from rollbook.grids import headings
from rollbook.grids.cells import Cell, Line
from rollbook.grids.table import quoted
from rollbook.importers import limits, secrecy, sheet
from rollbook.importers.draft import (
    Draft,
    Row,
    Source,
    Table,
    name_from,
    tidy,
)
from rollbook.importers.formats import foundry, object_entries
from rollbook.importers.formats.object_entries import Found
from rollbook.importers.formats.object_values import NAMES, Wording, address_key, label, take
from rollbook.importers.formats.parsing import Data, Document, Object
from rollbook.lang.names import singular, slug
from rollbook.problems import Refusal

_WRAPPERS = frozenset({"results", "data", "items", "entries", "records", "list", "values", "docs"})


def read(documents: list[Document], draft: Draft) -> None:
    """The objects of one kind are read together, so that each field has one shape in all."""
    kinds: dict[str, list[Found]] = defaultdict(list)
    for document in documents:
        source, lost, part = document.source, len(draft.losses), draft.part()
        with draft.attempt():
            found = list(_found(document.value, source, part))
            limits.at_most(limits.ROWS, len(found), "entries", source.label)
            secrecy.adopt(part, source, draft)
            if not found and not part.things:
                draft.found_nothing(source, lost)
            for one in found:
                kinds[one.kind].append(one)
    for found in kinds.values():
        object_entries.read(found, draft)


def _found(value: Data, source: Source, draft: Draft) -> Iterator[Found]:
    if isinstance(value, list):
        yield from _listed(value, "", source, draft)
    if not isinstance(value, dict):
        return
    kind = slug(source.options.kind)
    lists = {key: part for key, part in value.items() if isinstance(part, list | dict) and part}
    wanted = [key for key in lists if kind in (slug(key), singular(slug(key)))]
    if {"table", "procedure"} & set(lists) and not wanted:
        raise Refusal(f"{source.label}: Rollbook's own YAML goes straight into data/.")
    if not wanted and (
        _name(_unwrapped(value))
        or (source.in_folder and len(lists) < len(value) and not _WRAPPERS & set(lists))
    ):
        yield from _single(value, source, draft)
        return
    if not wanted and all(
        isinstance(part, dict) and not _is_keyed(part) for part in value.values()
    ):
        yield from _listed(_keyed(value), "", source, draft)
        return
    wanted = wanted or [
        key for key, part in lists.items() if isinstance(part, list) or _is_keyed(part)
    ]
    if kind and len(wanted) > 1:
        raise Refusal(
            f"{source.label}: it has several lists. Give --kind one of: {', '.join(wanted)}."
        )
    hidden = any(secrecy.hides(label(key), part) for key, part in value.items())
    if others := [key for key in value if key not in wanted]:
        draft.losses.append(f"{source.label}: what is beside the lists: {', '.join(others[:20])}")
    for key in wanted:
        part, tables = lists[key], len(draft.tables)
        secret = hidden or headings.is_secret(label(key))
        found = _listed(_keyed(part) if isinstance(part, dict) else part, key, source, draft)
        yield from (replace(one, gm=secret) for one in found)
        draft.tables[tables:] = [replace(t, gm=t.gm or secret) for t in draft.tables[tables:]]


def _single(value: Object, source: Source, draft: Draft) -> Iterator[Found]:
    """A file with one object. Those of one folder go to one YAML file."""
    folder = PurePath(source.origin).parent.name
    named = _unwrapped(value)
    if source.options.kind or (source.in_folder and _name(named)):
        named = named if _name(named) else {"name": source.title, **named}
        topic = source.options.kind or folder
        yield Found(named, _kind([named], folder, source), topic, source)
    elif not source.in_folder:
        raise Refusal(
            f"{source.label}: this is neither a Foundry roll table nor a list. "
            "To make an entry of it, give its --kind."
        )


def _listed(items: list[Data], key: str, source: Source, draft: Draft) -> Iterator[Found]:
    title = source.title if slug(key) in _WRAPPERS else label(key) or source.title
    objects = [_unwrapped(item) for item in items if isinstance(item, dict)]
    if not objects and not source.options.kind:
        _results(items, title, source, draft)
        return
    objects += [{"name": item} for item in items if isinstance(item, str)]
    rolled = (
        any(headings.is_roll(name) and slug(name) != "range" for name in objects[0])
        if objects
        else False
    )
    flat = not any(isinstance(v, list | dict) for one in objects for v in one.values())
    if (
        flat
        and objects
        and (
            source.options.roll
            or not any(map(_name, objects))
            or (rolled and not source.options.kind)
        )
    ):
        sheet.read(_as_lines(objects, source), title, source, draft)
        return
    source.options.refuse(source.label, "these objects have no ranges", "roll")
    kind = _kind(objects, title, source)
    unnamed = [str(number) for number, one in enumerate(objects, 1) if not _name(one)]
    if unnamed or len(objects) < len(items):
        which = f"items {', '.join(unnamed[:10])}" if unnamed else "some items"
        draft.skip(f'{source.label}: {which} of {quoted(title)} have no "name" or "title".')
    yield from (Found(one, kind, title or kind, source) for one in objects if _name(one))


def _results(items: list[Data], title: str, source: Source, draft: Draft) -> None:
    source.options.refuse(source.label, "the list has no ranges", "roll")
    limits.at_most(limits.ROWS, len(items), "rows", source.label)
    wording = Wording(source.label, draft)
    rows = tuple(Row((cell.content,)) for item in items if (cell := wording.line(item)).content)
    if rows:
        draft.tables.append(Table(title or "Imported", source.label, source.stem or title, rows))


def _as_lines(objects: list[Object], source: Source) -> list[Line]:
    keys = list(dict.fromkeys(key for one in objects for key in one))
    limits.at_most(limits.CELLS, len(keys) * len(objects), "cells", source.label)
    answers: dict[Data, str] = {None: "", True: "yes", False: "no"}
    rows = [keys, *([answers.get(v := one.get(key), str(v)) for key in keys] for one in objects)]
    return [
        Line(
            f"{source.label}: item {number}" if number else source.label,
            tuple(Cell(tidy(text)) for text in row),
        )
        for number, row in enumerate(rows)
    ]


def _kind(objects: list[Object], title: str, source: Source) -> str:
    """`/api/spells/light` is a spell, whatever its file is called."""
    addressed = address_key(str(objects[0].get("url", ""))).partition("/")[0] if objects else ""
    return slug(source.options.kind) or addressed or singular(slug(title)) or "entry"


def _name(value: Object) -> str:
    name = take(dict(value), NAMES)
    return name.strip() if isinstance(name, str) else ""


def _unwrapped(value: Object) -> Object:
    """Foundry keeps a thing's values under `system`, and databases under `fields`."""
    system = value.get("system", value.get("data"))
    if foundry.is_document(value):
        own = {key: value.get(key) for key in ("name", "_id", "type")}
        return {**(system if isinstance(system, dict) else {}), **own}
    for key in ("fields", "attributes") if not _name(value) else ():
        if isinstance(inner := value.get(key), dict) and _name(inner):
            return {"id": value.get("id", value.get("pk")), **inner}
    return value


def _is_keyed(value: Data) -> bool:
    return (
        isinstance(value, dict) and bool(value) and all(isinstance(v, dict) for v in value.values())
    )


def _keyed(value: Object) -> list[Data]:
    """`{"cave-rat": {…}}` as a list. The key is the id, and the name if there is none."""
    return [
        {
            "id": key,
            **({} if _name(part) else {"name": name_from(key) if key.islower() else key}),
            **part,
        }
        for key, part in value.items()
        if isinstance(part, dict)
    ]
