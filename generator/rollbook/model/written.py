"""Entries that are written in a book's pages, and the kinds that collect them."""

from dataclasses import dataclass

from rollbook.lang.markup import Link
from rollbook.model.things import Entry, Kind


@dataclass(frozen=True, kw_only=True, eq=False)
class WrittenKind(Kind):
    # Folders and pages, as they are named under `from`.
    written_in: tuple[Link, ...]
    # If set, each heading of this level is an entry.
    heading_level: int | None


@dataclass(frozen=True, kw_only=True, eq=False)
class WrittenEntry(Entry):
    # The key of the chapter that it is written in.
    chapter: str
    # Its heading there, or nothing for the whole page. With None it has a page of its own.
    heading: str | None
    # The ids of the fields that the chapter's own words show.
    shown: frozenset[str]
