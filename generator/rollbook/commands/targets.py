"""What the NAME and `--set` of `roll`, `odds` and `embed` stand for."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook.problems import Mistake, Problems, Refusal, suggest

if TYPE_CHECKING:
    from rollbook.analyse.facts import Facts
    from rollbook.lang.expression import Expr


@dataclass(frozen=True)
class Target:
    id: str
    # A key, or a text with one roll in it.
    what: Any
    node: Callable[[str], str | None]

    def request(self, settings: dict[str, str]) -> dict[str, Any]:
        """The engine's `typed` inputs, other `inputs` and `chosen` steps."""
        node = json.loads(self.node(self.what) or "{}") if isinstance(self.what, str) else {}
        inputs = [given["id"] for given in node.get("inputs", ())]
        own = {"table": ["modifier", "times", "duplicates"], "procedure": ["times"]}
        others, steps = own.get(node.get("type", ""), []), _step_names(node.get("steps", []))
        request: dict[str, Any] = {"target": self.what, "typed": {}, "inputs": {}, "chosen": {}}
        for name, value in settings.items():
            if name in inputs:
                request["typed"][name] = value
            elif name in others:
                request["inputs"][name] = _setting(name, value)
            elif name in steps:
                request["chosen"][name] = {"typed": value}
            else:
                known = [*inputs, *others, *steps]
                hint = suggest(name, known, f"it takes {', '.join(known) or 'none'}")
                raise Refusal(f'{node.get("name", self.id)} has no input "{name}"; {hint}')
        return request


def _step_names(steps: list[Any]) -> list[str]:
    names = []
    for step in steps:
        names += [step[1]] if step[0] == "set" else []
        names += _step_names(step[2] + step[3]) if step[0] == "if" else []
    return names


def _setting(name: str, value: str) -> int | str:
    if name == "duplicates" and value.lower() in ("allow", "reroll", "next"):
        return value.lower()
    if name != "duplicates" and re.fullmatch(r"[-+]?\d{1,9}", value):
        return int(value)
    wanted = "allow, reroll or next" if name == "duplicates" else "a whole number"
    raise Refusal(f'{name} takes {wanted}, not "{value}"')


def plain_dice(name: str) -> "Expr | None":
    """Dice need no project."""
    if not re.fullmatch(r"[-+*/x×()\[\]\d\s.,!<>=%dfkhlrocs]+", name, re.I) or not re.search(
        r"\d|%|dF", name
    ):
        return None
    from rollbook.lang.expression import Call, Name, walk
    from rollbook.lang.grammar import parse

    try:
        expr = parse(name)
    except Mistake as mistake:
        if mistake.code == "bad-expression":
            return None
        raise
    return None if any(isinstance(part, Name | Call) for part in walk(expr)) else expr


def dice_target(name: str, dice: "Expr") -> Target:
    from rollbook.model.project import Project
    from rollbook.program.encode import Encoder

    return Target(name, [["roll", name, Encoder(Project({})).expr(dice)]], lambda key: None)


def compiled(name: str) -> "tuple[Facts, Expr]":
    """The whole project, secrets included, and what the name means in it."""
    from rollbook.analyse.facts import Facts
    from rollbook.compiler import compile_project
    from rollbook.model.project import Project
    from rollbook.site.settings import load_settings

    if dice := plain_dice(name):
        return Facts(Project({})), dice
    facts = compile_project(load_settings(Path.cwd())).sound()
    return facts, meaning(name, facts)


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
    return Target(name, [["roll", name, facts.program.encoder.expr(expr)]], facts.program.node)
