"""Procedures."""

from collections.abc import Iterator

from rollbook.lang.markup import Formula
from rollbook.lang.names import label
from rollbook.model.steps import Assign, Say, Step, all_steps
from rollbook.model.things import PROCEDURE, CardLine, Procedure
from rollbook.read import keys
from rollbook.read.form import Form, Reader, is_empty
from rollbook.read.inputs import read_inputs
from rollbook.read.nodes import Node, Pairs
from rollbook.read.sheets import read_sheet
from rollbook.read.steps import read_steps
from rollbook.read.things import Placement, common


def read_procedure(node: Node, placement: Placement, read: Reader) -> Procedure | None:
    form = Form(node, keys.PROCEDURE, "a procedure", read)
    shared = common(form, PROCEDURE, placement)
    if shared is None:
        return None
    if "steps" not in form and "card" not in form:
        read.problems.error("missing-key", "this procedure has no steps or card", shared["at"])
    steps = read_steps(form.items("steps"), read)
    sheet = tuple(read_sheet(form))
    rules = tuple(Assign("set", value.name, (), value.at) for value in sheet)
    return Procedure(
        **shared,
        inputs=read_inputs(form),
        steps=steps,
        sheet=sheet,
        card=tuple(_card(form.nodes["card"], "", read))
        if "card" in form
        else _plain_card(steps + rules),
        success=form.formula("success"),
        counters=tuple(map(read.formula, form.items("counters"))),
        turn=form.formula("turn"),
    )


def _plain_card(steps: tuple[Step, ...]) -> tuple[CardLine, ...]:
    """With no card and nothing said, the result is every named step."""
    if any(isinstance(step, Say) for step in all_steps(steps)):
        return ()
    named = {s.name: s.at for s in all_steps(steps) if isinstance(s, Assign) and s.how == "set"}
    return tuple(CardLine("", label(name), (Formula(name, at),)) for name, at in named.items())


def _is_section(node: Node) -> bool:
    """On one line it needs two labels, since `{hit: Some text}` is a condition."""
    if not isinstance(node, Pairs):
        return False
    return not node.typed or (len(node.pairs) > 1 and not any(is_empty(v) for _, v in node.pairs))


def _card(node: Node, section: str, read: Reader) -> Iterator[CardLine]:
    for title, at, value in read.unique(node, "a card"):
        if title.lower() == "gm":
            hint = "indent it as far as `name`"
            read.problems.error("stray-secret", "this is a line of the card", at, hint)
        elif _is_section(value) and not section:
            yield from _card(value, title, read)
        else:
            yield CardLine(section, title, read.text(value))
