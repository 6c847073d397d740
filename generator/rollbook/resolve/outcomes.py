"""Exact odds of expressions that name a book's entries and read their fields."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import Struct

from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import Exact, Odds, certain, mean
from rollbook.lang.expression import Reading
from rollbook.lang.markup import Link, is_secret_passage, pieces, rewritten
from rollbook.lang.values import BLANKS, Named, Outcome
from rollbook.model.things import Cell, Entry, Procedure, Table, Thing, Value
from rollbook.resolve.sources import typed


def public_words(cell: Cell) -> str:
    """As typed, but without comments and secret passages."""
    if "%%" not in cell.typed and not any(map(is_secret_passage, pieces(cell.text))):
        return cell.typed
    return typed(rewritten(cell.text, lambda p: () if is_secret_passage(p) else (p,))).strip()


def settled(value: Value) -> Outcome:
    """A field's value when the site is built, where dice count as their average."""
    if isinstance(value, Cell):
        return mean(value.value) if value.value else public_words(value)
    return (tuple(map(settled, value)) or None) if isinstance(value, tuple) else None


class _Rollable(Struct, Named, frozen=True, dict=True):
    """A link to a table or procedure."""

    id: str
    name: str
    target: str

    @cached_property
    def key(self) -> str:
        return self.target


class Outcomes(Exact):
    def __init__(self, things: Mapping[str, Thing], given: Mapping[str, Outcome]) -> None:
        super().__init__(given)
        self.things = things

    def entry(self, key: str) -> Outcome:
        entry = self.things[key]
        return entry if isinstance(entry, Entry) else None

    def part(self, whole: Outcome, name: str, reading: Reading) -> Odds:
        if whole is None:
            return certain(None)
        if isinstance(whole, tuple) and name != "entries":
            return self.each(whole, lambda item: self.part(item, name, reading))
        if not isinstance(whole, Entry):
            raise Inexact
        if name == "name":
            return certain(whole.name)
        value = whole.values.get(name)
        if not value or (isinstance(value, Cell) and value.typed in BLANKS):
            return certain(None)
        if reading == "known":
            return certain(True)
        if isinstance(value, Cell) and value.value and reading == "rolled":
            return self.of(value.value)
        if isinstance(value, tuple):
            return certain(tuple(map(self._words, value)))
        return certain(self._words(value))

    def _words(self, cell: object) -> Outcome:
        """A link stands for its entry."""
        if not isinstance(cell, Cell) or "{" in cell.typed:
            raise Inexact
        match cell.text:
            case (Link(key=key),) if isinstance(to := self.things.get(key), Table | Procedure):
                return _Rollable(to.id, to.name, key)
            case (Link(key=key, mention=False),) if key:
                return self.entry(key) or cell.typed
        if "[[" in cell.typed:
            raise Inexact
        return public_words(cell)
