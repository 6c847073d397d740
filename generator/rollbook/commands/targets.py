"""What the NAME and `--set` of `roll`, `odds` and `embed` stand for."""

import json
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from rollbook.problems import Mistake, Problems, Refusal, suggest

if TYPE_CHECKING:
    from rollbook.analyse.facts import Facts
    from rollbook.lang.expression import Expr


class Target(Struct, frozen=True):
    id: str
    # A key, or a text with one roll in it.
    what: Any
    node: Callable[[str], str | None]

    def request(self, settings: dict[str, str]) -> dict[str, Any]:
        """The engine's `typed` inputs and answers, other `inputs` and `chosen` steps."""
        node = json.loads(self.node(self.what) or "{}") if isinstance(self.what, str) else {}
        inputs = [given["id"] for given in node.get("inputs", ())]
        own = {"table": ["modifier", "times", "duplicates"], "procedure": ["times"]}
        others = own.get(node.get("type", ""), []) + ["column"] * node.get("separate", False)
        steps = _step_names(node.get("steps", []))
        questions = _questions(node)
        if any(name not in (*inputs, *others, *steps, *questions) for name in settings):
            needed = (json.loads(self.node(key) or "{}") for key in node.get("needs", ()))
            questions += [name for other in needed for name in _questions(other)]
        request: dict[str, Any] = {"target": self.what, "typed": {}, "inputs": {}, "chosen": {}}
        for name, value in settings.items():
            # The input `Zone 1.2` has the id `zone-1-2`.
            name = name if _question_of(name) in questions else name.replace(".", "-")
            if name in inputs or _question_of(name) in questions:
                request["typed"][name] = value
            elif name in others:
                request["inputs"][name] = _setting(name, value)
            elif name in steps:
                request["chosen"][name] = {"typed": value}
            else:
                known = [*dict.fromkeys([*inputs, *others, *questions, *steps])]
                hint = suggest(name, known, f"it takes {', '.join(known) or 'none'}")
                raise Refusal(f'{node.get("name", self.id)} has no input "{name}"; {hint}')
        return request


def _question_of(name: str) -> str:
    """`spend.2` answers the second time that `spend` is asked."""
    return re.sub(r"\.\d+$", "", name)


def _questions(holder: Any) -> list[str]:
    """Those of a procedure, of an entry's effects or under a step."""
    names = [holder["name"]] if holder.get("type") == "ask" else []
    if holder.get("type") == "table":
        return names
    inner = (step for key in ("steps", "otherwise", "effects") for step in holder.get(key, ()))
    return names + [name for step in inner for name in _questions(step)]


def _step_names(steps: list[Any]) -> list[str]:
    names = []
    for step in steps:
        names += [step["name"]] if step["type"] == "set" else []
        names += _step_names(step["steps"] + step["otherwise"]) if step["type"] == "if" else []
    return names


def _setting(name: str, value: str) -> int | str:
    if name == "column":
        return value
    if name == "duplicates" and value.lower() in ("allow", "reroll", "next"):
        return value.lower()
    if name != "duplicates" and re.fullmatch(r"[-+]?\d{1,9}", value):
        return int(value)
    wanted = "allow, reroll or next" if name == "duplicates" else "a whole number"
    raise Refusal(f'{name} takes {wanted}, not "{value}"')


def plain_dice(name: str) -> "Expr | None":
    """Dice need no project."""
    # The parser is loaded only for what starts like dice.
    if not re.match(r"[-+(\[\s]*(\d|d[\d%f\[(])", name, re.I):
        return None
    from rollbook.lang.expression import Call, Name, walk
    from rollbook.lang.grammar import parse
    from rollbook.lang.typer import Typer

    try:
        expr = parse(name)
    except Mistake as mistake:
        if mistake.code == "bad-expression":
            return None
        raise
    named = any(isinstance(part, Name | Call) for part in walk(expr))
    return None if named else Typer().typed(expr)[0]


def dice_target(name: str, dice: "Expr") -> Target:
    from rollbook.model.project import Project
    from rollbook.program.texts import TextEncoder

    return Target(name, TextEncoder(Project({})).one_roll(name, dice), lambda key: None)


def meaning(name: str, facts: "Facts") -> "Expr":
    from rollbook.lang.expression import Call
    from rollbook.resolve.expressions import bind_source
    from rollbook.resolve.index import Index, rollable
    from rollbook.resolve.scope import Context, Scope

    index = Index(facts.project.things.values())
    if thing := index.get(name, "", rollable):
        return Call(thing.key)
    inputs = {thing.key: thing.inputs for thing in facts.project.rollables}
    return bind_source(name, Scope(Context(index, Problems(), inputs), ""))[0]


def target_of(name: str, facts: "Facts", expr: "Expr") -> Target:
    from rollbook.lang.expression import Call

    if isinstance(expr, Call) and not expr.settings:
        id = facts.project.short_id(facts.project.things[expr.name])
        return Target(id, expr.name, facts.program.node)
    return Target(name, facts.program.encoder.one_roll(name, expr), facts.program.node)
