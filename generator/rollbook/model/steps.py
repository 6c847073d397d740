"""The steps of a procedure or of an entry's effects."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rollbook.lang.markup import Formula, Text
from rollbook.problems import Place


@dataclass(frozen=True, slots=True)
class Assign:
    how: Literal["set", "add", "take"]
    name: str
    value: Formula | Text
    at: Place
    # In effects, `let` for a name of their own, or `set` for a step of the procedure.
    keyword: str = ""
    # The field of changes that it was written in.
    field: str = ""


@dataclass(frozen=True, slots=True)
class Change:
    """`take from target.health`: a step of another card, or a field of one item of a list."""

    how: Literal["set", "add", "take"]
    owner: Formula
    name: str
    value: Formula | Text
    at: Place


@dataclass(frozen=True, slots=True)
class Ask:
    """A question to the reader, whose answer is the step `name`."""

    name: str
    label: Text
    # `number`, `text`, `yes/no`, `choice`, `item` for one of the list `among`, or `swap` for
    # two of the steps that `choices` names and `among` lists.
    type: str
    at: Place
    choices: tuple[str, ...] = ()
    among: Formula | None = None
    default: Formula | None = None
    min: Formula | None = None
    max: Formula | None = None

    @property
    def swaps(self) -> tuple[str, ...]:
        return self.choices if self.type == "swap" else ()


@dataclass(frozen=True, slots=True)
class Say:
    text: Text
    stop: bool


@dataclass(frozen=True, slots=True)
class If:
    test: Formula
    steps: tuple["Step", ...]
    otherwise: tuple["Step", ...] = ()


@dataclass(frozen=True, slots=True)
class Loop:
    times: Formula
    until: Formula | None
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class ForEach:
    name: str
    items: Formula
    steps: tuple["Step", ...]


@dataclass(frozen=True, slots=True)
class Apply:
    entries: Formula


Step = Assign | Change | Ask | Say | If | Loop | ForEach | Apply


def all_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, If | Loop | ForEach):
            yield from all_steps(step.steps)
        if isinstance(step, If):
            yield from all_steps(step.otherwise)
