"""Foundry VTT's documents, from exported files, a pack, or the sources of a pack."""

from collections import Counter
from pathlib import PurePath

from msgspec.structs import replace

from rollbook.importers import limits, secrecy
from rollbook.importers.draft import Draft, Source, one_line
from rollbook.importers.formats.foundry import table as foundry_table
from rollbook.importers.formats.parsing import Data, Document, Object
from rollbook.problems import Refusal

_BARE_RESULT = frozenset({"type", "text", "name", "description", "weight", "img", "drawn", "_id"})


def is_for_tables(value: Data, source: Source) -> bool:
    """Whether it is one of Foundry's documents. With `--kind`, items and actors do not count."""
    if not isinstance(value, dict):
        return False
    results = value.get("results")
    if isinstance(results, list) and not {"formula", "_id"} & set(value):
        # Web services, too, put their lists under `results`.
        keys = [set(result) if isinstance(result, dict) else set() for result in results]
        is_row = (
            "range" in own or ({"text", "weight"} & own and own <= _BARE_RESULT) for own in keys
        )
        return all(is_row) and "count" not in value and not source.options.kind
    is_support = "sorting" in value or "." in _key(value)[0]
    return results is not None or (is_document(value) and (is_support or not source.options.kind))


def _key(value: Object) -> tuple[str, str]:
    """`!tables.results!A.B` is the collection `tables.results`, and the ids on the way down."""
    _, collection, path = [*str(value.get("_key", "")).split("!"), "", ""][:3]
    return collection, path


def is_document(value: Object) -> bool:
    return str(value.get("_key")).startswith("!") or (
        "_id" in value and bool({"_key", "_stats", "system", "sorting", "$$deleted"} & set(value))
    )


def read(documents: list[Document], draft: Draft) -> None:
    """A pack keeps a table's results and folders as documents of their own."""
    tables: dict[tuple[str, object], tuple[Object, Source]] = {}
    results: dict[tuple[str, str], Data] = {}
    folders: dict[str, Object] = {}
    others: Counter[str] = Counter()
    for number, document in enumerate(documents):
        value, source = document.value if isinstance(document.value, dict) else {}, document.source
        (collection, path), inner = _key(value), value.get("tables")
        if collection == "tables.results":
            results[_pack(source), path] = value
        elif collection == "folders" or "sorting" in value:
            folders[str(value.get("_id"))] = value
        elif "$$deleted" in value:
            tables.pop((source.label, str(value.get("_id"))), None)
        elif "results" in value:
            # The older packs only ever append, so a table's last line counts.
            tables[source.label, str(value.get("_id") or number)] = value, source
        elif isinstance(inner, list) and inner:
            tables |= {
                (source.label, (number, n)): (t, source)
                for n, t in enumerate(inner)
                if isinstance(t, dict)
            }
            others[f"{_pack(source)}: the rest of an adventure"] += 1
        elif "." not in collection:
            others[f"{_pack(source)}: {collection or 'documents'}, which are no roll tables"] += 1
    draft.losses += [
        f"{what} ({count}); --kind makes entries of them" for what, count in others.items()
    ]
    names = Counter(str(value.get("name")) for value, _ in tables.values())
    for value, source in sorted(tables.values(), key=lambda found: _order(*found)):
        with draft.attempt():
            part, path_down = draft.part(), _folders(value, folders)
            if table := foundry_table.read(_with_results(value, source, results), source, part):
                # Foundry tells tables of one name apart by their folders.
                if names[str(value.get("name"))] > 1 and path_down:
                    table = replace(table, name=f"{path_down[-1]}: {table.name}")
                topic = PurePath(_pack(source)).stem if source.in_folder else table.topic
                secret = any(map(secrecy.is_secret_title, path_down))
                part.tables.append(replace(table, topic=next(iter(path_down), topic), gm=secret))
            secrecy.adopt(part, source, draft)


def _pack(source: Source) -> str:
    """The folder of a file that holds one document, or else the pack itself."""
    path = PurePath(source.label)
    return str(path.parent if path.suffix.lower() in (".json", ".yml", ".yaml") else path)


def _order(value: Object, source: Source) -> tuple[str, str]:
    return source.label, str(value.get("name")) if "_key" in value else ""


def _folders(value: Object, folders: dict[str, Object]) -> list[str]:
    """The names of the folders that it is in, from the top."""
    names: list[str] = []
    while (value := folders.get(str(value.get("folder")), {})) and len(names) < limits.NESTING:
        names.insert(0, one_line(str(value.get("name"))))
    return names


def _with_results(value: Object, source: Source, results: dict[tuple[str, str], Data]) -> Object:
    listed = value.get("results")
    if not isinstance(listed, list):
        return value
    found = [
        results.get((_pack(source), f"{value.get('_id')}.{result}"))
        if isinstance(result, str)
        else result
        for result in listed
    ]
    if None in found:
        raise Refusal(
            f"{source.label}: {value.get('name')}: {found.count(None)} of its results are in files "
            "that were not given. Import the whole folder."
        )
    return {**value, "results": found}
