"""What a writer prints. Nothing in it is left to word or to decide.

A `str` or `Verbatim` between these is the author's Markdown, unless it was lowered `unmarked`.
"""

from dataclasses import dataclass
from typing import Literal

from rollbook.lang.expression import Call
from rollbook.lang.markup import Branch, Formula, Link, Query, Repeat, Roller, Verbatim
from rollbook.model.things import Thing


@dataclass(frozen=True, slots=True)
class Literally:
    """Words to show as they are."""

    label: str


@dataclass(frozen=True, slots=True)
class Variable:
    """The name of a value that only a roller knows."""

    label: str


@dataclass(frozen=True, slots=True)
class Button:
    """Where nothing can be pressed, only its label shows. That is empty after other words."""

    label: str
    rolls: Formula | Branch | Repeat


@dataclass(frozen=True, slots=True)
class Reference:
    label: str
    thing: Thing
    heading: str = ""
    # Set if the text rolls on the thing.
    call: Call | None = None


@dataclass(frozen=True, slots=True)
class Styled:
    """A `condition` is text that may come up. Its `lead` says when."""

    style: Literal["condition", "lead"]
    body: "Lowered"


@dataclass(frozen=True, slots=True)
class Box:
    """A passage that is set apart."""

    kind: str
    title: str
    body: "Lowered"
    inline: bool


@dataclass(frozen=True, slots=True)
class Inset:
    """A thing or a list, shown in place."""

    what: Link | Query


Item = str | Verbatim | Literally | Variable | Button | Reference | Styled | Box | Inset | Roller
Lowered = tuple[Item, ...]
