"""Text as a run of pieces: Markdown, and the links, rolls and passages between it."""

import re
from collections.abc import Callable, Iterator
from typing import TypeGuard

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.expression import Expr, Truth
from rollbook.problems import Place

PASSAGES = ("gm", "aloud", "note")


class _Unresolved(Truth, frozen=True):
    """Known by its class, since a worker sends a copy."""


UNRESOLVED = _Unresolved(False)


class Verbatim(Struct, frozen=True):
    """Markdown in which nothing may be marked up: code, a heading, an address."""

    source: str


class Die(Struct, frozen=True):
    """Bare dice, which the reader can click."""

    source: str
    expr: Expr


class Formula(Struct, frozen=True):
    """An expression as typed. Resolving fills in its tree."""

    source: str
    at: Place
    expr: Expr = UNRESOLVED

    @property
    def failed(self) -> bool:
        """After resolving: its mistake is reported, and checks that need it are skipped."""
        return isinstance(self.expr, _Unresolved)


class Link(Struct, frozen=True):
    target: str
    at: Place
    label: str = ""
    anchor: str = ""
    mention: bool = False
    key: str = ""
    # `#` shows its target's printed label, and `##` that and its name.
    printed: str = ""


class Query(Struct, frozen=True):
    """`every weapon where price < 100`. Resolving fills in the keys of its kinds and entries."""

    source: str
    at: Place
    kinds: tuple[str, ...] = ()
    keys: tuple[str, ...] = ()


class Show(Struct, frozen=True):
    what: Link | Query


class Branch(Struct, frozen=True):
    test: Formula
    then: "Text"
    otherwise: "Text"


class Repeat(Struct, frozen=True):
    times: Formula
    body: "Text"


class Passage(Struct, frozen=True):
    kind: str
    body: "Text"
    at: Place
    inline: bool = False


class Roller(Struct, frozen=True):
    """Where a chapter prints a table: the block of its roller, or the mark on one of its rows."""

    key: str
    row: int | None = None
    # It shows its table's name, to tell it from others above the same grid.
    titled: bool = False


Piece = str | Verbatim | Die | Formula | Link | Show | Branch | Repeat | Passage | Roller
Text = tuple[Piece, ...]


_NESTING = (Branch, Repeat, Passage)


def is_secret_passage(piece: object) -> TypeGuard[Passage]:
    return isinstance(piece, Passage) and piece.kind == "gm"


def pieces(text: Text) -> Iterator[Piece]:
    """Every piece, also those inside others."""
    for piece in text:
        yield piece
        if isinstance(piece, _NESTING):
            yield from pieces(
                piece.then + piece.otherwise if isinstance(piece, Branch) else piece.body
            )


def rewritten(text: Text, change: Callable[[Piece], Text]) -> Text:
    """The text with each piece changed, from the inside out."""

    def inside(piece: Branch | Repeat | Passage) -> Piece:
        if isinstance(piece, Branch):
            return Branch(
                piece.test, rewritten(piece.then, change), rewritten(piece.otherwise, change)
            )
        return replace(piece, body=rewritten(piece.body, change))

    changed: list[Piece] = []
    for piece in text:
        changed += change(inside(piece) if isinstance(piece, _NESTING) else piece)
    return tuple(changed)


_SPECIAL = re.compile(
    r"[\\`*{}\[\]<|]|%(?=%)|(?<!\w)_|_(?!\w)|&(?=#?\w+;)|^ *[#>+:=~-](?=[ #:=~-])|^ *\d+[.)](?= )",
    re.M,
)


def escape(plain: str) -> str:
    """Plain words as text that shows exactly those words."""
    return _SPECIAL.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", plain)


def in_secret_passages(text: Text) -> set[int]:
    """The `id` of each piece that is in one, since an equal piece may stand outside too."""
    passages = filter(is_secret_passage, pieces(text))
    return {id(piece) for passage in passages for piece in pieces(passage.body)}
