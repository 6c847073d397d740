"""A sheet for each table, and one for the entries of each kind."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from rollbook.export.dice import D66, notation
from rollbook.export.flat import Flat, Mention, Part, Rolled, Secret, SubRoll
from rollbook.export.flattener import Flattener
from rollbook.export.job import Files, Job
from rollbook.lang.expression import Expr, Number
from rollbook.lang.prose_dice import read_dice
from rollbook.model.things import (
    Cell,
    Chapter,
    Entry,
    Procedure,
    Table,
    Thing,
    Value,
    has_secret_field,
)
from rollbook.render.pages.layouts import table_layout
from rollbook.render.text.values import ValueWriter

Sheet = list[list[str]]

_FORMULA = re.compile(r"\s*[-+=@]|[\t\r]")
_NUMBER = re.compile(r"-\d+(\.\d+)?|-")
# A spreadsheet turns 1-2 into a date, and leaves 1–2 alone.
_DASH = "–"


def export(job: Job) -> Files:
    tables, sheets = Flattener(job, _is_read_back), {}
    for flat in tables.flats:
        sheets[f"{flat.table.book}/table/{flat.id}"] = _marked(_rolled(flat, job), flat.table)
    for table in tables.unrolled:
        if table.rows:
            path = f"{table.book}/table/unrolled/{table.id}"
            sheets[path] = _marked(_printed(table, job), table)
            job.lose("how lookups and rows with their own chances work; see table/unrolled", table)
        else:
            job.lose("tables that are in another book", table)
    for table in job.project.tables.values():
        if table.text or table.notes:
            job.lose("descriptions and notes", table)
    kinds: dict[str, list[Entry]] = defaultdict(list)
    for entry in job.project.every(Entry):
        kinds[f"{entry.book}/{entry.kind}"].append(entry)
        if entry.effects or entry.picture or entry.notes:
            job.lose("effects, pictures and notes", entry)
    sheets |= {path: _entries(entries, job) for path, entries in kinds.items()}
    job.lose_all(Procedure, Chapter)
    return {f"{path}.csv": _file(sheet) for path, sheet in sheets.items()}


def _is_read_back(roll: Expr) -> bool:
    """Whether `rollbook import` takes the header for the same dice."""
    found = read_dice(notation(roll))
    return found is not None and found.expr == roll


def _file(sheet: Iterable[Sequence[str]]) -> str:
    """Without the byte-order mark, Excel does not read it as UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in sheet)
    return "\ufeff" + text.getvalue()


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _marked(sheet: Sheet, thing: Thing) -> Sheet:
    return [[*row, "yes" if n else "gm"] for n, row in enumerate(sheet)] if thing.gm else sheet


def _rolled(flat: Flat, job: Job) -> Sheet:
    if flat.table.draws_down:
        job.lose("rows that stay drawn", flat.table)
    labels = [label or job.site.words("result") for label, _ in flat.rows[0].cells]
    sheet = [["d66" if flat.dice == D66 else flat.dice, *labels]]
    for row in flat.rows:
        sheet.append([row.range(_DASH), *("".join(map(_part, parts)) for _, parts in row.cells)])
    return sheet


def _part(part: Part) -> str:
    """In Rollbook's own braces, which `rollbook import` reads back."""
    match part:
        case Rolled(dice):
            return f"{{{dice}}}"
        case SubRoll(flat, times):
            return f"{{{flat.id}}}" if times == "1" else f"{{{flat.id}(times = {times})}}"
        case Mention(_, words):
            return words
        case Secret():
            return part.marked
    return part


def _printed(table: Table, job: Job) -> Sheet:
    """A lookup, or rows that each have their own chance."""
    shown = table_layout(table, job.facts, job.site.wording)
    sheet = [[*(shown.range_heads or [job.site.words("chance")]), *shown.heads]]
    for line in shown.rows:
        keys = [re.sub(r"(?<=\d)-(?=-?\d)", _DASH, label) for label in line.ranges]
        chance = [line.row.chance.source] if line.row.chance else []
        sheet.append(
            [*(keys or chance), *(job.marked(_as_typed(cell).text) for cell in line.row.cells)]
        )
    return sheet


def _as_typed(cell: Cell) -> Cell:
    """A number with the book's own marks, not the site's, so that an import reads it back."""
    match cell.text:
        case (str(),) if isinstance(cell.value, Number) and re.match(r"[-+]?\d+[.,]", cell.typed):
            return replace(cell, text=(cell.typed,))
    return cell


def _values_as_typed(value: Value) -> Value:
    if isinstance(value, Mapping):
        return {id: _values_as_typed(inner) for id, inner in value.items()}
    return _as_typed(value) if isinstance(value, Cell) else tuple(map(_values_as_typed, value))


def _entries(entries: list[Entry], job: Job) -> Sheet:
    fields = list({field.id: field for entry in entries for field in entry.fields}.values())
    writer = ValueWriter(job.marked, str, between_paragraphs="\n")
    labels = [field.label + " (gm)" * has_secret_field((field,)) for field in fields]
    sheet = [["Name", "id", *labels, "Description", "gm"]]
    for entry in entries:
        own = {
            f.id: writer.write(_values_as_typed(entry.values.get(f.id, ())), f)
            for f in entry.fields
        }
        cells = [own.get(field.id, "") for field in fields]
        sheet.append([entry.name, entry.id, *cells, job.marked(entry.text), "yes" * entry.gm])
    return sheet if any(entry.gm for entry in entries) else [row[:-1] for row in sheet]
