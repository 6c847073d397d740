"""The text of a row as words, dice and rolls on other tables, for each format to spell."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from rollbook.analyse.odds.cases import Given
from rollbook.export.dice import notation
from rollbook.export.flat import Flat, Mention, Part, Rolled, Secret, SubRoll
from rollbook.export.job import Job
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
)
from rollbook.lang.values import Outcome, shown
from rollbook.model.project import Project
from rollbook.model.things import SETTINGS, Table
from rollbook.render.text.lowered import Box, Lowered, Reference, Styled
from rollbook.render.text.wording import labels
from rollbook.resolve.outcomes import Outcomes


def certain(expr: Expr, project: Project, given: Given) -> Outcome:
    """Its value, if these inputs settle it."""
    if any(isinstance(part, Name) and part.name not in given for part in walk(expr)):
        return None
    try:
        values = Outcomes(project.things, given).of(expr)
    except Inexact:
        return None
    return next(iter(values)) if len(values) == 1 else None


class PartMaker(Struct, frozen=True):
    job: Job
    find: Callable[[str, Given], Flat | None]
    table: Table
    given: Given

    def parts(self, text: Text) -> list[Part]:
        """Words that follow each other are one part, since escapes look at neighbours."""
        parts = (part for piece in flatten(self._settled(text)) for part in self._piece(piece))
        joined: list[Part] = []
        for part in parts:
            if joined and isinstance(part, str) and isinstance(joined[-1], str):
                joined[-1] += part
            else:
                joined.append(part)
        return joined

    def _certain(self, expr: Expr) -> Outcome:
        return certain(expr, self.job.project, self.given)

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
        wording = self.job.site.wording
        if isinstance(piece, str):
            yield piece
        elif is_secret_passage(piece):
            yield Secret(wording.plain(piece.body))
        elif isinstance(piece, Formula) and (part := self._formula(piece.expr)):
            yield part
        elif isinstance(piece, Formula | Branch | Repeat):
            self._lose("chances, sums and special rolls in rows, which are written out")
            yield from self._written_out(wording.unmarked((piece,), within=True))
        else:
            yield wording.plain((piece,))

    def _written_out(self, lowered: Lowered) -> Iterator[Part]:
        """As on the page, with the name of each table in it set apart."""
        for item in lowered:
            if isinstance(item, Styled):
                yield from self._written_out(item.body)
            elif isinstance(item, Box) and item.kind == "gm":
                yield Secret(labels(item.body))
            elif isinstance(item, Reference) and item.call and (flat := self._target(item.call)):
                yield Mention(flat, item.label)
            else:
                yield labels((item,))

    def _formula(self, expr: Expr) -> Part | None:
        if isinstance(expr, Call):
            return self._call(expr)
        if has_dice(expr):
            return Rolled(dice) if (dice := notation(expr)) else None
        value = self._certain(expr)
        return None if value is None or isinstance(value, tuple) else shown(value)

    def _target(self, call: Call) -> Flat | None:
        inputs = {id: self._certain(expr) for id, expr in call.settings if id not in SETTINGS}
        try:
            return None if None in inputs.values() else self.find(call.name, inputs)
        except Inexact:
            return None

    def _call(self, call: Call) -> SubRoll | None:
        settings, flat = dict(call.settings), self._target(call)
        if flat is None or flat.table.chance or settings.keys() & {"roll", "modifier", "column"}:
            return None
        if "duplicates" in settings:
            self._lose("rules on duplicates")
        times = settings.get("times") or (flat.table.times and flat.table.times.expr)
        written = notation(times) if times else "1"
        return SubRoll(flat, written) if written else None

    def _lose(self, what: str) -> None:
        self.job.lose(what, self.table)
