"""Tables as other tools know them: fixed dice, closed ranges and no inputs."""

import re

from msgspec import Struct, field

from rollbook.analyse.odds.cases import Case
from rollbook.model.things import Table


class Rolled(Struct, frozen=True):
    dice: str


class SubRoll(Struct, frozen=True):
    flat: "Flat"
    # A number or dice.
    times: str


class Mention(Struct, frozen=True):
    """A table that the reader rolls by hand, as the words around it say."""

    flat: "Flat"
    words: str


class Secret(Struct, frozen=True):
    words: str

    @property
    def marked(self) -> str:
        """As an import knows it again. A brace in it could end it early."""
        return f"{{gm: {self.words.replace('{', '(').replace('}', ')')}}}"


def with_secrets(marked: str) -> "list[str | Secret]":
    """Plain words, parted at the marks of their secret passages."""
    parts = enumerate(re.split(r"\{gm: ([^{}]*)\}", marked))
    return [Secret(words) if at % 2 else words for at, words in parts]


def with_marks(markdown: str) -> str:
    """Gives secret passages the marks back that escaping took from them."""
    return re.sub(r"\\\{gm: ([^{}]*)\\\}", r"{gm: \1}", markdown)


Part = str | Rolled | SubRoll | Mention | Secret


class FlatRow(Struct, frozen=True):
    low: int
    high: int
    # With the labels of their columns, if there are several.
    cells: list[tuple[str, list[Part]]]

    @property
    def parts(self) -> list[Part]:
        joined: list[Part] = []
        for label, parts in self.cells:
            joined += ["; " * bool(joined) + (label and f"{label}: "), *parts] if parts else []
        return [part for part in joined if part != ""] or ["-"]

    def range(self, dash: str) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}{dash}{self.high}"


class Flat(Struct, eq=False):
    """A table, for one choice of its inputs."""

    table: Table
    case: Case
    # Unique in its book.
    id: str
    name: str
    # Set on the table of a column that is rolled on its own.
    column: int | None = None
    about: str = ""
    dice: str = ""
    rows: list[FlatRow] = field(default_factory=list)

    @property
    def title(self) -> str:
        """For a tool that cannot hide a table. An import knows these words in any language."""
        return self.name + " (GM only)" * self.table.gm
