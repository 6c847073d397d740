"""Steps, for procedures and for the effects of entries."""

import re
from typing import Literal

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.markup import Formula, Text
from rollbook.lang.names import slug
from rollbook.model.steps import (
    Apply,
    Assign,
    AssignNamed,
    Change,
    ForEach,
    If,
    Impose,
    Loop,
    Say,
    Step,
)
from rollbook.problems import Place
from rollbook.read.form import Reader, is_empty
from rollbook.read.nodes import Items, Node, Pairs, Scalar
from rollbook.read.questions import read_question
from rollbook.read.things import forbid_dice

_NAME = r"[^\W\d]\w*(?:-\w+)*"
_ASSIGN = re.compile(rf"(?:(add to|take from|let|set) )?({_NAME})", re.I)
_CHANGE = re.compile(rf"(?:(add to|take from|set) )?({_NAME})\.({_NAME})", re.I)
_SEVERAL = re.compile(rf"((?:add to|take from|let|set) )?({_NAME}(?:, {_NAME})+)", re.I)
_NAMED = re.compile(r"(?:(add to|take from|set) )field\((.+)\)", re.I)
_IMPOSE = re.compile(rf"apply to ({_NAME}) for (.+) rounds?", re.I)
_ASK = re.compile(rf"ask ({_NAME})", re.I)
_HOW: dict[str, Literal["set", "add", "take"]] = {"add to": "add", "take from": "take"}
_IF = re.compile(r"(else )?if (.+)|(else)", re.I)
_REPEAT = re.compile(r"repeat (.+?) times?(?: or until (.+))?", re.I)
_UNTIL = re.compile(r"repeat until (.+)", re.I)
FOR_EACH = re.compile(rf"for each ({_NAME}) in (.+)", re.I)
_HINT = (
    "a step is `name: value`, `add to name:`, `take from name:`, `say:`, `stop:`, `apply:`, "
    "`ask name:`, `if …:`, `else:`, `repeat N times:` or `for each name in …:`"
)


def read_steps(nodes: list[Node], read: Reader) -> tuple[Step, ...]:
    steps: list[Step] = []
    for node in nodes:
        if isinstance(node, Scalar) and node.value:
            hint = "write `name: value`, or `say: …` for words"
            read.problems.error("bad-step", "this step has no colon", node.at, hint)
            continue
        for key, at, value in read.pairs(node, "a step"):
            branch = _IF.fullmatch(key)
            if branch and (branch[1] or branch[3]):
                body = read_steps(read.items(value), read)
                otherwise = (If(Formula(branch[2], at), body),) if branch[2] else body
                if steps and (joined := _with_else(steps[-1], otherwise)):
                    steps[-1] = joined
                else:
                    read.problems.error("bad-step", "this `else` follows no `if`", at)
            else:
                steps += filter(None, (_step(one, at, value, read) for one in one_by_one(key)))
            if steps and _depth(steps[-1]) > limits.STEP_DEPTH:
                message = (
                    f"steps can be nested {limits.STEP_DEPTH} deep, with each `else if` as one"
                )
                read.problems.error("too-deep", message, at, "use a lookup table")
                return ()
    return tuple(steps)


def one_by_one(key: str) -> list[str]:
    """`might, wits: 3d6` is short for a line for each."""
    several = _SEVERAL.fullmatch(key)
    return [(several[1] or "") + name for name in several[2].split(", ")] if several else [key]


def _depth(step: Step) -> int:
    inner = step.steps if isinstance(step, If | Loop | ForEach) else ()
    inner += step.otherwise if isinstance(step, If) else ()
    return 1 + max(map(_depth, inner), default=0)


def _with_else(step: Step, otherwise: tuple[Step, ...]) -> If | None:
    """Hangs the steps on the last link of a chain of `else if`."""
    if not isinstance(step, If):
        return None
    if not step.otherwise:
        return replace(step, otherwise=otherwise)
    last = step.otherwise[0]
    chained = isinstance(last, If) and _is_else(last.test.at)
    joined = _with_else(last, otherwise) if chained else None
    return replace(step, otherwise=(joined,)) if joined else None


def _is_else(at: Place) -> bool:
    """Tells an `else if` from an `if` under an `else`."""
    return "else" in at.source.lines[at.line][at.column : at.column + len('"else')].lower()


def _step(key: str, at: Place, value: Node, read: Reader) -> Step | None:
    word = key.lower()
    if word in ("say", "stop"):
        return Say(read.text(value), stop=word == "stop")
    if word == "apply":
        return Apply(read.formula(value))
    if read.stray_secret(key, at, "a step"):
        return None
    if (assign := _ASSIGN.fullmatch(key)) and not is_empty(value):
        keyword, name = (assign[1] or "").lower(), slug(assign[2])
        forbid_dice(name, at, read.problems)
        if keyword in _HOW:
            return Assign(_HOW[keyword], name, read_value(value, read), at)
        return Assign("set", name, read_value(value, read), at, keyword)
    if (change := _CHANGE.fullmatch(key)) and not is_empty(value):
        how = _HOW.get((change[1] or "").lower(), "set")
        return Change(how, Formula(change[2], at), slug(change[3]), read_value(value, read), at)
    if (named := _NAMED.fullmatch(key)) and not is_empty(value):
        step = Assign(_HOW.get(named[1].lower(), "set"), "", read_value(value, read), at)
        return AssignNamed(Formula(named[2], at), step)
    if (imposed := _IMPOSE.fullmatch(key)) and not is_empty(value):
        owner, rounds = Formula(imposed[1], at), Formula(imposed[2], at)
        return Impose("add", owner, "", read.formula(value), at, rounds)
    if (question := _ASK.fullmatch(key)) and not is_empty(value):
        return read_question(slug(question[1]), at, value, read)
    if isinstance(value, Items | Pairs):
        if branch := _IF.fullmatch(key):
            return If(Formula(branch[2], at), read_steps(read.items(value), read))
        if loop := _REPEAT.fullmatch(key):
            until = Formula(loop[2], at) if loop[2] else None
            return Loop(Formula(loop[1], at), until, read_steps(read.items(value), read))
        if loop := _UNTIL.fullmatch(key):
            most, body = Formula(str(limits.REPEATS), at), read_steps(read.items(value), read)
            return Loop(most, Formula(loop[1], at), body, endless=True)
        if each := FOR_EACH.fullmatch(key):
            return ForEach(slug(each[1]), Formula(each[2], at), read_steps(read.items(value), read))
    endless = word.startswith(("repeat", "while", "until"))
    hint = "write `repeat 3 times:` or `repeat until …:`" if endless else _HINT
    if word.startswith("apply "):
        hint = "write `apply to target for 3 rounds: stunned`"
    if _IF.fullmatch(key):
        hint = "put its steps on the lines below, each indented and after a dash"
    read.problems.error("bad-step", f'"{key}" is no step, or has nothing after it', at, hint)
    return None


def read_value(node: Node, read: Reader) -> Formula | Text:
    if isinstance(node, Pairs) and [read.words(key).lower() for key, _ in node.pairs] == ["text"]:
        return read.text(node.pairs[0][1])
    return read.formula(node)
