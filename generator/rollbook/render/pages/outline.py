"""Which pages there are, and how they follow and contain each other."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise

from msgspec import Struct, field

from rollbook.model.project import Project
from rollbook.model.things import (
    PROCEDURE,
    TABLE,
    Book,
    Chapter,
    Entry,
    Kind,
    MenuItem,
    Procedure,
    Table,
    Thing,
)
from rollbook.model.written import WrittenEntry, is_hosted
from rollbook.read.paths import page_folder
from rollbook.render.pages.glossary import in_order
from rollbook.render.pages.nesting import Branch, nest
from rollbook.render.words import Words
from rollbook.resolve.addresses import address_of, page_path

# The names of pages that are generated, in a book or beside them.
_GENERATED = (TABLE, PROCEDURE, "errata", "on-one-page", "saved", "screen", "credits", "offline")
_ROWS_A_PAGE = 250


class Page(Struct, eq=False):
    # The Markdown file that it is, or stands for.
    path: str
    title: str
    # The name of its file in `templates/pages/`.
    template: str
    book: Book | None = None
    thing: Thing | None = None
    # A page of `content/` that it shows first.
    chapter: Chapter | None = None
    # The entry that its chapter is, as a whole.
    entry: Entry | None = None
    # What it lists.
    things: Sequence[Thing] = ()
    parent: "Page | None" = None
    # Pages of the navigation. Entries, tables and procedures are not among them: with those, the
    # site would grow with the square of their number.
    children: list["Page"] = field(default_factory=list)
    # Of a long list: the pages that hold all but its first rows.
    further: list["Page"] = field(default_factory=list)
    previous: "Page | None" = None
    next: "Page | None" = None

    @property
    def trail(self) -> list["Page"]:
        """The pages above it, from the top."""
        return [*self.parent.trail, self.parent] if self.parent else []

    def below(self) -> Iterator["Page"]:
        """All pages of the navigation under it, in the order of reading."""
        for child in self.children:
            yield child
            yield from child.below()

    @property
    def repeats(self) -> bool:
        """Whether all that it holds belongs to the page above it, which search and exports give."""
        return self.template == "list_part"

    @property
    def is_text(self) -> bool:
        """Whether it is an author's page, or a heading over such pages."""
        return self.template in ("chapter", "section")


