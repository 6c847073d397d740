"""Adds the tables that chapters print to the things of a project."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct, field

from rollbook.lang.commonmark.dice_codes import codes_in
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Thing, identities
from rollbook.problems import Problems
from rollbook.read.printed.glance import may_hold_tables, stem_of
from rollbook.sharing import shared_out

if TYPE_CHECKING:
    from rollbook.read.printed.chapter import Survey


class _Known(Struct):
    """What is kept of a chapter for as long as its file does not change."""

    pointers: list[tuple[str, str]]
    # The book, and the ids of the blocks that are pointed at.
    surveyed_for: tuple[Book, set[str]] | None = None
    survey: "Survey | None" = None
    ids: list[str] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)


class PrintedTables:
    def __init__(self, words: Callable[[], Mapping[str, str]]) -> None:
        self._words = words
        self._known: dict[Chapter, _Known] = {}

    def added(self, things: Sequence[Thing], problems: Problems) -> list[Thing]:
        if not (surveys := self._surveys(things)):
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

    def _surveys(self, things: Sequence[Thing]) -> list["Survey"]:
        books = {thing.id: thing for thing in things if isinstance(thing, Book)}
        # A table needs a book. The first public one takes those of the pages that have none.
        if first := next((book for book in books.values() if not book.gm), None):
            books[""] = first
        chapters = (t for t in things if isinstance(t, Chapter) and t.book in books)
        self._known = {c: self._known.get(c) or _Known(_pointers(c)) for c in chapters}
        pointed: dict[str, set[str]] = defaultdict(set)
        for note, block in (pair for known in self._known.values() for pair in known.pointers):
            pointed[note].add(block)
        due = {}
        for chapter, known in self._known.items():
            blocks = pointed.get(slug(stem_of(chapter)), set()) if pointed else set()
            if known.surveyed_for != (terms := (books[chapter.book], blocks)):
                due[chapter] = terms
        jobs = [partial(_survey, chapter, *terms) for chapter, terms in due.items()]
        sizes = [len(chapter.at.source.text) for chapter in due]
        surveys = shared_out(jobs, sizes, identities(things))
        for (chapter, terms), survey in zip(due.items(), surveys, strict=True):
            self._known[chapter] = _Known(self._known[chapter].pointers, terms, survey)
        return [known.survey for known in self._known.values() if known.survey]


def _survey(chapter: Chapter, book: Book, blocks: set[str]) -> "Survey | None":
    if not blocks and not may_hold_tables(chapter.at.source.text):
        return None
    # The reader of grids is slow to load, and many projects print no table.
    from rollbook.read.printed.chapter import Survey

    return Survey(chapter, book, blocks)


def _pointers(chapter: Chapter) -> list[tuple[str, str]]:
    return [
        (slug(posixpath.basename(code.note) or stem_of(chapter)), code.block.lower())
        for code in codes_in(chapter.at.source.text)
        if code.block
    ]
