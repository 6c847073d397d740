"""What every importer produces: tables, entries and chapters that have no ids or files yet."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.names import slug
from rollbook.problems import Refusal

PICTURES = "pictures"
"""The folder for pictures, beside the files that use them."""
_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff"
    r"\ud800-\udfff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


class Markup(Struct, frozen=True):
    """Rollbook text that is meant as markup, and so is not escaped."""

    text: str


class Reference(Struct, frozen=True):
    """A link to, or a roll on, what the source calls `key`. Without that, `shown` is written."""

    key: str
    shown: str
    rolled: bool = False
    settings: str = ""
    fallback: Literal["any", "entry", "none"] = "any"
    """What may stand in for an unknown key, if it is called what is shown."""
    takes_name: bool = False
    """What is shown is only a stopgap, and a link shows the thing's own name."""
    column: str = ""
    """The one column of the table that the roll gives."""


Piece = str | Markup | Reference
Text = tuple[Piece, ...]


class Row(Struct, frozen=True):
    cells: tuple[Text, ...]
    range: str = ""
    weight: str = ""
    gm: bool = False
    secret: Text = ()
    heading: str = ""
    """A heading that comes before the row."""
    place: str = ""


class Table(Struct, frozen=True):
    name: str
    place: str
    topic: str
    """Names the YAML file that a new table goes to."""
    rows: tuple[Row, ...]
    id: str = ""
    keys: tuple[str, ...] = ()
    """What references in the source call it."""
    aliases: tuple[str, ...] = ()
    roll: str = ""
    lookup: str = ""
    columns: tuple[str, ...] = ()
    text: Text = ()
    inputs: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Labels with their choices. One without choices is a number."""
    ranges_by: str = ""
    column_by: str = ""
    separate_columns: bool = False
    deck: bool = False
    gm: bool = False
    origin: str = ""
    rolls_by_name: bool = True
    """Whether a result that is a table's name rolls it. Not where the source can say so itself."""


class Cell(Struct, frozen=True):
    text: str = ""
    rich: Text | None = None
    """Its links and emphasis, where the source has any."""

    @property
    def content(self) -> Text:
        if self.rich is not None:
            return self.rich
        return (self.text,) if self.text else ()


Content: TypeAlias = "Cell | tuple[Content, ...] | Mapping[str, Content]"
"""A field's value: one cell, a list, or a group by its labels."""


class Picture(Struct, frozen=True):
    suffix: str
    data: bytes

    @property
    def name(self) -> str:
        """Made from the bytes, so that it never takes the place of another picture."""
        return hashlib.sha256(self.data).hexdigest()[:16] + self.suffix


class Entry(Struct, frozen=True):
    name: str
    place: str
    topic: str
    kind: str
    values: tuple[tuple[str, Content], ...]
    """Column headings with their cells."""
    id: str = ""
    gm: bool = False
    secret_columns: frozenset[str] = frozenset()
    origin: str = ""
    keys: tuple[str, ...] = ()
    picture: Picture | None = None


class Page(Struct, frozen=True):
    name: str
    place: str
    text: Text
    pictures: tuple[Picture, ...] = ()
    gm: bool = False
    origin: str = ""


Thing = Table | Entry | Page


class Draft(Struct):
    tables: list[Table] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    pages: list[Page] = field(default_factory=list)
    listed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By kind, the labels for its list page, where the first few would not do."""
    kind_names: dict[str, str] = field(default_factory=dict)
    """By kind, its name where its id has lost accents."""
    about: dict[str, str] = field(default_factory=dict)
    """The `title` and `credits` of the book, where the source has them."""
    guesses: list[str] = field(default_factory=list)
    """What was inferred or repaired, for the author to confirm."""
    losses: list[str] = field(default_factory=list)
    """What was not carried over."""
    faults: list[str] = field(default_factory=list)
    """Why a file or a table is skipped. The rest is imported, but the command fails."""

    @property
    def things(self) -> list[Thing]:
        return [*self.entries, *self.tables, *self.pages]

    def part(self) -> "Draft":
        """A draft for the things of one source. What it has to say goes straight into this one."""
        return replace(self, tables=[], entries=[], pages=[], about={})

    def found_nothing(self, source: "Source", earlier_losses: int) -> None:
        if source.in_folder:
            self.losses.append(f"{source.label}: it holds no table or entry")
        else:
            reasons = "".join(f"\n  {loss}" for loss in self.losses[earlier_losses:][:10])
            self.skip(f"{source.label}: found no table or entry to import.{reasons}")

    def skip(self, reason: str) -> None:
        self.faults.append(reason)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal inside it costs only what was being read."""
        try:
            yield
        except Refusal as refusal:
            self.skip(str(refusal))


class Options(Struct, frozen=True):
    format: str = ""
    encoding: str = "utf-8"
    kind: str = ""
    roll: str = ""
    language: str = ""
    """That of the book's data."""

    def refuse(self, place: str, why: str, *names: Literal["kind", "roll"]) -> None:
        """For a format to which these options mean nothing."""
        for name in names:
            if getattr(self, name):
                raise Refusal(f"{place}: --{name} does not apply, since {why}.")


class Source(Struct, frozen=True):
    label: str
    """How messages name the file."""
    stem: str
    options: Options = Options()
    origin: str = ""
    """The file's path from the project, by which a later import knows it. Pasted text has none."""
    in_folder: bool = False
    """Found in a folder, which may well hold files that are no material."""

    @property
    def title(self) -> str:
        return name_from(self.stem)


def keys_of(kind: str, id: str, name: str) -> tuple[str, str]:
    """How other objects refer to one: by the end of its address, or by its id beside its name."""
    return f"{kind}/{slug(id)}", f"{slug(id)}={slug(name)}"


def words_of(text: Text) -> str:
    def words(piece: Piece) -> str:
        if isinstance(piece, Reference):
            return piece.shown
        return piece.text if isinstance(piece, Markup) else piece

    return "".join(map(words, text))


def joined(gap: str, cells: Iterable[Cell]) -> Cell:
    cells = [cell for cell in cells if cell.content]
    pieces = (piece for cell in cells for piece in (gap, *cell.content) if piece)
    return Cell(gap.join(cell.text for cell in cells), tuple(pieces)[bool(gap) :])


def in_words(content: Content) -> Cell:
    """A list or a group as one line."""
    if isinstance(content, Cell):
        return content
    if isinstance(content, tuple):
        cells = list(map(in_words, content))
    else:
        cells = [joined(": ", [Cell(label), in_words(value)]) for label, value in content.items()]
    return joined("; " if any("," in cell.text for cell in cells) else ", ", cells)


def name_from(stem: str) -> str:
    """`wild_animals` gives `Wild Animals`."""
    words = one_line(re.sub(r"[-_]+", " ", stem)).split()
    return " ".join(word.capitalize() if word.islower() else word for word in words)


def visible(text: str) -> str:
    """Drops the invisible characters and undoes the ligatures that come with copied text."""
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """Evens out spaces, and keeps line breaks."""
    return "\n".join(" ".join(line.split()) for line in visible(text).splitlines()).strip()


def one_line(text: str) -> str:
    return " ".join(visible(text).split())
