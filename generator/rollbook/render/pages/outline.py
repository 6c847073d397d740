"""Which pages there are, and how they follow and contain each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rollbook.model.project import Project
from rollbook.model.things import (
    PROCEDURE,
    TABLE,
    Book,
    Chapter,
    Entry,
    Kind,
    Procedure,
    Table,
    Thing,
)
from rollbook.render.words import Words
from rollbook.resolve.addresses import page_folder, page_path


@dataclass(eq=False)
class Page:
    # The Markdown file that it is, or stands for.
    path: str
    title: str
    # The name of its file in `templates/pages/`.
    template: str
    book: Book | None = None
    thing: Thing | None = None
    # A page of `content/` that it shows first.
    chapter: Chapter | None = None
    # What it lists.
    things: Sequence[Thing] = ()
    parent: "Page | None" = None
    # Pages of the navigation. Entries, tables and procedures are not among them: with those, the
    # site would grow with the square of their number.
    children: list["Page"] = field(default_factory=list)
    previous: "Page | None" = None
    next: "Page | None" = None

    @property
    def trail(self) -> list["Page"]:
        """The pages above it, from the top."""
        return [*self.parent.trail, self.parent] if self.parent else []


class Outline:
    def __init__(self, project: Project, words: Words) -> None:
        self.project, self.words = project, words
        self.pages: dict[str, Page] = {}
        self._taken = {page_folder(c.path): c for c in project.every(Chapter)}
        home = self._taken.get("")
        self.home = Page(
            home.path if home else "index.md",
            home.name if home else words("books"),
            "home",
            None,
            home,
            home,
        )
        self.pages[self.home.path] = self.home
        for book in project.books.values():
            self._book(book)
        for chapter in project.chapters(""):
            if chapter is not home:
                self.add(_chapter(chapter, None), self.home)
        if project.every(Procedure):
            self.add(Page("saved.md", words("open-saved"), "saved"), self.home, listed=False)
        if project.books and "screen" not in project.books:
            self.add(Page("screen.md", words("screen"), "screen"), self.home, listed=False)
        credited = [book for book in project.books.values() if book.credits]
        if credited:
            self.add(Page("credits.md", words("credits"), "credits", things=credited), self.home)

    def add(self, page: Page, parent: Page, listed: bool = True) -> None:
        """An author's own page at that address goes first."""
        if self._taken.get(page_folder(page.path), page.chapter) is page.chapter:
            page.parent, self.pages[page.path] = parent, page
            if listed:
                parent.children.append(page)

    def _book(self, book: Book) -> None:
        project, words = self.project, self.words
        own = self._taken.get(book.id)
        home = Page(own.path if own else page_path(book), book.name, "book", book, book, own)
        self.add(home, self.home)
        sections = [_chapter(c, book) for c in project.chapters(book.id) if c is not own]
        sections += self._lists(book)
        if noted := [thing for thing in project.in_book(book.id, Thing) if thing.errata]:
            sections.append(
                Page(f"{book.id}/errata.md", words("errata"), "errata", book, things=noted)
            )
        if sections:
            sections.append(Page(f"{book.id}/on-one-page.md", words("volume"), "volume", book))
        for section in sections:
            self.add(section, home)
        _chain([home, *home.children])
        for section in (s for s in sections if s.template in ("kind", "rollers")):
            folder = section.path.removesuffix("index.md")
            things = [thing for thing in section.things if thing.key.startswith(folder)]
            leaves = [Page(page_path(t), t.name, _template(t), book, t) for t in things]
            for leaf in leaves:
                self.add(leaf, section, listed=False)
            _chain(leaves)

    def _lists(self, book: Book) -> Iterator[Page]:
        project, words = self.project, self.words
        for sort, kind, title in ((Procedure, PROCEDURE, "procedures"), (Table, TABLE, "tables")):
            if things := project.in_book(book.id, sort):
                yield Page(
                    f"{book.id}/{kind}/index.md", words(title), "rollers", book, things=things
                )
        for own in project.in_book(book.id, Kind):
            yield Page(page_path(own), own.name, "kind", book, own, things=project.members[own.key])
        borrowed: dict[str, list[Entry]] = {}
        for entry in project.in_book(book.id, Entry):
            if not entry.kinds[0].startswith(f"{book.id}/"):
                borrowed.setdefault(entry.kinds[0], []).append(entry)
        for key, entries in borrowed.items():
            other = project.things[key]
            yield Page(
                f"{book.id}/{other.id}/index.md", other.name, "kind", book, other, things=entries
            )


def _chapter(chapter: Chapter, book: Book | None) -> Page:
    return Page(chapter.path, chapter.name, "chapter", book, chapter, chapter)


def _template(thing: Thing) -> str:
    return "entry" if isinstance(thing, Entry) else thing.kind


def _chain(pages: list[Page]) -> None:
    for before, after in pairwise(pages):
        before.next, after.previous = after, before
