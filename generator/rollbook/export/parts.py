"""The text of a row as words, dice and rolls on other tables, for each format to spell."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollbook.analyse.odds.cases import Given, shown
from rollbook.export.dice import notation
from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Call, Expr, Name, has_dice, walk
from rollbook.lang.markdown import flatten
from rollbook.lang.markup import (
    Branch,
    Formula,
    Piece,
    Repeat,
    Text,
    is_secret_passage,
    pieces,
)
from rollbook.model.project import Project
from rollbook.model.things import SETTINGS, Table
from rollbook.render.writers.plain import plain
from rollbook.resolve.outcomes import Outcome, Outcomes

if TYPE_CHECKING:
    from rollbook.export.flat import Flat, Flattener


@dataclass(frozen=True)
class Rolled:
    dice: str


@dataclass(frozen=True)
class SubRoll:
    flat: "Flat"
    # A number or dice.
    times: str


@dataclass(frozen=True)
class Mention:
    """A table that the reader rolls by hand, as the words around it say."""

    flat: "Flat"
    words: str


@dataclass(frozen=True)
class Secret:
    words: str


Part = str | Rolled | SubRoll | Mention | Secret


def certain(expr: Expr, project: Project, given: Given) -> Outcome:
    """Its value, if these inputs settle it."""
    if any(isinstance(part, Name) and part.name not in given for part in walk(expr)):
        return None
    try:
        values = Outcomes(project.things, given).of(expr)
    except Inexact:
        return None
    return next(iter(values)) if len(values) == 1 else None


@dataclass(frozen=True)
class PartMaker:
    tables: "Flattener"
    table: Table
    given: Given

    def parts(self, text: Text) -> list[Part]:
        return [part for piece in flatten(self._settled(text)) for part in self._piece(piece)]

    def _certain(self, expr: Expr) -> Outcome:
        return certain(expr, self.tables.project, self.given)

    def _settled(self, text: Text) -> Text:
        """Conditions on the inputs give way to the side that holds."""
        kept: Text = ()
        for piece in text:
            if isinstance(piece, Branch) and (held := self._certain(piece.test.expr)) is not None:
                kept += self._settled(piece.then if held else piece.otherwise)
            else:
                kept += (piece,)
        return kept

    def _piece(self, piece: Piece) -> Iterator[Part]:
        project = self.tables.project
        if isinstance(piece, str):
            yield piece
        elif is_secret_passage(piece):
            yield Secret(plain(piece.body, project))
        elif isinstance(piece, Formula) and (part := self._formula(piece.expr)):
            yield part
        elif isinstance(piece, Formula | Branch | Repeat):
            self._lose("chances, sums and special rolls in rows, which are written out")
            yield from self._written_out(piece)
        else:
            yield plain((piece,), project)

    def _written_out(self, piece: Piece) -> Iterator[Part]:
        """As on the page, with the name of each table in it set apart."""
        project = self.tables.project
        words = plain((piece,), project)
        for formula in (part for part in pieces((piece,)) if isinstance(part, Formula)):
            call = formula.expr
            if isinstance(call, Call) and (flat := self._target(call)):
                before, name, words = words.partition(flat.table.name)
                yield from (before, Mention(flat, name)) if name else (before,)
        yield words

    def _formula(self, expr: Expr) -> Part | None:
        if isinstance(expr, Call):
            return self._call(expr)
        if has_dice(expr):
            return Rolled(dice) if (dice := notation(expr)) else None
        value = self._certain(expr)
        return None if value is None or isinstance(value, tuple) else shown(value)

    def _target(self, call: Call) -> "Flat | None":
        inputs = {id: self._certain(expr) for id, expr in call.settings if id not in SETTINGS}
        try:
            return None if None in inputs.values() else self.tables.find(call.name, inputs)
        except Inexact:
            return None

    def _call(self, call: Call) -> SubRoll | None:
        settings, flat = dict(call.settings), self._target(call)
        if flat is None or flat.table.chance or settings.keys() & {"roll", "modifier"}:
            return None
        if "duplicates" in settings:
            self._lose("rules on duplicates")
        times = settings.get("times") or (flat.table.times and flat.table.times.expr)
        written = notation(times) if times else "1"
        return SubRoll(flat, written) if written else None

    def _lose(self, what: str) -> None:
        self.tables.job.lose(what, self.table)
