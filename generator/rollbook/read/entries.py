"""Entries, with each value typed by its field."""

import re
from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from rollbook.lang.expression import Number, Truth, has_dice
from rollbook.lang.grammar import parse
from rollbook.lang.markup import Die, Text, escape
from rollbook.lang.names import slug
from rollbook.lang.notation import Notation
from rollbook.lang.quantity import Quantity, leading_number, parse_quantity
from rollbook.lang.scanner import scan
from rollbook.model.things import Cell, Entry, Field, Kind, Value
from rollbook.problems import NOWHERE, Mistake, Place, Problems, suggest
from rollbook.read import keys
from rollbook.read.changes import read_changes
from rollbook.read.form import Form, Reader
from rollbook.read.nodes import Node, Pairs, Scalar
from rollbook.read.steps import read_steps
from rollbook.read.things import Placement, common

BLANKS = ("-", "–", "—")


def read_entry(
    node: Node, kind: Kind, kinds: Mapping[str, Kind], placement: Placement, read: Reader
) -> Entry | None:
    roles = [kind, *_also(node, kind, kinds, read)]
    fields: dict[str, Field] = {}
    for role in roles:
        for field in role.fields:
            if not fields.setdefault(field.id, field).gm and field.gm:
                fields[field.id] = replace(fields[field.id], gm=True)
    form = Form(node, {**fields, **keys.ENTRY}, f"this {kind.id}", read)
    stated = [(f.id, form.nodes[f.id]) for f in fields.values() if f.changes and f.id in form]
    effects = read_steps(form.items("effects"), read)
    changes = [
        change
        for id, node in stated
        if read.words(node) not in BLANKS
        for change in read_changes(node, id, effects, read)
    ]
    # A field takes its key from the optional ones of an entry, such as `source`.
    values = _values(form, tuple(fields.values()))
    shared = common(form, kind.id, placement._replace(gm=placement.gm or kind.gm))
    if shared is None:
        return None
    return Entry(
        **shared,
        kinds=tuple(role.key for role in roles),
        fields=tuple(fields.values()),
        values=values,
        variant_of=form.link("variant-of"),
        picture=form.file("picture"),
        effects=(*effects, *changes),
    )


def _also(node: Node, own: Kind, kinds: Mapping[str, Kind], read: Reader) -> list[Kind]:
    roles = []
    for key, value in node.pairs if isinstance(node, Pairs) else ():
        for item in (
            read.items(value) if isinstance(key, Scalar) and slug(key.value) == "also" else ()
        ):
            typed = read.words(item)
            if slug(typed) not in kinds:
                hint = suggest(slug(typed), kinds)
                read.problems.error("unknown-name", f'there is no kind "{typed}"', item.at, hint)
            elif kinds[slug(typed)] is not own:
                roles.append(kinds[slug(typed)])
    return roles


def _values(form: Form, fields: tuple[Field, ...]) -> dict[str, Value]:
    """Takes the fields out of the form. A blank stays, as an empty list, to hide a base's value."""
    values: dict[str, Value] = {}
    for field in fields:
        node = form.nodes.pop(field.id, None)
        if isinstance(node, Scalar) and node.value in BLANKS:
            values[field.id] = ()
        elif isinstance(node, Scalar) and field.type == "tags":
            tags = filter(None, map(str.strip, re.split("[,;]", form.read.line(node))))
            values[field.id] = tuple(words(tag) for tag in tags)
        elif node and field.many:
            values[field.id] = tuple(_one(item, field, form.read) for item in form.read.items(node))
        elif node:
            values[field.id] = _one(node, field, form.read)
    return values


@lru_cache(maxsize=1 << 15)
def words(typed: str) -> Cell:
    return Cell((escape(typed),), typed)