class Outline:
    """`menu` is the site's own `nav`. With None, the theme nests the pages of no book."""

    def __init__(self, project: Project, words: Words, menu: Sequence[MenuItem] | None) -> None:
        self.project, self.words, self._menu = project, words, menu
        self.pages: dict[str, Page] = {}
        # By key, for each entry that a chapter hosts: a page that only search and excerpts know.
        self.hosted: dict[str, Page] = {}
        self._taken = {address_of(c): c for c in project.every(Chapter)}
        self._addresses = {address_of(thing).lower() for thing in project.things.values()}
        own = self._taken.get("")
        self.home = Page("index.md", words("books"), "home")
        if own:
            self.home = Page(own.path, own.name, "home", project.books.get(own.book), own, own)
        self.pages[self.home.path] = self.home
        self.books = {id: self._book(book) for id, book in project.books.items()}
        loose = [chapter for chapter in project.chapters("") if chapter is not own]
        flat = [Branch(chapter.name, chapter) for chapter in loose]
        self._nested(flat if menu is None else nest(loose, "", menu, ()), self.home)
        if project.every(Procedure):
            self.add(Page("saved.md", words("open-saved"), "saved"), self.home, listed=False)
        if project.books and "screen" not in project.books:
            self.add(Page("screen.md", words("screen"), "screen"), self.home, listed=False)
        credited = [book for book in project.books.values() if book.credits]
        if credited:
            self.add(Page("credits.md", words("credits"), "credits", things=credited), self.home)

    def add(self, page: Page, parent: Page, listed: bool = True) -> None:
        """An author's own page at that address goes first."""
        if page.chapter or page_folder(page.path) not in self._taken:
            page.parent, self.pages[page.path] = parent, page
            if listed:
                parent.children.append(page)

    def _nested(self, branches: list[Branch], parent: Page) -> None:
        book = parent.book if parent is not self.home else None
        for branch in branches:
            if chapter := branch.chapter:
                page = Page(chapter.path, branch.title, "chapter", book, chapter, chapter)
            else:
                page = Page(self._free_path(branch.folder), branch.title, "section", book)
            self.add(page, parent, listed=not chapter or chapter.placing.listed)
            self._nested(branch.below, page)

    def _free_path(self, folder: str) -> str:
        """For the page of a heading, which gives way to any other."""
        wanted = (f"{folder}-{number}" if number > 1 else folder for number in count(1))
        free = next(
            each
            for each in wanted
            if each.lower() not in self._addresses
            and each.rpartition("/")[2].lower() not in _GENERATED
        )
        self._addresses.add(free.lower())
        return f"{free}/index.md"

    def _book(self, book: Book) -> Page:
        project, words = self.project, self.words
        own = self._taken.get(book.id)
        home = Page(own.path if own else page_path(book), book.name, "book", book, book, own)
        self.add(home, self.home)
        chapters = [c for c in project.chapters(book.id) if c not in (own, self.home.chapter)]
        top, menu = ("", book.origin.menu) if book.origin else (book.id, self._menu or ())
        self._nested(nest(chapters, top, menu, [link.key for link in book.chapters]), home)
        sections = list(self._lists(book))
        if noted := [thing for thing in project.in_book(book.id, Thing) if thing.errata]:
            sections.append(
                Page(f"{book.id}/errata.md", words("errata"), "errata", book, things=noted)
            )
        if sections or home.children:
            sections.append(Page(f"{book.id}/on-one-page.md", words("volume"), "whole_book", book))
        for section in sections:
            self.add(section, home)
        _chain([home, *(p for p in home.below() if not (p.chapter and p.chapter.moved_to))])
        for section in (s for s in sections if s.template in ("kind", "rollers")):
            folder = section.path.removesuffix("index.md")
            things = [thing for thing in section.things if thing.key.startswith(folder)]
            for entry in filter(is_hosted, things):
                self._host(entry, section)
            things = [thing for thing in things if not is_hosted(thing)]
            leaves = [Page(page_path(t), t.name, _template(t), book, t) for t in things]
            for leaf in leaves:
                self.add(leaf, section, listed=False)
            _chain(leaves)
            if section.template == "kind":
                self._split(section, folder)
        return home

    def _split(self, section: Page, folder: str) -> None:
        starts = range(_ROWS_A_PAGE, len(section.things), _ROWS_A_PAGE)
        for number, start in enumerate(starts, 2):
            # No id holds an underscore.
            path = f"{folder}page_{number}.md"
            title = self.words("list-page", name=section.title, number=number)
            rows = section.things[start : start + _ROWS_A_PAGE]
            section.further.append(Page(path, title, "list_part", section.book, things=rows))
            self.add(section.further[-1], section, listed=False)

    def _host(self, entry: WrittenEntry, section: Page) -> None:
        host = self.pages[page_path(self.project.things[entry.chapter])]
        host.entry = host.entry if entry.anchor else entry
        page = Page(host.path, entry.name, "entry", section.book, entry, parent=section)
        self.hosted[entry.key] = page

    def _lists(self, book: Book) -> Iterator[Page]:
        project, words = self.project, self.words
        for sort, kind, title in ((Procedure, PROCEDURE, "procedures"), (Table, TABLE, "tables")):
            if things := project.in_book(book.id, sort):
                yield Page(
                    f"{book.id}/{kind}/index.md", words(title), "rollers", book, things=things
                )
        for own in project.in_book(book.id, Kind):
            members = in_order(own, project.members[own.key])
            yield Page(page_path(own), own.name, "kind", book, own, things=members)
        borrowed: dict[str, list[Entry]] = {}
        for entry in project.in_book(book.id, Entry):
            if not entry.kinds[0].startswith(f"{book.id}/"):
                borrowed.setdefault(entry.kinds[0], []).append(entry)
        for key, entries in borrowed.items():
            other = project.the(key, Kind)
            path = f"{book.id}/{other.id}/index.md"
            yield Page(path, other.name, "kind", book, other, things=in_order(other, entries))


def _template(thing: Thing) -> str:
    return "entry" if isinstance(thing, Entry) else thing.kind


def _chain(pages: list[Page]) -> None:
    for before, after in pairwise(pages):
        before.next, after.previous = after, before
