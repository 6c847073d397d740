"""Makes things of the tables found in a chapter, each with an id that is free."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from msgspec.structs import replace

from rollbook.grids import numbering
from rollbook.grids import table as grids
from rollbook.lang.expression import Number
from rollbook.lang.markup import Formula, escape
from rollbook.lang.names import is_device, slug
from rollbook.lang.quantity import leading_number, parse_quantity
from rollbook.model.printed import PrintedTable
from rollbook.model.things import TABLE, Book, Cell, Chapter, Input, Row, Thing
from rollbook.problems import Place, Problems
from rollbook.read.printed import naming
from rollbook.read.printed.chapter import Found, Survey
from rollbook.read.printed.glance import stem_of


def taken_ids(things: Sequence[Thing]) -> set[tuple[str, str]]:
    """What the author named keeps its id and its address."""
    taken = {
        (t.book, id)
        for t in things
        if not isinstance(t, Chapter | Book)
        for id in (t.id, *t.formerly)
    }
    pages = (
        t for t in things if isinstance(t, Chapter) and t.path.startswith(f"{t.book}/{TABLE}/")
    )
    return taken | {
        (page.book, page.path.split("/")[2].rsplit(".", 1)[0].lower()) for page in pages
    }


def free_ids(survey: Survey, taken: set[tuple[str, str]], problems: Problems) -> list[str]:
    chapter, ids = survey.chapter, {}
    copies: Counter[str] = Counter()
    wanted = zip(survey.found, naming.ids_of(survey.found, chapter), strict=True)
    # A secret table must leave no trace in the id of a public one.
    for found, id in sorted(wanted, key=lambda pair: pair[0].is_secret):
        if (survey.book.id, id) in taken and id == found.printed.settings.id:
            message = f'the id "{id}" is taken'
            problems.error("duplicate-id", message, survey.at(found.table.place), "choose another")
        if (survey.book.id, id) in taken or is_device(id) or id == "index":
            id = spare = naming.spare_id(id, found, chapter)
            while (survey.book.id, id) in taken:
                copies[spare] += 1
                id = f"{spare}-{copies[spare] + 1}"
        taken.add((survey.book.id, id))
        ids[found] = id
    return [ids[found] for found in survey.found]


def things_of(survey: Survey, ids: list[str], words: Mapping[str, str]) -> list[Thing]:
    named = zip(survey.found, ids, naming.names_of(survey.found, survey.chapter), strict=True)
    tables = {found: _table(found, id, name, survey, words) for found, id, name in named}
    text = survey.marked({found: table.key for found, table in tables.items()})
    return [replace(survey.chapter, text=text), *tables.values()]


def _table(
    found: Found, id: str, name: str, survey: Survey, words: Mapping[str, str]
) -> PrintedTable:
    chapter, table, at = survey.chapter, found.table, survey.at(found.table.place)
    block_id = found.printed.block_id if naming.is_first(found) else ""
    columns = _distinct([_worded(column, words) for column in table.columns])
    inputs = [
        replace(each, label=_worded(each.label, words)) for each in _inputs(table, columns, at)
    ]
    return PrintedTable(
        book=survey.book.id,
        kind=TABLE,
        id=id,
        name=name,
        at=at,
        aliases=(f"{stem_of(chapter)}#^{block_id}",) if block_id else (),
        gm=found.is_secret,
        rows=tuple(_row(row, found, survey.at(row.place)) for row in table.rows),
        columns=columns,
        inputs=tuple(inputs),
        roll=Formula(table.roll, at) if table.roll else None,
        ranges_by=Formula(inputs[0].id, at) if table.choices else None,
        column_by=Formula(inputs[-1].id, at) if table.column_by else None,
        separate_columns=table.each_column,
        chapter=chapter.key,
    )


def _worded(label: str, words: Mapping[str, str]) -> str:
    """In the site's language, if it is what the reader of grids calls a thing with no name."""
    found = re.fullmatch(r"(Column|Choice|Season|Modifier)( \d+)?", label)
    return words[f"label-{found[1].lower()}"] + (found[2] or "") if found else label


def _distinct(columns: Sequence[str]) -> tuple[str, ...]:
    ids = [slug(column) for column in columns]
    numbered = enumerate(zip(columns, ids, strict=True), 1)
    return tuple(
        c if id and ids.count(id) == 1 else f"{c} {number}" for number, (c, id) in numbered
    )


def _inputs(table: grids.Table, columns: tuple[str, ...], at: Place) -> Iterator[Input]:
    for label, choices in table.inputs:
        if choices:
            yield Input(slug(label), label, "choice", at, choices)
        else:
            yield Input(slug(label), label, "number", at, default=Formula("0", at))
    if table.column_by:
        yield Input(slug(table.column_by), table.column_by, "choice", at, columns)


def _row(row: grids.Row, found: Found, at: Place) -> Row:
    cells = []
    for cell in row.cells:
        text = found.stretch.text(escape(cell.text) if cell.written is None else cell.written)
        may_be_amount = len(cell.text) < 40 and cell.text[:1].isdigit()
        amount = parse_quantity(cell.text, found.stretch.notation) if may_be_amount else None
        value = amount.value if amount else leading_number(cell.text, found.stretch.notation)
        cells.append(Cell(text, cell.text, value, amount.unit if amount else ""))
    weight = Cell((row.weight,), row.weight, Number(Fraction(row.weight))) if row.weight else None
    ranges = tuple(numbering.parts(row.range)) if row.range else ()
    return Row(tuple(cells), at, row.range, ranges, weight, heading=row.heading)