def _one(node: Node, field: Field, read: Reader) -> Value:
    match field.type:
        case "group":
            known = [inner.id for inner in field.fields]
            return _values(Form(node, known, f'"{field.label}"', read), field.fields)
        case "number" | "dice":
            typed = read.words(node)
            return _plain_amount(typed, field.type, field.unit, read.notation) or _amount(
                typed, node.at, field, read
            )
        case "yes/no":
            typed = read.words(node)
            return Cell((typed,), typed, Truth(read.flag(node)))
        case "choice":
            return words(read.choice(node, field.choices))
        case "tags":
            return words(read.line(node))
        case "link":
            link = read.link(node)
            return Cell((link,), link.target)
    return cell(read.words(node), node.at, read)


def cell(typed: str, at: Place, read: Reader) -> Cell:
    """Text, which also counts as a number or dice if it is nothing more."""
    quantity = parse_quantity(typed, read.notation)
    if quantity is None or "{" in typed:
        text = scan(typed, at, read.problems, notation=read.notation)
        return Cell(text, typed, leading_number(typed, read.notation))
    return Cell(_shown(quantity, at, read), typed, quantity.value, quantity.unit)


def _shown(quantity: Quantity, at: Place, read: Reader) -> Text:
    value, amount, unit, remark = quantity
    if isinstance(value, Number):
        numerals = read.notation.numerals
        if doubt := numerals.doubt(amount):
            read.problems.warning(doubt.code, doubt.message, at, doubt.hint, is_strict=False)
        amount = numerals.for_readers(amount)
        return scan(amount + unit + remark, at, read.problems, notation=read.notation)
    return (Die(amount, value), *scan(unit + remark, at, read.problems, notation=read.notation))


@lru_cache(maxsize=1 << 15)
def _plain_amount(typed: str, type: str, unit: str, notation: Notation) -> Cell | None:
    """A right value with no remark needs no place, so all entries that have it share one cell."""
    problems = Problems()
    found = _amount(typed, NOWHERE, Field("", "", type, unit), Reader(problems, notation))
    return None if problems or "(" in typed else found


def _amount(typed: str, at: Place, field: Field, read: Reader) -> Cell:
    unit = field.unit and (field.unit if field.unit in "%°'\"+" else f" {field.unit}")
    # A declared unit may be one that no pattern knows, such as `sq ft` or `$`.
    bare = (
        re.sub(rf"(?<=[\d)]) ?{re.escape(field.unit)}(?=$| \()", "", typed, flags=re.I)
        if unit
        else typed
    )
    quantity = parse_quantity(bare, read.notation, dice=field.type == "dice")
    if (
        quantity
        and quantity.unit in ("", "%")
        and (field.type == "dice" or not has_dice(quantity.value))
    ):
        if bare != typed:
            unit = typed[len(quantity.amount) : len(typed) - len(quantity.remark)]
        quantity = quantity._replace(unit=quantity.unit or unit)
        shown = quantity.amount + quantity.unit + quantity.remark
        return Cell(_shown(quantity, at, read), shown, quantity.value, quantity.unit)
    try:
        parse(read.notation.respelled(typed))
    except Mistake as mistake:
        if mistake.code != "bad-expression":
            read.problems.add(mistake, at)
            return words(typed)
    wanted = "dice or a number" if field.type == "dice" else "a number"
    message = f'{field.label} takes {wanted}{f" in {field.unit}" if unit else ""}, not "{typed}"'
    read.problems.error("wrong-type", message, at, _advice(typed, quantity))
    return words(typed)


def _advice(typed: str, quantity: Quantity | None) -> str:
    if re.fullmatch(r"[-+]?\d+,\d{1,2}", typed):
        return f"did you mean {typed.replace(',', '.')}? Or give book.yml its `language`"
    if quantity and quantity.unit.strip(" %"):
        return f"write {quantity.amount} ({quantity.unit.strip()}), or give the field that unit"
    if quantity:
        return "give the field the type dice"
    return "a remark goes after the value, in parentheses; write - for no value"
