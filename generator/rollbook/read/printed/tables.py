"""Adds the tables that chapters print to the things of a project."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rollbook.lang.commonmark.dice_codes import codes_in
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Thing
from rollbook.problems import Problems
from rollbook.read.printed.glance import may_hold_tables, stem_of

if TYPE_CHECKING:
    from rollbook.read.printed.chapter import Survey


@dataclass
class _Known:
    """What is kept of a chapter for as long as its file does not change."""

    pointers: list[tuple[str, str]]
    is_worth_a_look: bool
    survey: "Survey | None" = None
    ids: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)


class PrintedTables:
    def __init__(self, words: Callable[[], Mapping[str, str]]) -> None:
        self._words = words
        self._known: dict[Chapter, _Known] = {}

    def added(self, things: Sequence[Thing], problems: Problems) -> list[Thing]:
        if not (surveys := list(self._surveys(things))):
            return list(things)
        from rollbook.read.printed.things import free_ids, taken_ids, things_of

        taken, words = taken_ids(things), self._words()
        made: dict[Thing, list[Thing]] = {}
        for survey in surveys:
            problems += survey.problems
            known, ids = self._known[survey.chapter], free_ids(survey, taken, problems)
            if ids != known.ids:
                known.ids, known.things = ids, things_of(survey, ids, words)
            made[survey.chapter] = known.things if ids else []
        return [new for thing in things for new in made.get(thing) or (thing,)]

    def _surveys(self, things: Sequence[Thing]) -> Iterator["Survey"]:
        books = {thing.id: thing for thing in things if isinstance(thing, Book)}
        # A table needs a book. The first public one takes those of the pages that have none.
        if first := next((book for book in books.values() if not book.gm), None):
            books[""] = first
        chapters = (t for t in things if isinstance(t, Chapter) and t.book in books)
        self._known = {c: self._known.get(c) or _glanced(c) for c in chapters}
        pointed: dict[str, set[str]] = defaultdict(set)
        for note, block in (pair for known in self._known.values() for pair in known.pointers):
            pointed[note].add(block)
        for chapter, known in self._known.items():
            book, blocks = books[chapter.book], pointed.get(slug(stem_of(chapter)), set())
            if known.is_worth_a_look or blocks:
                # The reader of grids is slow to load, and many projects print no table.
                from rollbook.read.printed.chapter import Survey

                survey = known.survey
                if not survey or (survey.book, survey.pointed_at) != (book, blocks):
                    survey = known.survey = Survey(chapter, book, blocks)
                    known.ids = []
                yield survey


def _glanced(chapter: Chapter) -> _Known:
    page = chapter.at.source.text
    pointers = [
        (slug(posixpath.basename(code.note) or stem_of(chapter)), code.block.lower())
        for code in codes_in(page)
        if code.block
    ]
    return _Known(pointers, may_hold_tables(page))
