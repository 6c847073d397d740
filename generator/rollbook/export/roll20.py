"""Chat commands for Roll20's TableExport script, one file a book."""

import re
from collections import defaultdict

from rollbook.export.flat import Flat, Mention, Part, Rolled, Secret, SubRoll
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job
from rollbook.model.things import Chapter, Entry, Procedure

# The script's own escapes, without which the chat would act on these while importing.
_ESCAPES = {"[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>"}
# HTML, inline rolls, and the braces of attributes, abilities and queries.
_ACTIVE = re.compile(r"[<>\[\]{}]|&(?=#?\w+;)")


def export(job: Job) -> Files:
    tables = Flattener(job, can_roll=None)
    books: dict[str, list[str]] = defaultdict(list)
    for flat in tables.flats:
        books[flat.table.book] += _commands(flat, job)
    tables.lose_unrolled()
    job.lose_all(Entry, Procedure, Chapter)
    return {f"{book}.txt": "\n".join(lines) + "\n" for book, lines in books.items()}


def _name(flat: Flat) -> str:
    return f"{flat.table.book}_{flat.id}"


def _commands(flat: Flat, job: Job) -> list[str]:
    table, parts = flat.table, [part for row in flat.rows for part in row.parts]
    if any(isinstance(part, Rolled | SubRoll) for part in parts):
        job.lose("rolls inside rows, unless you add the RecursiveTable script", table)
    if table.draws_down:
        job.lose("rows that stay drawn", table)
    if table.text or table.notes:
        job.lose("descriptions and notes", table)
    secret = table.gm or any(isinstance(part, Secret) for part in parts)
    lines = [f"!import-table --{_name(flat)} --{'hide' if secret else 'show'}"]
    for row in flat.rows:
        text = " ".join("".join(_part(part, job) for part in row.parts).split())
        text = re.sub(r"[\[\]]|--", lambda found: _ESCAPES[found[0]], text)
        lines.append(f"!import-table-item --{_name(flat)} --{text} --{row.high - row.low + 1} --")
    return lines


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
