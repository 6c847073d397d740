"""The `sheet` of a procedure."""

from collections.abc import Iterator

from rollbook.lang.markup import Formula, Query
from rollbook.lang.names import label, slug
from rollbook.model.sheets import SheetValue
from rollbook.model.steps import Assign, ForEach, Step
from rollbook.problems import Place
from rollbook.read import keys
from rollbook.read.form import Form, Reader
from rollbook.read.nodes import Node, Pairs
from rollbook.read.steps import FOR_EACH, one_by_one, read_value
from rollbook.read.things import forbid_dice


def read_sheet(form: Form) -> Iterator[SheetValue]:
    seen: set[str] = set()
    for written, at, node in form.unique("sheet"):
        for key in one_by_one(written):
            forbid_dice(slug(key), at, form.read.problems)
            if slug(key) in seen:
                form.read.problems.error("duplicate-key", f'the sheet has "{key}" twice', at)
            seen.add(slug(key))
            yield _value(key, at, node, form.read)


def _cell(key: str, at: Place, node: Node, read: Reader) -> Assign:
    read.stray_secret(key, at, "a value of the sheet")
    return Assign("set", slug(key), read_value(node, read), at)


def _rows(node: Node, read: Reader) -> Iterator[Step]:
    for key, at, value in read.pairs(node, "rows"):
        if each := FOR_EACH.fullmatch(key):
            cells = tuple(_cell(*cell, read) for cell in read.unique(value, "a row"))
            yield ForEach(slug(each[1]), Formula(each[2], at), cells)
        else:
            yield _cell(key, at, value, read)


def _value(key: str, at: Place, node: Node, read: Reader) -> SheetValue:
    name = slug(key)
    match [*read.pairs(node, "")] if isinstance(node, Pairs) else None:
        case None | [("text", _, _)]:
            return SheetValue(name, label(key), at, (_cell(key, at, node, read),))
        case [(first, _, _), *_] if FOR_EACH.fullmatch(first):
            return SheetValue(name, label(key), at, tuple(_rows(node, read)))
    form = Form(node, keys.SHEET_VALUE, "a value of a sheet", read)
    if len(given := [way for way in ("is", "list", "one") if way in form]) > 1:
        read.problems.error("bad-sheet", f"this has both `{given[0]}` and `{given[1]}`", at)
    held = form.nodes.get("list") or form.nodes.get("one")
    formula = form.nodes.get("is")
    return SheetValue(
        name,
        form.line("label") or label(key),
        at,
        rules=(_cell(key, at, formula, read),) if formula else (),
        min=form.formula("min"),
        max=form.formula("max"),
        options=Query(read.line(held), held.at) if held else None,
        one="one" in form,
        equip=form.flag("equip"),
    )
