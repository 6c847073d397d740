"""The columns of one block, and those that say what is secret."""

from msgspec import Struct

from rollbook.grids import dates, headings, numbering
from rollbook.grids.cells import Block, Line
from rollbook.grids.table import Fault, Notes, quoted
from rollbook.lang.foreign_dice import from_heading
from rollbook.lang.languages import every_answer

YES = frozenset({"yes", "y", "true", "x", "1", "1.0", "✓", "✔", "☑", "gm", "secret", "hidden"})
NO = frozenset({"", "no", "n", "false", "0", "0.0", "-", "–", "—", "☐"})
# In any language, lest a column of `ja` and `nein` be taken for text and its rows published.
_ANSWERS = YES | NO | {*every_answer()}
_TICKS = _ANSWERS - {"0", "0.0", "1", "1.0", "gm", "secret", "hidden"}
_FLAGS = frozenset({"gm", "gm only", "gm-only", "dm", "dm only", "secret", "hidden"})


class Column(Struct, frozen=True):
    index: int
    heading: str
    texts: tuple[str, ...]
    """Its filled cells."""

    @property
    def key(self) -> str:
        return headings.key(self.heading)

    @property
    def holds_ranges(self) -> bool:
        return numbering.mostly_ranges(self.texts)

    @property
    def counts_up(self) -> bool:
        """Tells a roll's `Range` from a weapon's."""
        starts = [low for low in map(numbering.start, self.texts) if low is not None]
        return self.holds_ranges and starts[0] <= 3 and starts == sorted(set(starts))

    @property
    def is_roll(self) -> bool:
        if from_heading(self.heading):
            return self.holds_ranges
        return self.key in headings.ROLL | headings.LOW and self.counts_up


def of(block: Block, notes: Notes) -> list[Column]:
    """The columns that hold something. Stray cells beside a table are left out."""
    columns: list[Column] = []
    for index in block.used:
        filled = [line for line in block.lines if line.at(index).text]
        heading = block.heading(index)
        # Markdown declares its columns, so none is there by accident.
        is_stray = filled[0].at(index).written is None and len(filled) * 2 <= len(block.lines)
        if not heading and len(columns) >= 2 and is_stray:
            notes.losses.extend(
                f"{line.place}: {quoted(line.at(index).text)} is under no heading "
                "(in a CSV file, a cell that holds the separator needs quotes)"
                for line in filled
            )
            continue
        columns.append(Column(index, heading, tuple(line.at(index).text for line in filled)))
    return columns


def take(columns: list[Column], keys: frozenset[str]) -> Column | None:
    """Removes and returns the first column with one of these headings."""
    found = next((column for column in columns if column.key in keys), None)
    if found:
        columns.remove(found)
    return found


def take_flags(columns: list[Column]) -> Column | None:
    """The yes/no `gm` column. One that holds sentences is secret text, and stays."""
    for column in columns:
        answers = any(text.casefold() in _ANSWERS for text in column.texts)
        words = "gm" in column.key and not any(" " in text for text in column.texts)
        sentences = sum(" " in text for text in column.texts) * 2 >= len(column.texts)
        ticked = all(text.casefold() in _TICKS for text in column.texts)
        if (column.key in _FLAGS and (words or (answers and not sentences))) or (
            ticked and headings.is_secret(column.heading)
        ):
            columns.remove(column)
            return column
    return None


def is_flagged(line: Line, flags: Column | None) -> bool:
    text = line.at(flags.index).text if flags else ""
    if text.casefold() not in YES | NO:
        raise Fault(
            line.place,
            f"{quoted(text)} in the gm column is neither yes nor no",
            'write one of those, or head the column "GM notes" if it holds secret text',
        )
    return text.casefold() in YES


def name_dates(block: Block, columns: list[Column], notes: Notes) -> None:
    """Outside the ranges no neighbour can settle what a date was, so it is only pointed out."""
    for column in columns:
        for line in block.lines if "date" not in column.key else ():
            text = line.at(column.index).text
            if not text.isdigit() and " " not in text and dates.readings(text):
                notes.guesses.append(
                    f"{line.place}: {text} is kept as it is; was it a range or a fraction "
                    "that the spreadsheet turned into a date?"
                )
