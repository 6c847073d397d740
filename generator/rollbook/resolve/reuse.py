"""Keeps resolved things from one compilation for the next, where nothing they rest on changed."""

from collections.abc import Hashable, Mapping

from rollbook.lang.expression import Every, Through, walk
from rollbook.lang.markup import Show, Verbatim, pieces
from rollbook.model.things import Book, Chapter, Entry, Kind, Procedure, Table, Thing
from rollbook.resolve.contents import formula_of, inventory, rolled


class Reuse:
    def __init__(self) -> None:
        self._names: list[Hashable] = []
        # By the thing as read: its result, and the things as read that its rolls lead to.
        self._kept: dict[Thing, tuple[Thing, list[Thing]]] = {}
        self._read: Mapping[str, Thing] = {}

    def start(self, read: Mapping[str, Thing]) -> None:
        """Any new or changed name can change what any other name means."""
        names = [_names(thing) for thing in read.values()]
        alive = names == self._names
        self._kept = {t: kept for t, kept in self._kept.items() if alive and read.get(t.key) is t}
        self._names, self._read = names, read

    def get(self, key: str) -> Thing | None:
        resolved, used = self._kept.get(self._read[key], (None, ()))
        return resolved if all(self._read[other.key] is other for other in used) else None

    def keep(self, resolved: Thing) -> None:
        """It must have had no problems. Only plain entries, tables and chapters are kept."""
        if not isinstance(resolved, Chapter | Entry | Table) or _rests_on_others(resolved):
            return
        parts = inventory(resolved).read + inventory(resolved).rollable
        formulas = [formula for part in parts if (formula := formula_of(part))]
        if any(isinstance(part, Every | Through) for f in formulas for part in walk(f.expr)):
            return
        used = [self._read[key] for formula in formulas for key in rolled(formula)]
        if not any(map(_rests_on_others, used)) and not any(
            isinstance(part, Show) for part in parts
        ):
            self._kept[self._read[resolved.key]] = resolved, used


def _rests_on_others(thing: Thing) -> bool:
    match thing:
        case Chapter():
            # Whether braces stay as typed depends on what they name.
            return any(isinstance(p, Verbatim) and p.source[:1] == "{" for p in pieces(thing.text))
        case Entry():
            return bool(thing.base or thing.effects)
        case Table():
            return bool(thing.base or thing.every or thing.inputs)
    return isinstance(thing, Procedure) and bool(thing.inputs)


def _names(thing: Thing) -> Hashable:
    if isinstance(thing, Book | Kind) or (isinstance(thing, Table) and thing.extends):
        return thing
    kinds = thing.kinds if isinstance(thing, Entry) else ()
    return thing.key, thing.name, thing.source, thing.aliases, thing.formerly, kinds
