"""The inputs of a table or procedure."""

import re

from msgspec.structs import replace

from rollbook.lang.markup import Formula, Link, Query
from rollbook.lang.names import label, slug
from rollbook.model.things import SIZE, Input
from rollbook.problems import Place, suggest
from rollbook.read import keys
from rollbook.read.books import long_form
from rollbook.read.form import Form
from rollbook.read.nodes import Items
from rollbook.read.things import forbid_dice

PLAIN_TYPES = ("number", "text", "yes/no", "list")
_SAVED = re.compile(r"(every saved|saved) (.+)")
_PARTY = re.compile(r"party of (.+)")
_OF_TABLE = re.compile(r"(rows|columns) of (.+)")


def read_inputs(form: Form) -> tuple[Input, ...]:
    inputs: list[Input] = []
    for key, at, node in form.unique("inputs"):
        given = _input(key, at, long_form(node, keys.INPUT, "an input", form.read))
        inputs += _party(given) if given.type == "party" else [given]
    for size in (given for given in inputs if not given.label):
        for other in (given for given in inputs if given.id == size.id and given.label):
            message = f'"{size.id}" comes with the party already'
            form.read.problems.error("duplicate-key", message, other.at, "give it another name")
    return tuple(inputs)


def _party(given: Input) -> list[Input]:
    """The saved members, and a number for those who keep their sheets on paper."""
    members = Input(
        given.id, given.label, "every saved", given.at, saved=given.saved, optional=True
    )
    usual = given.default.source if given.default else max(1, given.min or 0)
    size = f"if count({given.id}) > 0 then count({given.id}) else {usual}"
    default = Formula(size, given.default.at if given.default else given.at)
    least = 1 if given.min is None else given.min
    # With no label, the roller words it in the language of the site.
    return [
        members,
        Input(given.id + SIZE, "", "number", given.at, default=default, min=least, max=given.max),
    ]


def _input(key: str, at: Place, form: Form) -> Input:
    forbid_dice(slug(key), at, form.read.problems)
    given = Input(
        slug(key),
        form.line("label") or label(key),
        "number",
        at,
        default=form.formula("default"),
        min=form.whole("min"),
        max=form.whole("max"),
        optional=form.flag("optional"),
        keep=form.flag("keep"),
        buttons=form.flag("buttons"),
        rare=form.flag("rare"),
    )
    if given.min is not None and given.max is not None and given.min > given.max:
        form.read.problems.error("bad-input", "no number is within these bounds", at, "swap them")
    node = form.nodes.get("type")
    if node is None:
        return given
    if isinstance(node, Items) and node.items:
        return replace(given, type="choice", choices=form.lines("type"))
    typed = form.line("type")
    if typed.lower() in PLAIN_TYPES:
        return replace(given, type=typed.lower())
    if typed.lower() == "flag":
        flag = Link(key, at, mention=True)
        return replace(given, label=form.line("label"), type="yes/no", keep=True, flag=flag)
    if saved := _SAVED.fullmatch(typed):
        return replace(given, type=saved[1], saved=Link(saved[2], node.at))
    if typed.startswith("one of "):
        among = Formula(typed.removeprefix("one of "), node.at)
        first = Formula(f"item({among.source}, 1)", node.at)
        return replace(given, type="item", among=among, default=given.default or first)
    if party := _PARTY.fullmatch(typed):
        return replace(given, type="party", saved=Link(party[1], node.at))
    if part := _OF_TABLE.fullmatch(typed):
        table = Link(part[2], node.at)
        rows, columns = (table, None) if part[1] == "rows" else (None, table)
        return replace(given, type="choice", rows_of=rows, columns_of=columns)
    if typed.startswith("every "):
        return replace(given, type="entry", entries=Query(typed, node.at))
    hint = suggest(typed, PLAIN_TYPES, "use number, text, yes/no, [choices] or every <kind>")
    if "," in typed:
        hint = f"choices go in brackets: [{typed}]"
    form.read.problems.error("wrong-type", f'"{typed}" is no type of input', node.at, hint)
    return given
