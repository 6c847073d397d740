"""For each book, a Mod script that makes its rollable tables in Roll20, however often it runs."""

import hashlib
import json
import re
from collections import defaultdict
from importlib.resources import files
from typing import NamedTuple

from rollbook.export.flat import Flat, Mention, Part, Rolled, Secret, SubRoll
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job
from rollbook.model.things import Chapter, Entry, Procedure

# HTML, inline rolls, and the braces of attributes, abilities and queries.
_ACTIVE = re.compile(r"[<>\[\]{}]|&(?=#?\w+;)")


class _Table(NamedTuple):
    name: str
    showplayers: bool
    # Texts with their weights.
    items: list[tuple[str, int]]


def export(job: Job) -> Files:
    tables = Flattener(job, can_roll=None)
    books: dict[str, list[_Table]] = defaultdict(list)
    for flat in tables.flats:
        books[flat.table.book].append(_table(flat, job))
    tables.lose_unrolled()
    job.lose_all(Entry, Procedure, Chapter)
    return {f"{book}.js": _script(own) for book, own in books.items()}


def _script(tables: list[_Table]) -> str:
    def line(table: _Table) -> str:
        version = hashlib.sha256(json.dumps(table).encode()).hexdigest()[:16]
        return f"    {json.dumps(table._asdict() | {'version': version})},\n"

    script = (files("rollbook.export") / "roll20.js").read_text("utf-8")
    return script.replace("TABLES", f"[\n{''.join(map(line, tables))}  ]")


def _name(flat: Flat) -> str:
    return f"{flat.table.book}_{flat.id}"


def _table(flat: Flat, job: Job) -> _Table:
    table, parts = flat.table, [part for row in flat.rows for part in row.parts]
    if any(isinstance(part, Rolled | SubRoll) for part in parts):
        job.lose("rolls inside rows, unless you add the RecursiveTable script", table)
    if table.draws_down:
        job.lose("rows that stay drawn", table)
    if table.text or table.notes:
        job.lose("descriptions and notes", table)
    secret = table.gm or any(isinstance(part, Secret) for part in parts)
    items = [
        (" ".join("".join(_part(part, job) for part in row.parts).split()), row.high - row.low + 1)
        for row in flat.rows
    ]
    return _Table(_name(flat), not secret, items)


def _part(part: Part, job: Job) -> str:
    match part:
        case Rolled(dice):
            return f"[[{dice}]]"
        case SubRoll(flat, times) if times.isdigit():
            return ", ".join([f"[[1t[{_name(flat)}]]]"] * int(times))
        case SubRoll(flat, times):
            return f"[[ [[{times}]]t[{_name(flat)}] ]]"
        case Mention(_, words):
            return _part(words, job)
        case Secret(words):
            return _part(f"({job.site.words('gm')}: {words})", job)
    return _ACTIVE.sub(lambda found: f"&#{ord(found[0])};", part)
