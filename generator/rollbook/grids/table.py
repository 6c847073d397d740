"""What the reader of tables gives out."""

from msgspec import Struct, field

from rollbook.grids.cells import Cell
from rollbook.problems import Refusal


class Fault(Refusal):
    """Why one table cannot be rolled. Others beside it still can."""

    def __init__(self, place: str, message: str, hint: str = "") -> None:
        super().__init__(
            f"{place}: {message}." + (f" {hint[0].upper()}{hint[1:]}." if hint else "")
        )
        self.place, self.message, self.hint = place, message, hint


class UnclearDice(Fault):
    def __init__(self, place: str, message: str) -> None:
        super().__init__(place, message, "state the dice")


class Notes(Struct, frozen=True):
    """For the author to confirm, and what was left out. Each starts with its place."""

    guesses: list[str] = field(default_factory=list)
    losses: list[str] = field(default_factory=list)


class Row(Struct, frozen=True):
    cells: tuple[Cell, ...]
    place: str
    # As YAML has it. With choices, one for each, between bars.
    range: str = ""
    weight: str = ""
    gm: bool = False
    # The cells of its secret columns.
    secret: tuple[Cell, ...] = ()
    # A heading that comes before it.
    heading: str = ""
    # The cell that stands for it in Markdown.
    spot: tuple[int, int] | None = None


class Table(Struct, frozen=True):
    place: str
    rows: tuple[Row, ...]
    # The heading of each of a row's cells, which may be empty.
    headings: tuple[str, ...]
    # With neither, the rows go by their weights or are equally likely.
    roll: str = ""
    lookup: str = ""
    # The label of a number that the reader adds. `roll` has its id.
    modifier: str = ""
    # The label of the input that picks a set of ranges, then its choices.
    choices: tuple[str, ...] = ()
    # The label of the input that picks one column as the result.
    column_by: str = ""
    # Each column is rolled on its own.
    each_column: bool = False
    # The page leaves no doubt that it is there to be rolled.
    is_evident: bool = False

    @property
    def inputs(self) -> tuple[tuple[str, tuple[str, ...]], ...]:
        """The label of each, with its choices. A number has none."""
        chosen = ((self.choices[0], self.choices[1:]),) if self.choices else ()
        return (*chosen, (self.modifier, ())) if self.modifier else chosen

    @property
    def columns(self) -> tuple[str, ...]:
        """Labels, where there is more than one."""
        labels = (heading or f"Column {at}" for at, heading in enumerate(self.headings, 1))
        return tuple(labels) if len(self.headings) > 1 else ()


def quoted(text: str) -> str:
    """The start of a text, for a message."""
    text = " ".join(text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}…"'
