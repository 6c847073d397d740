"""The steps of a procedure or of an entry's effects."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from rollbook.lang.markup import Formula, Text
from rollbook.problems import Place

# What an entry's effects call that entry.
THIS = "this"


class Assign(Struct, frozen=True):
    how: Literal["set", "add", "take"]
    name: str
    value: Formula | Text
    at: Place
    # In effects, `let` for a name of their own, or `set` for a step of the procedure.
    keyword: str = ""
    # The field of changes that it was written in.
    field: str = ""


class Change(Struct, frozen=True):
    """`take from target.health`: a step of another card, or a field of one item of a list."""

    how: Literal["set", "add", "take"]
    owner: Formula
    name: str
    value: Formula | Text
    at: Place


class Impose(Change, frozen=True):
    """`apply to target for 3 rounds`: the entries in `value` become conditions of that card."""

    rounds: Formula


class Ask(Struct, frozen=True):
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


class Say(Struct, frozen=True):
    text: Text
    stop: bool


class If(Struct, frozen=True):
    test: Formula
    steps: tuple["Step", ...]
    otherwise: tuple["Step", ...] = ()


class Loop(Struct, frozen=True):
    times: Formula
    until: Formula | None
    steps: tuple["Step", ...]
    # `repeat until`, for which `times` is only the limit of any repeat.
    endless: bool = False


class ForEach(Struct, frozen=True):
    name: str
    items: Formula
    steps: tuple["Step", ...]


class Apply(Struct, frozen=True):
    entries: Formula


class AssignNamed(Apply, frozen=True):
    """`add to field(trait)`: changes the steps that `entries` names, which may be any."""

    step: Assign


Step = Assign | Change | Ask | Say | If | Loop | ForEach | Apply


def all_steps(steps: tuple[Step, ...]) -> Iterator[Step]:
    for step in steps:
        yield step
        if isinstance(step, If | Loop | ForEach):
            yield from all_steps(step.steps)
        if isinstance(step, If):
            yield from all_steps(step.otherwise)


def has_step(steps: tuple[Step, ...], sort: type[Step]) -> bool:
    return any(isinstance(step, sort) for step in all_steps(steps))


def own_names(effects: tuple[Step, ...]) -> list[str]:
    """The names that `let` keeps to one entry's effects."""
    lets = (s.name for s in all_steps(effects) if isinstance(s, Assign) and s.keyword == "let")
    return [*dict.fromkeys(lets)]
