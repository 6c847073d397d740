"""What the reader of tables takes in."""

from functools import cached_property

from msgspec import Struct, field

from rollbook.grids.context import Context


class Cell(Struct, frozen=True):
    # Its plain words.
    text: str = ""
    # As Markdown, if it came from that.
    written: str | None = None
    # Its line and column in that Markdown.
    spot: tuple[int, int] | None = None

    def joined(self, more: "Cell") -> "Cell":
        """With the words that run on from it."""
        if not (self.text and more.text):
            return self if self.text else more
        # A word that was broken at its hyphen takes no space.
        joint = "" if self.text.endswith("-") and self.text[-2:-1].isalnum() else " "
        written = None if self.written is None else f"{self.written}{joint}{more.written}"
        return Cell(f"{self.text}{joint}{more.text}", written, self.spot)

    def ending(self, text: str) -> "Cell":
        """Without the number at its start, so that `text` is left."""
        if self.written is None:
            return Cell(text, None, self.spot)
        position, marks = 0, ""
        for char in self.text.removesuffix(text).replace(" ", ""):
            found = max(self.written.find(char, position), position - 1)
            marks, position = marks + self.written[position:found], found + 1
        rest, opened = self.written[position:], "".join(c for c in marks if c in "*_")
        # Emphasis either closed with the number, or goes on over the words.
        if rest.startswith(opened[::-1]) or (opened in ("****", "____")):
            return Cell(text, rest.removeprefix(opened[::-1]).lstrip(), self.spot)
        return Cell(text, opened + rest.lstrip(), self.spot)

    @property
    def is_bold(self) -> bool:
        written = self.written or ""
        return written.startswith(("**", "__")) and written.endswith(("**", "__"))


EMPTY = Cell()


class Line(Struct, frozen=True, dict=True):
    # How messages name it.
    place: str
    cells: tuple[Cell, ...]

    @cached_property
    def filled(self) -> list[int]:
        """The columns that hold something."""
        return [at for at, cell in enumerate(self.cells) if cell.text]

    def at(self, column: int) -> Cell:
        return self.cells[column] if 0 <= column < len(self.cells) else EMPTY

    def only(self, columns: list[int]) -> "Line":
        return Line(self.place, tuple(map(self.at, columns)))

    @property
    def text(self) -> str:
        return " ".join(self.cells[column].text for column in self.filled)


class Block(Struct):
    """The lines of one table."""

    titles: list[Line] = field(default_factory=list)
    header: Line | None = None
    lines: list[Line] = field(default_factory=list)
    preamble: list[Line] = field(default_factory=list)
    footnotes: list[Line] = field(default_factory=list)
    context: Context = field(default_factory=Context)
    # The dice, where the shape has settled them.
    roll: str = ""
    # With a set of ranges for each choice, between bars: what is chosen, then the choices.
    choices: tuple[str, ...] = ()
    # Its shape is one that only a roll table has.
    is_shaped: bool = False
    # It was a list, whose numbers say no more than its order.
    is_list: bool = False

    @property
    def place(self) -> str:
        return (self.header or self.lines[0]).place

    @property
    def used(self) -> list[int]:
        """The columns that hold something below the header."""
        return sorted({column for line in self.lines for column in line.filled})

    @property
    def all_lines(self) -> list[Line]:
        return [self.header, *self.lines] if self.header else self.lines

    @property
    def is_one_column(self) -> bool:
        """Whether it is no grid, but lines of text."""
        return not self.header and all(len(line.filled) < 2 for line in self.lines)

    def heading(self, column: int) -> str:
        return " ".join(self.header.at(column).text.split()) if self.header else ""

    def texts(self, column: int) -> list[str]:
        return [text for line in self.lines if (text := line.at(column).text)]
