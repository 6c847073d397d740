"""A resolved project."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, TypeVar

from msgspec import Struct

from rollbook.model.things import Book, Chapter, Entry, Input, Kind, Procedure, Table, Thing

T = TypeVar("T", bound=Thing)
Edition = Literal["player", "gm"]


class Project(Struct, frozen=True, dict=True):
    # By key, in the order of the files.
    things: Mapping[str, Thing]

    def every(self, sort: type[T]) -> list[T]:
        return [thing for thing in self.things.values() if isinstance(thing, sort)]

    def the(self, key: str, sort: type[T]) -> T:
        thing = self.things[key]
        if not isinstance(thing, sort):
            raise KeyError(key)
        return thing

    @cached_property
    def books(self) -> dict[str, Book]:
        return {book.id: book for book in self.every(Book)}

    @cached_property
    def pictured(self) -> list[Entry | Book]:
        """The entries that have a picture, and the books that have a cover."""
        return [t for t in self.things.values() if isinstance(t, Entry | Book) and t.picture]

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {table.key: table for table in self.every(Table)}

    @cached_property
    def rollables(self) -> list[Table | Procedure]:
        return [thing for thing in self.things.values() if isinstance(thing, Table | Procedure)]

    @cached_property
    def members(self) -> dict[str, list[Entry]]:
        """The entries of each kind, by the kind's key."""
        members: dict[str, list[Entry]] = {kind.key: [] for kind in self.every(Kind)}
        for entry in self.every(Entry):
            for key in entry.kinds:
                members[key].append(entry)
        return members

    @cached_property
    def _by_book(self) -> dict[str, list[Thing]]:
        grouped = defaultdict(list)
        for thing in self.things.values():
            grouped[thing.book].append(thing)
        return grouped

    def in_book(self, book: str, sort: type[T]) -> list[T]:
        return [thing for thing in self._by_book.get(book, ()) if isinstance(thing, sort)]

    def chapters(self, book: str) -> list[Chapter]:
        """In the book's order."""
        listed = [link.key for link in self.books[book].chapters] if book in self.books else []
        order = {key: position for position, key in enumerate(listed)}
        return sorted(self.in_book(book, Chapter), key=lambda c: order.get(c.key, len(order)))

    def choices(self, given: Input) -> tuple[str | Entry | bool, ...]:
        """All the values of an input that has few."""
        if given.entries:
            return tuple(self.the(key, Entry) for key in given.entries.keys)
        return (False, True) if given.type == "yes/no" else given.choices

    @cached_property
    def _shared_ids(self) -> set[tuple[str, str]]:
        kinds = defaultdict(set)
        for thing in self.things.values():
            if isinstance(thing, Entry | Table | Procedure):
                kinds[thing.book, thing.id].add(thing.kind)
        return {name for name, used in kinds.items() if len(used) > 1}

    def short_id(self, thing: Thing) -> str:
        """`book/id`, or `book/kind/id` where that is needed."""
        return (
            thing.key if (thing.book, thing.id) in self._shared_ids else f"{thing.book}/{thing.id}"
        )
