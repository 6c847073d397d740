"""Fills a kind that has `from` with the entries in a book's pages."""

import posixpath
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import asdict, replace

from rollbook.lang.dice import is_dice
from rollbook.lang.markup import Link, Show
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Entry, Field, Kind, Thing, has_secret_field
from rollbook.model.written import WrittenEntry, WrittenKind
from rollbook.problems import Problems, suggest
from rollbook.read.books import default_columns
from rollbook.read.entries import read_entry
from rollbook.read.form import Reader
from rollbook.read.nodes import Scalar
from rollbook.read.notes import pages, statblocks
from rollbook.read.notes.note import Note
from rollbook.read.notes.values import as_pairs, fields_of
from rollbook.read.things import Placement

STATBLOCKS = "statblocks"


class Written(NamedTuple):
    # By a book's id: the book, and then its kinds.
    heads: dict[str, list[Thing]]
    entries: list[Entry]
    chapters: list[Chapter]


class _Filled(NamedTuple):
    kind: Kind
    entries: list[Entry]
    # By what it was, each chapter whose fences now show entries.
    chapters: dict[Chapter, Chapter]
    problems: Problems


class Notes(Struct):
    """Fills a kind again only once it, or one of the pages that it reads, has changed."""

    _known: dict[Kind, tuple[list[Chapter], _Filled]] = field(default_factory=dict)

    def read(
        self, heads: Mapping[str, list[Thing]], chapters: list[Chapter], problems: Problems
    ) -> Written:
        before, self._known = self._known, {}
        kinds = (k for head in heads.values() for k in head if isinstance(k, WrittenKind))
        filled: dict[Thing, Thing] = {}
        entries: list[Entry] = []
        for kind in kinds:
            book, own = heads[kind.book][0], [c for c in chapters if c.book == kind.book]
            assert isinstance(book, Book)
            if STATBLOCKS not in (link.target.lower() for link in kind.written_in):
                own = [c for link in kind.written_in for c in _pages(link, book, own)]
            known = before.get(kind)
            found = known[1] if known and known[0] == own else _fill(kind, book, own)
            self._known[kind], filled[kind] = (own, found), found.kind
            entries += found.entries
            problems += found.problems
            chapters = [found.chapters.get(chapter, chapter) for chapter in chapters]
        heads = {id: [filled.get(thing, thing) for thing in head] for id, head in heads.items()}
        return Written(heads, entries, chapters)


def _fill(kind: WrittenKind, book: Book, chapters: Sequence[Chapter]) -> _Filled:
    problems = Problems()
    wanted = [link for link in kind.written_in if link.target.lower() != STATBLOCKS]
    parts = [part for link in wanted for part in _parts(link, kind, book, chapters, problems)]
    notes = pages.notes_of(parts, {each.id for each in kind.fields})
    fenced: list[tuple[statblocks.Fence, Note]] = []
    if len(wanted) < len(kind.written_in):
        found = [fence for chapter in chapters for fence in statblocks.fences(chapter, problems)]
        fenced += statblocks.notes_in(found, problems)
        notes += {id(note): note for _, note in fenced}.values()
    if not kind.fields:
        fields = fields_of(notes, book.notation)
        kind = replace(kind, fields=fields, columns=_columns(kind, fields, problems))
    entries = dict(_entries(notes, kind, book, problems))
    shown = {
        id(fence.piece): Link(entries[id(note)].key, fence.at)
        for fence, note in fenced
        if fence.piece
    }
    changed = {
        chapter: replace(chapter, text=statblocks.with_blocks(chapter.text, shown))
        for chapter in {fence.chapter for fence, _ in fenced}
    }
    for note in (note for note in notes if note.anchor is not None):
        chapter = changed.get(note.chapter, note.chapter)
        changed[note.chapter] = _hosting(chapter, note, entries.get(id(note)), problems)
    return _Filled(kind, list(entries.values()), changed, problems)


