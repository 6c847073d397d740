"""Books and everything in them that has a page."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct, field

from rollbook.lang.expression import Expr, Name
from rollbook.lang.markup import Formula, Link, Query, Text
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.ranges import Span
from rollbook.lang.values import Named
from rollbook.model.sheets import SheetValue
from rollbook.model.steps import Step
from rollbook.problems import Place, Source

FORMAT = 1
# No id holds a tilde, so these two never clash with a kind that an author defines.
BOOK, KIND = "~book", "~kind"
TABLE, PROCEDURE, PAGE = "table", "procedure", "page"
# What a call can set besides inputs.
SETTINGS = ("times", "roll", "modifier", "duplicates", "column")
# After the id of a `party of` input, the id of the number that comes with it.
SIZE = "-size"
DUPLICATES = ("allow", "reroll", "next")
STAT_STYLES = ("subtitle", "row", "tiles", "lines", "paragraphs", "table")


class Erratum(Struct, frozen=True):
    printed: str
    used: str
    why: Text
    odds: bool


class Thing(Struct, frozen=True, kw_only=True, eq=False, dict=True, weakref=True):
    book: str
    kind: str
    id: str
    name: str
    at: Place
    source: str = ""
    aliases: tuple[str, ...] = ()
    formerly: tuple[str, ...] = ()
    text: Text = ()
    notes: tuple[Text, ...] = ()
    errata: tuple[Erratum, ...] = ()
    gm: bool = False

    @cached_property
    def key(self) -> str:
        return f"{self.book}/{self.kind}/{self.id}"

    @property
    def former_keys(self) -> list[str]:
        paths = (id if "/" in id else f"{self.kind}/{id}" for id in self.formerly)
        return [f"{self.book}/{path}" for path in paths]

    @property
    def kind_ids(self) -> tuple[str, ...]:
        """Its own kind, then any others that it also belongs to."""
        return (self.kind,)

    @property
    def base(self) -> Link | None:
        """What it is a variant or an extension of."""
        return None

    def called_by(self, link: Link) -> str:
        """The words of a link to it, if they are not just its name."""
        if link.label or not link.printed:
            return link.label
        return self.source if link.printed == "#" else f"{self.source}, {self.name}"


def identities(things: Iterable[Thing]) -> Iterator[Thing | Source]:
    """All of them that is compared by identity, and so must never be copied."""
    for thing in things:
        yield from (thing, thing.at.source)


class Field(Struct, frozen=True):
    id: str
    label: str
    type: str
    unit: str = ""
    choices: tuple[str, ...] = ()
    # The kind that a link must lead to.
    to: str = ""
    many: bool = False
    fields: tuple["Field", ...] = ()
    gm: bool = False
    # Its text is also read as effects of the entry.
    changes: bool = False
    # How it is worked out from the other fields, as typed.
    formula: Formula | None = None


def has_secret_field(declared: tuple[Field, ...]) -> bool:
    return any(field.gm or has_secret_field(field.fields) for field in declared)


class FieldGroup(Struct, frozen=True):
    """Fields that stand together in a stat block. With no `style`, their values decide."""

    fields: tuple[str, ...]
    title: str = ""
    style: str = ""


class Kind(Thing, frozen=True, kw_only=True):
    """Its `name` is the plural, which titles its list page."""

    singular: str
    fields: tuple[Field, ...] = ()
    columns: tuple[str, ...] = ()
    layout: tuple[FieldGroup, ...] = ()
    glossary: bool = False
    # Its entries are things that have or have not happened yet.
    flags: bool = False
    start: Link | None = None


class MenuItem(Struct, frozen=True):
    """A line of a site's own `nav`: a page, or a heading over others."""

    title: str
    path: str = ""
    items: tuple["MenuItem", ...] = ()

    @property
    def is_outside(self) -> bool:
        """Whether its path is the address of another site."""
        return self.path.lower().startswith(("https://", "http://", "mailto:"))


class Origin(Struct, frozen=True):
    """What the settings of the tool that a book's pages were written for say about them."""

    # Where that tool published them, such as `https://example.org`, and under which `/path`.
    url: str = ""
    base: str = ""
    # Whether each new line in a paragraph shows as one. None if the tool is unknown.
    line_breaks: bool | None = None
    # Whether it published every file, and not only those that a page uses.
    all_files: bool = False
    menu: tuple[MenuItem, ...] = ()


class Book(Thing, frozen=True, kw_only=True):
    # Whether its chapters are read as other tools' Markdown, and not by Python-Markdown.
    commonmark: bool = False
    # Set if its pages lie in a folder of their own, outside `content/`.
    origin: Origin | None = None
    # Front matter that its pages have unless they give their own.
    page_defaults: tuple[tuple[str, str], ...] = ()
    summary: str = ""
    # Its cover's file, from the top of the project.
    picture: str = ""
    credits: Text = ()
    chapters: tuple[Link, ...] = ()
    screen: tuple[Link, ...] = ()
    notation: Notation = PLAIN
    extends: Link | None = None

    @property
    def base(self) -> Link | None:
        return self.extends


class Cell(Struct, frozen=True):
    """A field's value or a table's cell. `value` is set if it is a number, dice or yes/no."""

    text: Text
    typed: str
    value: Expr | None = None
    unit: str = ""


Value = Cell | tuple["Value", ...] | Mapping[str, "Value"]


