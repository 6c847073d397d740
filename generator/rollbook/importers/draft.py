"""What every importer produces: tables and entries that have no ids or YAML yet."""

import re
import unicodedata
from dataclasses import dataclass, field

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff"
    r"\ud800-\udfff]"
)
_LIGATURE = re.compile("[\ufb00-\ufb06]")


@dataclass(frozen=True)
class Markup:
    """Rollbook text that is meant as markup, and so is not escaped."""

    text: str


@dataclass(frozen=True)
class Reference:
    """A link to, or a roll on, what the source calls `key`. Without that, `shown` is written."""

    key: str
    shown: str
    rolled: bool = False
    settings: str = ""


Piece = str | Markup | Reference
Text = tuple[Piece, ...]


@dataclass(frozen=True)
class Row:
    cells: tuple[Text, ...]
    range: str = ""
    weight: str = ""
    gm: bool = False
    secret: Text = ()
    heading: str = ""
    """A heading that comes before the row."""
    place: str = ""


@dataclass(frozen=True)
class Table:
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
    deck: bool = False
    gm: bool = False


@dataclass(frozen=True)
class Cell:
    text: str = ""
    rich: Text | None = None
    """Its links and emphasis, where the source has any."""

    @property
    def content(self) -> Text:
        if self.rich is not None:
            return self.rich
        return (self.text,) if self.text else ()


@dataclass(frozen=True)
class Entry:
    name: str
    place: str
    topic: str
    kind: str
    values: tuple[tuple[str, Cell], ...]
    """Column headings with their cells."""
    id: str = ""
    gm: bool = False
    secret_columns: frozenset[str] = frozenset()


@dataclass
class Draft:
    tables: list[Table] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    title: str = ""
    credits: str = ""
    guesses: list[str] = field(default_factory=list)
    """What was inferred or repaired, for the author to confirm."""
    losses: list[str] = field(default_factory=list)
    """What was not carried over."""


@dataclass(frozen=True)
class Options:
    format: str = ""
    encoding: str = "utf-8"
    kind: str = ""
    roll: str = ""


@dataclass(frozen=True)
class Source:
    label: str
    """How messages name the file."""
    stem: str
    options: Options = Options()

    @property
    def title(self) -> str:
        return name_from(self.stem)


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


def quoted(text: str) -> str:
    """The start of a text, for a message."""
    text = one_line(text)
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}…"'
