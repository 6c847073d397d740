"""Finds the objects in a document of any shape. A list of bare results or ranges is a table."""

from collections import defaultdict
from pathlib import PurePath

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids import headings
from rollbook.grids.cells import Cell, Line
from rollbook.grids.table import quoted
from rollbook.importers import limits, secrecy, sheet
from rollbook.importers.draft import Draft, Row, Source, Table, name_from, tidy
from rollbook.importers.formats.foundry import documents as foundry
from rollbook.importers.formats.objects import entries, keys
from rollbook.importers.formats.objects.entries import Found
from rollbook.importers.formats.objects.keys import label, name_of
from rollbook.importers.formats.objects.wording import Wording
from rollbook.importers.formats.parsing import Data, Document, Object
from rollbook.lang.names import singular, slug
from rollbook.problems import Refusal
from rollbook.read.secret_keys import without_flags

_WRAPPERS = frozenset({"results", "data", "items", "entries", "records", "list", "values", "docs"})


def read(documents: list[Document], draft: Draft) -> None:
    """The objects of one kind are read together, so that each field has one shape in all."""
    kinds: dict[str, list[Found]] = defaultdict(list)
    for document in documents:
        source, earlier_losses, part = document.source, len(draft.losses), draft.part()
        with draft.attempt():
            found = _Finder(source, part).find(document.value)
            secrecy.adopt(part, source, draft)
            if not found and not part.things:
                draft.found_nothing(source, earlier_losses)
            for one in found:
                kinds[one.kind].append(one)
    for found in kinds.values():
        entries.read(found, draft)


class _Finder(Struct, frozen=True):
    source: Source
    draft: Draft

    @property
    def kind(self) -> str:
        return slug(self.source.options.kind)

    def find(self, value: Data) -> list[Found]:
        if not isinstance(value, dict):
            return self._list(value, "") if isinstance(value, list) else []
        lists = {key: part for key, part in value.items() if _is_collection(part)}
        wanted = [key for key in lists if self.kind in (slug(key), singular(slug(key)))]
        is_named, is_beside = bool(name_of(_unwrapped(value))), len(lists) < len(value)
        if is_named and (self.source.in_folder or not wanted):
            return self._single(value)
        if not wanted and {"table", "procedure"} & set(lists):
            raise Refusal(f"{self.source.label}: Rollbook's own YAML goes straight into data/.")
        if not wanted and _is_keyed(value) and is_beside:
            return self._list(_keyed(value), "")
        if not lists or (
            self.source.in_folder and is_beside and not {*wanted} | (_WRAPPERS & {*lists})
        ):
            return self._single(value)
        return self._lists(value, wanted or list(lists))

    def _lists(self, value: Object, wanted: list[str]) -> list[Found]:
        place, found = self.source.label, []
        if self.kind and len(wanted) > 1:
            raise Refusal(
                f"{place}: it has several lists. Give --kind one of: {', '.join(wanted)}."
            )
        rest, is_hidden = without_flags(value)
        if others := [key for key in rest if key not in wanted]:
            self.draft.losses.append(f"{place}: what is beside the lists: {', '.join(others[:20])}")
        for key in wanted:
            items, part = value[key], self.draft.part()
            listed = items if isinstance(items, list) else _keyed(items)
            gm = is_hidden or headings.is_secret(label(key))
            found += [replace(one, gm=gm) for one in _Finder(self.source, part)._list(listed, key)]
            self.draft.tables += [replace(table, gm=table.gm or gm) for table in part.tables]
            self.draft.entries += [replace(entry, gm=entry.gm or gm) for entry in part.entries]
        return found

    def _single(self, value: Object) -> list[Found]:
        """A file with one object. Those of one folder go to one YAML file."""
        source, own = self.source, _unwrapped(value)
        source.options.refuse(source.label, "an object has no ranges", "roll")
        if not self.kind and not source.in_folder:
            raise Refusal(
                f"{source.label}: this is neither a Foundry roll table nor a list. "
                "To make an entry of it, give its --kind."
            )
        if not self.kind and not name_of(own):
            return []
        folder = PurePath(source.origin).parent.name
        own = own if name_of(own) else {**own, "name": source.title}
        return [Found(own, self._kind_of(own, folder), self.kind or folder, source)]

    def _list(self, items: list[Data], key: str) -> list[Found]:
        source = self.source
        limits.at_most(limits.ROWS, len(items), "items", source.label)
        title = source.title if slug(key) in _WRAPPERS else label(key) or source.title
        if rows := self._as_rows(items):
            sheet.read(_lines(rows, source), title, source, self.draft)
            return []
        source.options.refuse(source.label, "this list has no ranges", "roll")
        if not self.kind and not any(isinstance(item, dict) for item in items):
            self._results(items, title)
            return []
        objects = [_named(item) for item in items]
        if unnamed := [str(number) for number, one in enumerate(objects, 1) if not name_of(one)]:
            which = f"items {', '.join(unnamed[:10])} of {quoted(title)}"
            self.draft.skip(f'{source.label}: {which} have no "name" or "title".')
        objects = list(filter(name_of, objects))
        kind = self._kind_of(objects[0], title) if objects else ""
        return [Found(one, kind, title or kind, source) for one in objects]

    def _as_rows(self, items: list[Data]) -> list[list[Data]]:
        """Where the list is really a sheet: of rows, or of flat objects with ranges or no names."""
        rows = [item for item in items if isinstance(item, list)]
        parted = (without_flags(_unwrapped(i)) for i in items if isinstance(i, dict))
        objects = [{**one, "gm only": True} if is_hidden else one for one, is_hidden in parted]
        names = list(dict.fromkeys(key for one in objects for key in one))
        rolled = any(headings.is_roll(name) and slug(name) != "range" for name in names)
        is_table = self.source.options.roll or (rolled and not self.kind)
        if objects and (is_table or not any(name_of(_named(one)) for one in objects)):
            limits.at_most(limits.CELLS, len(names) * len(objects), "cells", self.source.label)
            rows = [[*map(label, names)], *([one.get(key) for key in names] for one in objects)]
        is_flat = not any(isinstance(cell, list | dict) for row in rows for cell in row)
        return rows if is_flat and len(rows) >= len(items) else []

    def _results(self, items: list[Data], title: str) -> None:
        source, wording = self.source, Wording(self.source.label, self.draft)
        rows = tuple(Row((cell.content,)) for cell in map(wording.line, items) if cell.content)
        if rows:
            table = Table(title or "Imported", source.label, source.stem or title, rows)
            self.draft.tables.append(table)

    def _kind_of(self, value: Object, title: str) -> str:
        """`/api/spells/light` is a spell, whatever its file is called."""
        addressed = keys.address_key(str(value.get("url", ""))).partition("/")[0]
        return self.kind or addressed or singular(slug(title)) or "entry"


