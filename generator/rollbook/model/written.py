"""Entries that are written in a book's pages, and the kinds that collect them."""

from typing import TypeGuard

from rollbook.lang.markup import Link
from rollbook.model.things import Entry, Kind, Thing


class WrittenKind(Kind, frozen=True, kw_only=True):
    # Folders and pages, as they are named under `from`.
    written_in: tuple[Link, ...]
    # If set, each heading of this level is an entry.
    heading_level: int | None


class WrittenEntry(Entry, frozen=True, kw_only=True):
    # The key of the chapter that it is written in.
    chapter: str
    # The id of its heading there, or nothing for the whole page. With None it has its own page.
    anchor: str | None
    # The ids of the fields that the chapter's own words show.
    shown: frozenset[str]


def is_hosted(thing: Thing | None) -> TypeGuard[WrittenEntry]:
    """Whether it is read on a chapter's page, and has none of its own."""
    return isinstance(thing, WrittenEntry) and thing.anchor is not None
