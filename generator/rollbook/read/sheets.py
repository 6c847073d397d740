"""The `sheet` of a procedure."""

from collections.abc import Iterator

from rollbook.lang.markup import Formula, Query
from rollbook.lang.names import label, slug
from rollbook.model.sheets import SheetValue
from rollbook.model.steps import Assign, ForEach
from rollbook.problems import Place
from rollbook.read import keys
from rollbook.read.form import Form, Reader
from rollbook.read.nodes import Node, Pairs
from rollbook.read.steps import FOR_EACH, read_value
from rollbook.read.things import forbid_dice


def read_sheet(form: Form) -> Iterator[SheetValue]:
    for key, at, node in form.unique("sheet"):
        forbid_dice(slug(key), at, form.read.problems)
        yield _value(key, at, node, form.read)


def _value(key: str, at: Place, node: Node, read: Reader) -> SheetValue:
    name = slug(key)
    match [*read.pairs(node, "")] if isinstance(node, Pairs) else None:
        case None | [("text", _, _)]:
            return SheetValue(name, label(key), at, Assign("set", name, read_value(node, read), at))
        case [(words, head, row)] if each := FOR_EACH.fullmatch(words):
            cells = tuple(
                Assign("set", slug(cell), read_value(value, read), place)
                for cell, place, value in read.unique(row, "a row")
            )
            rows = ForEach(slug(each[1]), Formula(each[2], head), cells)
            return SheetValue(name, label(key), at, rows)
    form = Form(node, keys.SHEET_VALUE, "a value of a sheet", read)
    if len(given := [way for way in ("is", "list", "one") if way in form]) > 1:
        read.problems.error("bad-sheet", f"this has both `{given[0]}` and `{given[1]}`", at)
    held = form.nodes.get("list") or form.nodes.get("one")
    formula = form.nodes.get("is")
    return SheetValue(
        name,
        form.line("label") or label(key),
        at,
        rule=Assign("set", name, read_value(formula, read), at) if formula else None,
        min=form.formula("min"),
        max=form.formula("max"),
        options=Query(read.line(held), held.at) if held else None,
        one="one" in form,
        equip=form.flag("equip"),
    )
