"""The step `ask`."""

import re

from msgspec.structs import replace

from rollbook.lang.markup import Formula, escape
from rollbook.lang.names import label, slug
from rollbook.model.steps import Ask
from rollbook.problems import Place, suggest
from rollbook.read import keys
from rollbook.read.books import long_form
from rollbook.read.form import Reader
from rollbook.read.nodes import Items, Node
from rollbook.read.things import forbid_dice

_PLAIN_TYPES = ("number", "text", "yes/no")
_ONE_OF = re.compile(r"one of (.+)|(every .+)", re.I)
_SWAP = re.compile(r"swap two of (.+)", re.I)


def read_question(name: str, at: Place, node: Node, read: Reader) -> Ask:
    forbid_dice(name, at, read.problems)
    form = long_form(node, keys.QUESTION, "a question", read)
    asked = Ask(
        name,
        form.text("label") or (escape(label(name)),),
        "number",
        at,
        default=form.formula("default"),
        min=form.formula("min"),
        max=form.formula("max"),
    )
    written = form.nodes.get("type")
    if written is None:
        return asked
    if isinstance(written, Items) and written.items:
        return replace(asked, type="choice", choices=form.lines("type"))
    typed = form.line("type")
    if typed.lower() in _PLAIN_TYPES:
        return replace(asked, type=typed.lower())
    if swap := _SWAP.fullmatch(typed):
        names = tuple(map(slug, re.split(r",? (?:and|or) |,", swap[1])))
        among = Formula(f"[{', '.join(names)}]", written.at)
        return replace(asked, type="swap", choices=names, among=among)
    if listed := _ONE_OF.fullmatch(typed):
        return replace(asked, type="item", among=Formula(listed[1] or listed[2], written.at))
    hint = suggest(typed, _PLAIN_TYPES, "use number, text, yes/no, [choices] or one of <list>")
    if "," in typed:
        hint = f"choices go in brackets: [{typed}]"
    elif typed.endswith("?"):
        hint = f'write {{type: yes/no, label: "{typed}"}}'
    read.problems.error("wrong-type", f'"{typed}" is no type of question', written.at, hint)
    return asked
