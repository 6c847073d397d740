"""Inputs whose choices are the rows or columns of a table."""

from msgspec.structs import replace

from rollbook.lang.markdown import flatten
from rollbook.lang.markup import Die, Link, Verbatim, is_secret_passage
from rollbook.model.things import Input, Row, Table
from rollbook.problems import Mistake
from rollbook.resolve.graph import reachable
from rollbook.resolve.index import Index, is_table
from rollbook.resolve.scope import Scope
from rollbook.resolve.text import link


def with_table_choices(given: Input, scope: Scope) -> Input:
    if not (typed := given.rows_of or given.columns_of):
        return given
    index, source = scope.context.index, link(typed, scope, is_table, "table")
    if not isinstance(table := index.things.get(source.key), Table):
        return given
    try:
        if table.gm and not scope.gm:
            message = f'this is public, but takes its choices from the secret "{table.name}"'
            raise Mistake("secret-roll", message, "mark this one `gm: true` too")
        choices = table.columns if given.columns_of else _rows(table, index, scope.gm)
        if not choices:
            hint = "for the entries of a kind, write `every <kind>`" if table.every else ""
            what = "columns" if given.columns_of else "rows of its own"
            raise Mistake("bad-input", f'"{table.name}" has no {what}', hint)
    except Mistake as mistake:
        scope.context.problems.add(mistake, typed.at)
        return given
    return replace(given, choices=choices)


def _rows(table: Table, index: Index, gm: bool) -> tuple[str, ...]:
    """With those of the tables that extend it, or that it extends."""
    tables = [t for t in index.things.values() if isinstance(t, Table) and (gm or not t.gm)]

    def related(one: Table) -> list[Table]:
        base = one.extends and one.extends.key
        return [t for t in tables if t.key == base or (t.extends and t.extends.key == one.key)]

    rows = ((row, each) for each in reachable([table], related) for row in each.rows)
    return tuple(dict.fromkeys(_name(row, each, index) for row, each in rows))


def _name(row: Row, table: Table, index: Index) -> str:
    """The words that a lookup finds it by, or else what its first cell says."""
    if row.label and not row.ranges:
        return row.label
    words = ""
    for piece in flatten(row.cells[0].text) if row.cells else ():
        if isinstance(piece, Link):
            target = index.get(piece.target, table.book)
            words += piece.label or (target.name if target and not target.gm else piece.target)
        elif isinstance(piece, str):
            words += piece
        elif isinstance(piece, Die | Verbatim):
            words += piece.source
        elif not is_secret_passage(piece):
            message = f'the row on line {row.at.line + 1} of "{table.name}" is no plain words'
            raise Mistake("bad-input", message, "start each row with a column that names it")
    return words.strip()