def _hosting(chapter: Chapter, note: Note, entry: Entry | None, problems: Problems) -> Chapter:
    """The page is as secret as its entry, and shows the values that its own words do not."""
    if entry is None:
        return chapter
    for hidden in (each for each in entry.fields if each.gm and each.id in note.written):
        if not entry.gm:
            message = f'"{hidden.label}" is a secret field, but the page shows it to all'
            hint = "move it into the front matter"
            problems.error("bad-secret", message, note.at.at(hidden.label), hint)
    if entry.gm and not note.gm:
        chapter = replace(chapter, gm=True)
    if keys := {each.id for each in entry.fields if has_secret_field((each,))}:
        # A value that was parted still stands whole under its first key.
        keys |= {id.removeprefix("gm-") for id in keys if id in entry.values}
        chapter = replace(chapter, secret_keys=chapter.secret_keys | keys)
    if note.anchor or not entry.values.keys() - note.written:
        return chapter
    return replace(chapter, text=pages.below_title(chapter.text, Show(Link(entry.key, note.at))))


def _columns(kind: Kind, fields: tuple[Field, ...], problems: Problems) -> tuple[str, ...]:
    known = [each.id for each in fields]
    named = (*kind.columns, *(id for group in kind.layout for id in group.fields))
    for id in (id for id in named if id not in known):
        problems.warning(
            "unknown-name", f'no entry has a field "{id}"', kind.at, suggest(id, known)
        )
    return tuple(id for id in kind.columns if id in known) or default_columns(fields)


def _parts(
    link: Link, kind: WrittenKind, book: Book, chapters: Sequence[Chapter], problems: Problems
) -> Iterator[pages.Part]:
    found = _pages(link, book, chapters)
    if not found:
        message = f'this book has no folder or page "{link.target}"'
        problems.warning("dead-link", message, link.at, "give its path among the book's pages")
    for chapter in found:
        if _path(chapter, book).startswith(_inside(link)) and not kind.heading_level:
            yield pages.whole(chapter)
        else:
            yield from pages.by_heading(chapter, kind.heading_level)


def _pages(link: Link, book: Book, chapters: Sequence[Chapter]) -> list[Chapter]:
    """Those in the folder of that name, or else the one page."""
    name, paths = _named(link), {_path(chapter, book): chapter for chapter in chapters}
    inside = [
        c for path, c in paths.items() if path.startswith(_inside(link)) and not is_index(path)
    ]
    return inside or [c for path, c in paths.items() if name in (path, posixpath.splitext(path)[0])]


def _named(link: Link) -> str:
    return posixpath.normpath(link.target.replace("\\", "/")).strip("/").lower()


def _inside(link: Link) -> str:
    return f"{_named(link)}/".removeprefix("./")


def _path(chapter: Chapter, book: Book) -> str:
    return chapter.path.removeprefix("" if book.origin else f"{book.id}/").lower()


def is_index(path: str) -> bool:
    """Whether a page stands for its folder."""
    folder, stem = posixpath.split(posixpath.splitext(path.lower())[0])
    return stem in ("index", "readme", posixpath.basename(folder))


def _entries(
    notes: Sequence[Note], kind: Kind, book: Book, problems: Problems
) -> Iterator[tuple[int, Entry]]:
    """By the `id` of its note. Public notes go first, so that no secret changes their ids."""
    taken: set[str] = set()
    for note in sorted(notes, key=lambda note: note.gm):
        own = f"{note.id}-{kind.id}".strip("-") if is_dice(note.id) or not note.id else note.id
        own = f"{note.chapter.id}-{own}" if own in taken else own
        while own in taken:
            own += "-again"
        taken.add(own)
        node = as_pairs(note.values, kind.fields, note.at)
        node.pairs += [
            (Scalar(note.at, key), Scalar(note.at, value))
            for key, value in (("name", note.name), ("id", slug(own)))
        ]
        placement = Placement(book.id, note.gm, notation=book.notation)
        if entry := read_entry(node, kind, {}, placement, Reader(problems, book.notation)):
            told = asdict(replace(entry, text=note.text, aliases=note.aliases))
            where = note.chapter.key
            yield (
                id(note),
                WrittenEntry(**told, chapter=where, anchor=note.anchor, shown=note.written),
            )
