"""Procedures."""

from collections.abc import Iterator

from rollbook.lang.markup import Formula, Text
from rollbook.lang.names import label, slug
from rollbook.model.steps import Ask, Assign, Say, Step, all_steps, has_step
from rollbook.model.things import PROCEDURE, CardLine, Listing, Procedure
from rollbook.problems import Place
from rollbook.read import keys
from rollbook.read.form import Form, Reader, is_empty
from rollbook.read.inputs import read_inputs
from rollbook.read.nodes import Items, Node, Pairs, Scalar
from rollbook.read.sheets import read_sheet
from rollbook.read.steps import FOR_EACH, read_steps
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
    inputs, named = read_inputs(form), _named(steps + rules)
    return Procedure(
        **shared,
        inputs=inputs,
        steps=steps,
        sheet=sheet,
        card=tuple(_card(form.nodes["card"], "", {*named, *(i.id for i in inputs)}, read))
        if "card" in form
        else _plain_card(steps + rules),
        success=form.formula("success"),
        counters=tuple(map(read.formula, form.items("counters"))),
        turn=form.formula("turn"),
        down=form.formula("down"),
        combat=read.choice(form.nodes["combat"], ("action", "group")) if "combat" in form else "",
    )


def _named(steps: tuple[Step, ...]) -> dict[str, Place]:
    return {
        step.name: step.at
        for step in all_steps(steps)
        if isinstance(step, Ask) or (isinstance(step, Assign) and step.how == "set")
    }


def _plain_card(steps: tuple[Step, ...]) -> tuple[CardLine, ...]:
    """With no card and nothing said, the result is every named step."""
    if has_step(steps, Say):
        return ()
    named = _named(steps)
    return tuple(CardLine("", label(name), (Formula(name, at),)) for name, at in named.items())


def _is_section(node: Node) -> bool:
    """On one line it needs two labels, since `{hit: Some text}` is a condition."""
    if not isinstance(node, Pairs):
        return False
    return not node.typed or (len(node.pairs) > 1 and not any(is_empty(v) for _, v in node.pairs))


def _list(node: Node, section: str, title: str, read: Reader) -> CardLine | None:
    """A label with `for each name in list:` under it, and perhaps `otherwise:`."""
    first = node.pairs[0][0] if isinstance(node, Pairs) and node.pairs else None
    if not isinstance(first, Scalar) or not (head := FOR_EACH.fullmatch(first.value)):
        return None
    (_, at, text), *rest = read.unique(node, "a list")
    otherwise: Text = ()
    for key, place, value in rest:
        if key.lower() == "otherwise":
            otherwise = read.text(value)
        else:
            message = "only `otherwise` can follow `for each` on a card"
            read.problems.error("unknown-key", message, place, "give the list a label of its own")
    each = Listing(slug(head[1]), Formula(head[2], at), otherwise)
    return CardLine(section, title, read.text(text), each)


def _labels(node: Node, names: set[str]) -> list[Scalar]:
    """`[Might, Wits]` is a section that shows those steps. Other brackets are part of a text."""
    items = node.items if isinstance(node, Items) else []
    labels = [item for item in items if isinstance(item, Scalar)]
    is_list = len(labels) == len(items) > 1 and any(slug(it.value) in names for it in labels)
    return labels if is_list else []


def _card(node: Node, section: str, names: set[str], read: Reader) -> Iterator[CardLine]:
    for title, at, value in read.unique(node, "a card"):
        if read.stray_secret(title, at, "a line of the card"):
            continue
        if listed := _list(value, section, title, read):
            yield listed
        elif _is_section(value) and not section:
            yield from _card(value, title, names, read)
        elif not section and (labels := _labels(value, names)):
            yield from (
                CardLine(title, it.value, (Formula(slug(it.value), it.at),)) for it in labels
            )
        else:
            yield CardLine(section, title, read.text(value))
