"""A module for Foundry VTT 13, with a compendium of roll tables for each book.

Importing a table on its own gives it a new id, which breaks the links to it. Ids in a compendium
stay as they are.
"""

import hashlib
import json
import re
from html import escape
from typing import Any

from rollbook.export import leveldb
from rollbook.export.flat import Flat, FlatRow, Mention, Part, Rolled, Secret, SubRoll, with_secrets
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job, json_file
from rollbook.lang.names import slug
from rollbook.model.things import Chapter, Entry, Procedure
from rollbook.resolve.edition import for_edition
from rollbook.resolve.graph import components

_STATS = {"coreVersion": "13.345"}
# Below the table that is rolled. One more, and Foundry throws and loses the whole draw.
_DEEPEST = 5
_MOST_DRAWS = 20
# Foundry looks for these in the text of the parsed page, so an entity would not disarm them.
_ENRICHED = re.compile(r"(?<=\[)(?=\[)|(?<=@)(?=\w+\[)")


def export(job: Job) -> Files:
    tables, files, packs = Flattener(job, lambda roll: True), Files(), []
    draws = _draws(tables.flats)
    for book in job.project.books.values():
        documents = {
            f.id: _table(f, draws[f], job) for f in tables.flats if f.table.book == book.id
        }
        for id, document in documents.items():
            files[f"tables/{book.id}/{id}.json"] = json_file(document)
        if documents:
            pack = {"name": _ascii(book.id), "label": book.name, "type": "RollTable"}
            packs.append(pack | {"path": f"packs/{pack['name']}"})
            stored = leveldb.database(_records(list(documents.values())))
            files |= {f"packs/{pack['name']}/{name}": data for name, data in stored.items()}
    tables.lose_unrolled()
    job.lose_all(Entry, Procedure, Chapter)
    return files | {"module.json": json_file(_manifest(packs, job))}


def _ascii(id: str) -> str:
    return id if id.isascii() else _id(id)


def _id(*names: object) -> str:
    """Sixteen letters and digits, the same in every export, so that links outlive an update."""
    return hashlib.sha256("/".join(map(str, names)).encode()).hexdigest()[:16]


def _module(job: Job) -> str:
    settings = job.site.settings
    return for_edition(_ascii(slug(f"rollbook {settings.name}")), settings.edition)


def _manifest(packs: list[dict[str, str]], job: Job) -> dict[str, Any]:
    secret, project = job.site.settings.edition == "gm", job.project
    players = "NONE" if secret else "OBSERVER"
    ownership = {"PLAYER": players, "TRUSTED": players, "ASSISTANT": "OWNER"}
    credits = (f"{b.name}. {job.site.wording.plain(b.credits)}" for b in project.books.values())
    mark = f" ({job.site.words('gm')})" if secret else ""
    return {
        "id": _module(job),
        "title": (job.site.settings.name or "Rollbook") + mark,
        "description": _paragraphs("\n\n".join(credits)),
        "version": "1.0.0",
        "compatibility": {"minimum": "13"},
        "packs": [pack | {"ownership": ownership} for pack in packs],
    }


def _records(tables: list[dict[str, Any]]) -> dict[str, str]:
    """A pack keeps each result under a key of its own."""
    records = {}
    for table in tables:
        results = {result["_id"]: result for result in table["results"]}
        records[f"!tables!{table['_id']}"] = table | {"results": list(results)}
        records |= {f"!tables.results!{table['_id']}.{id}": r for id, r in results.items()}
    return {key: json.dumps(record, ensure_ascii=False) for key, record in records.items()}


def _table(flat: Flat, draws: set[Flat], job: Job) -> dict[str, Any]:
    table = flat.table
    if table.deck:
        job.lose("rows that stay drawn, until you import the table into your world", table)
    elif any(row.once for row in table.rows):
        job.lose("rows that come up once only", table)
    results = [
        {"_id": _id(table.book, flat.id, row.low, n), **result, "range": [row.low, row.high]}
        | {"weight": row.high - row.low + 1, "drawn": False, "_stats": _STATS}
        for row in flat.rows
        for n, result in enumerate(_results(row, flat, draws, job))
    ]
    return {
        "_id": _id(table.book, flat.id),
        "name": flat.title,
        "description": _description(flat, job),
        "formula": flat.dice,
        "replacement": not table.deck,
        "displayRoll": True,
        "results": results,
        "_stats": _STATS,
    }


def _description(flat: Flat, job: Job) -> str:
    """Foundry puts it into the chat with each draw."""
    return "".join(
        _part(part, job) if isinstance(part, Secret) else _paragraphs(part.strip())
        for part in with_secrets(flat.about)
    )


def _results(row: FlatRow, flat: Flat, draws: set[Flat], job: Job) -> list[dict[str, Any]]:
    """Foundry draws all results of one range together: the row's text, then its sub-tables."""
    drawn = []
    for call in (part for part in row.parts if isinstance(part, SubRoll)):
        if not _is_countable(call):
            job.lose("a rolled number of draws, which is a link to roll by hand", flat.table)
        elif call.flat not in draws:
            deep = f"rolls in a circle or over {_DEEPEST} tables deep"
            job.lose(f"{deep}, which are links to roll by hand", flat.table)
        else:
            uuid = _uuid(call.flat, job)
            link = {"type": "document", "name": call.flat.name, "documentUuid": uuid}
            drawn += [link | {"description": ""}] * int(call.times)
    if drawn and len(row.parts) == 1:
        return drawn
    description = "".join(_part(part, job) for part in row.parts)
    return [{"type": "text", "name": "", "description": description}, *drawn]


def _uuid(flat: Flat, job: Job) -> str:
    book = flat.table.book
    return f"Compendium.{_module(job)}.{_ascii(book)}.RollTable.{_id(book, flat.id)}"


def _part(part: Part, job: Job) -> str:
    match part:
        case Rolled(dice):
            return f"[[{dice}]]"
        case SubRoll(flat, times):
            count = "" if times == "1" else f"{times} × " if times.isdigit() else f"[[{times}]] × "
            return count + _part(Mention(flat, flat.name), job)
        case Mention(flat, words):
            return f"@UUID[{_uuid(flat, job)}]{{{re.sub('[{}]', '', _html(words))}}}"
        case Secret(words):
            return f'<section class="secret">{_html(words)}</section>'
    return _html(part)


def _html(words: str) -> str:
    return _ENRICHED.sub("\u2060", escape(words, quote=False)).replace("\n", "<br>")


def _paragraphs(words: str) -> str:
    return "".join(f"<p>{_html(paragraph)}</p>" for paragraph in words.split("\n\n") if paragraph)


def _is_countable(call: SubRoll) -> bool:
    return call.times.isdigit() and int(call.times) <= _MOST_DRAWS


def _draws(flats: list[Flat]) -> dict[Flat, set[Flat]]:
    """The tables that each may draw from by itself, so that no draw goes too deep."""

    def called(flat: Flat) -> list[Flat]:
        parts = (part for row in flat.rows for part in row.parts)
        return [part.flat for part in parts if isinstance(part, SubRoll) and _is_countable(part)]

    draws: dict[Flat, set[Flat]] = {}
    depths = dict.fromkeys(flats, 0)
    # Callers come first, so a call of a table that is done closes a circle.
    for group in reversed(list(components(flats, called))):
        for flat in group:
            draws[flat] = set()
            if depths[flat] < _DEEPEST:
                draws[flat] = {other for other in called(flat) if other not in draws}
            for other in draws[flat]:
                depths[other] = max(depths[other], depths[flat] + 1)
    return draws
