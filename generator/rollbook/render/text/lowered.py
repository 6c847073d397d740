"""What a writer prints. Nothing in it is left to word or to decide.

A `str` or `Verbatim` between these is the author's Markdown, unless it was lowered `unmarked`.
"""

from typing import Literal

from msgspec import Struct

from rollbook.lang.expression import Call
from rollbook.lang.markup import Branch, Formula, Link, Query, Repeat, Roller, Verbatim
from rollbook.model.things import Thing


class Literally(Struct, frozen=True):
    """Words to show as they are."""

    label: str


class Variable(Struct, frozen=True):
    """The name of a value that only a roller knows."""

    label: str


class Button(Struct, frozen=True):
    """Where nothing can be pressed, only its label shows. That is empty after other words."""

    label: str
    rolls: Formula | Branch | Repeat


class Reference(Struct, frozen=True):
    label: str
    thing: Thing
    heading: str = ""
    # Set if the text rolls on the thing.
    call: Call | None = None


class Styled(Struct, frozen=True):
    """Words that say when a text comes up: a `lead` before it, or a quieter `condition` after."""

    style: Literal["condition", "lead"]
    body: "Lowered"


class Box(Struct, frozen=True):
    """A passage that is set apart."""

    kind: str
    title: str
    body: "Lowered"
    inline: bool


class Inset(Struct, frozen=True):
    """A thing or a list, shown in place."""

    what: Link | Query
    # The heading above it is its name already.
    headed: bool = False


Item = str | Verbatim | Literally | Variable | Button | Reference | Styled | Box | Inset | Roller
Lowered = tuple[Item, ...]