class Entry(Thing, Named, frozen=True, kw_only=True):
    # The keys of its kinds, its own first.
    kinds: tuple[str, ...]
    fields: tuple[Field, ...] = ()
    values: Mapping[str, Value] = field(default_factory=dict)
    variant_of: Link | None = None
    # Relative to the project.
    picture: str = ""
    effects: tuple[Step, ...] = ()

    @property
    def kind_ids(self) -> tuple[str, ...]:
        return tuple(key.rpartition("/")[2] for key in self.kinds)

    @property
    def base(self) -> Link | None:
        return self.variant_of


class Input(Struct, frozen=True):
    id: str
    label: str
    # `number`, `text`, `yes/no`, `list`, `choice`, `entry`, `saved`, `every saved` or `item`.
    type: str
    at: Place
    choices: tuple[str, ...] = ()
    entries: Query | None = None
    saved: Link | None = None
    # The table whose rows, or else columns, are its choices.
    rows_of: Link | None = None
    columns_of: Link | None = None
    default: Formula | None = None
    min: int | None = None
    max: int | None = None
    optional: bool = False
    keep: bool = False
    buttons: bool = False
    # It is folded away under "Options".
    rare: bool = False
    # The entry that declares it, if it is a story's flag.
    flag: Link | None = None
    # Besides `saved`, the procedures whose cards it takes.
    others: tuple[Link, ...] = ()
    # For an `item`: the list, on the card of an earlier input, that it is one of.
    among: Formula | None = None

    @property
    def links(self) -> tuple[Link, ...]:
        """The things that its type names."""
        return tuple(link for link in (self.saved, *self.others, self.flag) if link)


class Row(Struct, frozen=True):
    cells: tuple[Cell, ...]
    at: Place
    # The range or word as typed.
    label: str = ""
    # One set of spans, or one for each choice of `ranges-by`. None for a word.
    ranges: tuple[tuple[Span, ...], ...] = ()
    weight: Cell | None = None
    chance: Formula | None = None
    once: bool = False
    # The heading that stands above it.
    heading: str = ""


class Beyond(Struct, frozen=True):
    """A lookup's last line: what `each` more than its last row adds to every cell."""

    each: int
    row: Row


class Table(Thing, frozen=True, kw_only=True):
    rows: tuple[Row, ...] = ()
    every: Query | None = None
    columns: tuple[str, ...] = ()
    inputs: tuple[Input, ...] = ()
    # With neither, each row has its own chance. Resolving gives a plain list its die.
    roll: Formula | None = None
    lookup: Formula | None = None
    beyond: Beyond | None = None
    ranges_by: Formula | None = None
    # The choices that the columns of ranges are for, as typed. Resolving puts the input in order.
    ranges_for: tuple[str, ...] = ()
    column_by: Formula | None = None
    # Each column is rolled on its own.
    separate_columns: bool = False
    times: Formula | None = None
    # The input that holds the party, if it is rolled once for each member.
    party: str = ""
    duplicates: str = "allow"
    deck: bool = False
    chance: Formula | None = None
    otherwise: Text = ()
    plus: Text = ()
    missing: Text = ()
    extends: Link | None = None

    @property
    def base(self) -> Link | None:
        return self.extends

    @property
    def ranges_input(self) -> Input | None:
        """Once resolved, the input whose choice picks a column of ranges."""
        by = self.ranges_by.expr if self.ranges_by else None
        return next((given for given in self.inputs if by == Name(given.id)), None)

    @property
    def goes_by_chances(self) -> bool:
        """Whether each row has its own chance."""
        return bool(self.rows and self.rows[0].chance)

    @property
    def draws_down(self) -> bool:
        """Whether any of its rows stays drawn."""
        return self.deck or any(row.once for row in self.rows)


class Listing(Struct, frozen=True):
    """Makes a line of a card a list, with its text once for each item."""

    name: str
    items: Formula
    otherwise: Text = ()


class CardLine(Struct, frozen=True):
    section: str
    label: str
    text: Text
    each: Listing | None = None


class Procedure(Thing, frozen=True, kw_only=True):
    inputs: tuple[Input, ...] = ()
    steps: tuple[Step, ...] = ()
    sheet: tuple[SheetValue, ...] = ()
    card: tuple[CardLine, ...] = ()
    success: Formula | None = None
    counters: tuple[Formula, ...] = ()
    turn: Formula | None = None
    down: Formula | None = None
    # Its part in the combat view: `action` or `group`.
    combat: str = ""


class Placing(NamedTuple):
    """Where a page asks to stand in the menu."""

    parent: str = ""
    grand_parent: str = ""
    order: float | None = None
    listed: bool = True


class Chapter(Thing, frozen=True, kw_only=True):
    """A Markdown page of `content/`. One outside any book's folder has the book `""`."""

    path: str
    # Held back only because it is unpublished. `gm` is set too.
    draft: bool = False
    commonmark: bool = False
    placing: Placing = field(default_factory=Placing)
    # Files of the built site: its own, where that does not follow from its path, and those that
    # lead to it.
    permalink: str = ""
    moved_from: tuple[str, ...] = ()
    # The address that its readers are sent on to.
    moved_to: str = ""
    # The ids of the keys of its front matter that players may not read.
    secret_keys: frozenset[str] = frozenset()