def _lines(rows: list[list[Data]], source: Source) -> list[Line]:
    answers: dict[Data, str] = {None: "", True: "yes", False: "no"}
    return [
        Line(
            f"{source.label}: row {number}", tuple(Cell(tidy(answers.get(v, str(v)))) for v in row)
        )
        for number, row in enumerate(rows)
    ]


def _named(item: Data) -> Object:
    """An item of a list as an object. An id of words stands in for a missing name."""
    if not isinstance(item, dict):
        return {"name": item}
    own = _unwrapped(item)
    id = keys.find(own, keys.IDS)
    return {**own, "name": name_from(str(id))} if keys.is_wordy(id) and not name_of(own) else own


def _unwrapped(value: Object) -> Object:
    """Foundry keeps a thing's values under `system`, and databases under `fields`."""
    if foundry.is_document(value):
        system = value.get("system", value.get("data"))
        own = {key: value.get(key) for key in ("name", "_id", "type")}
        return {**(system if isinstance(system, dict) else {}), **own}
    inner = keys.find(value, ("fields", "attributes"))
    if isinstance(inner, dict) and name_of(inner) and not name_of(value):
        return {"id": keys.find(value, keys.IDS), **inner}
    return value


def _is_collection(value: Data) -> bool:
    return (isinstance(value, list) and bool(value)) or _is_keyed(value)


def _is_keyed(value: Data) -> bool:
    parts = value.values() if isinstance(value, dict) else ()
    return bool(parts) and all(isinstance(part, dict) for part in parts)


def _keyed(value: Data) -> list[Data]:
    """`{"cave-rat": {…}}` as a list. The key is the id, and the name if there is none."""
    return [
        {"id": key, **part, **({} if name_of(part) else {"name": name_from(key)})}
        for key, part in (value.items() if isinstance(value, dict) else ())
        if isinstance(part, dict)
    ]
