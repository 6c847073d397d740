"""The inputs of a table or procedure."""

import re
from dataclasses import replace

from rollbook.lang.markup import Link, Query
from rollbook.lang.names import label, slug
from rollbook.model.things import Input
from rollbook.problems import Place, suggest
from rollbook.read import keys
from rollbook.read.books import long_form
from rollbook.read.form import Form
from rollbook.read.nodes import Items
from rollbook.read.things import forbid_dice

PLAIN_TYPES = ("number", "text", "yes/no", "list")
_SAVED = re.compile(r"(every saved|saved) (.+)")


def read_inputs(form: Form) -> tuple[Input, ...]:
    return tuple(
        _input(key, at, long_form(node, keys.INPUT, "an input", form.read))
        for key, at, node in form.unique("inputs")
    )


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
    if typed.startswith("every "):
        return replace(given, type="entry", entries=Query(typed, node.at))
    hint = suggest(typed, PLAIN_TYPES, "use number, text, yes/no, [choices] or every <kind>")
    if "," in typed:
        hint = f"choices go in brackets: [{typed}]"
    form.read.problems.error("wrong-type", f'"{typed}" is no type of input', node.at, hint)
    return given
