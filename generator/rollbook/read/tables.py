"""Tables."""

import re

from msgspec.structs import replace

from rollbook.lang.dice import reads_as_dice
from rollbook.lang.markup import Formula, Query
from rollbook.lang.names import label, slug
from rollbook.lang.ranges import parse_range
from rollbook.model.things import DUPLICATES, TABLE, Input, Table
from rollbook.read import keys
from rollbook.read.form import Form, Reader
from rollbook.read.inputs import read_inputs
from rollbook.read.nodes import Node, Scalar
from rollbook.read.rows import Rows
from rollbook.read.things import Placement, common

_LABEL = re.compile(r"(?!if )[^\W\d][\w '’]*(?:-\w[\w '’]*)*")


def read_table(node: Node, placement: Placement, read: Reader) -> Table | None:
    form = Form(node, keys.TABLE, "a table", read)
    shared = common(form, TABLE, placement)
    if shared is None:
        return None
    rows, every = Rows(form), None
    written = form.nodes.get("rows")
    if isinstance(written, Scalar) and written.value.startswith("every "):
        every = Query(written.value, written.at)
    elif written:
        rows.read(written)
    if not (rows.rows or every or "missing" in form or "extends" in form):
        read.problems.error("missing-key", "this table has no rows", shared["at"], "add `rows:`")
    if "roll" in form and "lookup" in form:
        message = "a table is either rolled or looked up"
        read.problems.error("bad-table", message, form.nodes["lookup"].at, "remove one of the two")
    duplicates = form.nodes.get("duplicates")
    table = Table(
        **shared,
        rows=tuple(rows.rows),
        every=every,
        columns=rows.columns,
        inputs=read_inputs(form),
        roll=form.formula("roll"),
        lookup=form.formula("lookup"),
        beyond=rows.beyond,
        ranges_by=form.formula("ranges-by"),
        ranges_for=form.lines("ranges-for"),
        column_by=form.formula("column-by"),
        separate_columns=form.flag("separate-columns"),
        times=form.formula("times"),
        duplicates=read.choice(duplicates, DUPLICATES) if duplicates else "allow",
        deck=form.flag("deck"),
        chance=form.formula("chance"),
        otherwise=form.text("otherwise"),
        plus=form.text("plus"),
        missing=form.text("missing"),
        extends=form.link("extends"),
    )
    return _with_implied_inputs(table)


def _with_implied_inputs(table: Table) -> Table:
    """`lookup: Skill points` and `column-by: Race` make the input that they name."""
    if given := _implied(table.lookup, table, [row.label for row in table.rows]):
        lookup = Formula(given.id, given.at)
        table = replace(table, inputs=(given, *table.inputs), lookup=lookup)
    if given := _implied(table.column_by, table, list(table.columns)):
        column_by = Formula(given.id, given.at)
        table = replace(table, inputs=(*table.inputs, given), column_by=column_by)
    return table


def _implied(formula: Formula | None, table: Table, labels: list[str]) -> Input | None:
    if not formula or not _LABEL.fullmatch(formula.source) or reads_as_dice(formula.source):
        return None
    id = slug(formula.source)
    if any(given.id == id for given in table.inputs):
        return None
    spans = [parse_range(text) for text in labels]
    if not all(spans):
        return Input(id, label(formula.source), "choice", formula.at, tuple(labels))
    low, high = spans[0][0] if spans and spans[0] else (0, 0)
    first = Formula(str(high if low is None else low), formula.at)
    return Input(id, label(formula.source), "number", formula.at, default=first)
