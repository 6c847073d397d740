"""Looks things up by id, name, alias or printed label."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from rollbook.lang.names import slug
from rollbook.model.printed import PrintedTable
from rollbook.model.project import Project
from rollbook.model.things import BOOK, KIND, PAGE, Book, Entry, Kind, Procedure, Table, Thing
from rollbook.problems import Mistake, suggest

Wanted = Callable[[Thing], bool]
_MINOR = (PAGE, KIND, BOOK)
# Looking for a near name is slow, and a file with hundreds of dead links has another cause.
_MOST_SUGGESTIONS = 40


def anything(thing: Thing) -> bool:
    return True


def rollable(thing: Thing) -> bool:
    return isinstance(thing, Table | Procedure)


def is_entry(thing: Thing) -> bool:
    return isinstance(thing, Entry)


def is_kind(thing: Thing) -> bool:
    return isinstance(thing, Kind)


def is_table(thing: Thing) -> bool:
    return isinstance(thing, Table)


def is_procedure(thing: Thing) -> bool:
    return isinstance(thing, Procedure)


class Index:
    def __init__(self, things: Iterable[Thing]) -> None:
        self.things = {thing.key: thing for thing in things}
        self.books = {t.id: t for t in self.things.values() if isinstance(t, Book)}
        self._named: dict[str, list[Thing]] = defaultdict(list)
        self._found: dict[tuple[str, str, Wanted], Thing | None] = {}
        self._suggestions = 0
        for thing in self.things.values():
            names = (thing.name, *thing.source.split(","), *thing.aliases, *thing.formerly)
            for name in {thing.id, *map(slug, names)}:
                self._named[name].append(thing)

    def line(self, book: str) -> list[str]:
        """A book, then the books that it extends."""
        ids: list[str] = []
        while book in self.books and book not in ids:
            ids.append(book)
            base = self.books[book].extends
            book = base.target if base else ""
        return ids

    @cached_property
    def members(self) -> dict[str, list[Entry]]:
        """The entries of each kind, by the kind's key."""
        return Project(self.things).members

    def find(self, name: str, book: str, wanted: Wanted = anything, what: str = "thing") -> Thing:
        if thing := self.get(name, book, wanted):
            return thing
        self._suggestions += 1
        hint = ""
        if wanted is not anything and (other := next(self._matches(name), None)):
            kind = other.kind.lstrip("~")
            hint = f"that is a{'n' * (kind[0] in 'aeio')} {kind}; link to it with [[{name}]]"
        elif self._suggestions <= _MOST_SUGGESTIONS:
            hint = suggest(slug(name), {t.id for t in self.things.values() if wanted(t)})
        raise Mistake("unknown-name", f'no {what} is called "{name}"', hint, missing=name)

    def get(self, name: str, book: str, wanted: Wanted = anything) -> Thing | None:
        if (name, book, wanted) not in self._found:
            self._found[name, book, wanted] = self._best(name, book, wanted)
        return self._found[name, book, wanted]

    def _best(self, name: str, book: str, wanted: Wanted) -> Thing | None:
        matches = [thing for thing in dict.fromkeys(self._matches(name)) if wanted(thing)]
        if len(matches) < 2:
            return matches[0] if matches else None
        line, id = self.line(book), slug(name.rpartition("/")[2])

        def rank(thing: Thing) -> tuple[bool, int, bool, bool]:
            near = line.index(thing.book) if thing.book in line else len(line)
            # A table that a chapter happens to print takes no name from anything else.
            return isinstance(thing, PrintedTable), near, thing.kind in _MINOR, thing.id != id

        best = min(map(rank, matches))
        matches = [thing for thing in matches if rank(thing) == best]
        if len(matches) > 1:
            listed = ", ".join(thing.key.replace("~", "").lstrip("/") for thing in matches[:10])
            raise Mistake("ambiguous-name", f'"{name}" can mean: {listed}', "write one of these")
        return matches[0]

    def _matches(self, name: str) -> Iterator[Thing]:
        *prefix, last = map(slug, name.split("/"))
        if prefix:
            for thing in self._named.get(last, ()):
                kinds = [kind.lstrip("~") for kind in thing.kind_ids]
                if any(prefix in ([thing.book], [kind], [thing.book, kind]) for kind in kinds):
                    yield thing
        for thing in self._named.get(slug(name), ()) if slug(name) else ():
            if (
                not prefix
                or "/" in "".join((thing.name, thing.source, *thing.aliases))
                or thing.kind == PAGE
            ):
                yield thing
