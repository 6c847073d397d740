"""What the book holds, in order: chapters, then whatever none of them showed, then errata."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal

from markupsafe import Markup
from msgspec import Struct, field

from rollbook.bundle.pdf.source import PrintSite
from rollbook.lang.markup import Link
from rollbook.model.printed import is_in_chapter
from rollbook.model.things import Book, Entry, Kind, Procedure, Table, Thing
from rollbook.render.pages.layouts import list_columns
from rollbook.render.pages.outline import Page
from rollbook.render.pages.steps import outline
from rollbook.render.writers.print import PrintWriter

_LONGEST_ON_SCREEN = 30
_LAST = {"rollers": 1, "errata": 2}


class Division(Struct, eq=False):
    title: str
    # The page of the site that it stands for.
    page: Page
    html: str = ""
    below: list["Division"] = field(default_factory=list)
    sort: Literal["book", "chapter", "list"] = "chapter"

    def walk(self) -> Iterator["Division"]:
        yield self
        for each in self.below:
            yield from each.walk()


def books_of(site: PrintSite, first: str) -> list[Book]:
    return sorted(site.project.books.values(), key=lambda book: book.id != first)


def divisions(site: PrintSite, book: str) -> list[Division]:
    """If `book` is given, it leads, and the pages that belong to no book stay out."""
    chapters, home = _Chapters(site), site.outline.home
    own = [] if book and not home.book else chapters.opening(home)
    volumes = [
        Division(each.name, page, "", [*chapters.opening(page), *chapters.below(page)], "book")
        for each in books_of(site, book)
        for page in [site.outline.books[each.id]]
    ]
    loose = [] if book else chapters.below(home)
    pages = [page for volume in volumes for page in volume.page.children]
    lists = {page: _list(site, page) for page in sorted(pages, key=_may_be_shown)}
    for volume in volumes:
        ordered = sorted(volume.page.children, key=lambda page: _LAST.get(page.template, 0))
        volume.below += [Division(p.title, p, lists[p], sort="list") for p in ordered if lists[p]]
    return [*own, *(volumes[0].below if len(volumes) == 1 else volumes), *loose]


def screen(site: PrintSite, book: str, with_steps: bool, with_tables: bool) -> list[Division]:
    """What each book's `screen` names. `with_tables` adds the short ones that its steps use."""
    found = []
    site.shown.clear()
    for each in books_of(site, book)[: 1 if book else None]:
        page = site.outline.books[each.id]
        writer = site.writer(page, once=True)
        writer.with_steps, html = with_steps, ""
        for link in each.screen:
            for shown in (link, *(_tables_of(site, link) if with_tables else ())):
                html += "" if shown.key in site.shown else str(writer.show(shown))
        found += [Division(each.name, page, html, sort="list")] if html else []
    return found


def _tables_of(site: PrintSite, link: Link) -> Iterator[Link]:
    thing = site.project.things[link.key]
    lines = list(outline(thing, site.wording.phrases)) if isinstance(thing, Procedure) else []
    for line in lines:
        lines += line.inner
        for used in (piece for piece in line.text if isinstance(piece, Link)):
            table = site.project.tables.get(used.key)
            if table and len(table.rows) <= _LONGEST_ON_SCREEN:
                yield used


class _Chapters:
    def __init__(self, site: PrintSite) -> None:
        self.site = site
        self._under: dict[Page | None, list[Page]] = defaultdict(list)
        for page in site.pages.values():
            if page.is_text and not (page.chapter and page.chapter.moved_to):
                self._under[page.parent].append(page)

    def opening(self, page: Page) -> list[Division]:
        """What the site or a book says on its first page."""
        html = self._html(page)
        if isinstance(page.thing, Book):
            html += str(self.site.writer(page).text(page.thing.text))
        return [Division(self.site.words("pdf-introduction"), page, html)] if html else []

    def below(self, page: Page) -> list[Division]:
        """Those that the menu leaves out follow the others."""
        listed = set(page.children)
        return [
            Division(each.title, each, self._html(each), self.below(each))
            for each in sorted(self._under[page], key=lambda each: each not in listed)
        ]

    def _html(self, page: Page) -> str:
        return str(self.site.chapter_html(page.path)) if page.chapter else ""


def _may_be_shown(page: Page) -> tuple[int, bool]:
    """Lists that have texts are written first, since those may show what is in the others."""
    return _LAST.get(page.template, 0), not any(thing.text for thing in page.things)


def _list(site: PrintSite, page: Page) -> str:
    writer = site.writer(page, once=True)
    if page.template == "errata":
        return str(writer.part("errata", page.things, True))
    if page.template == "rollers":
        return "".join(_unshown(writer, site, page))
    return str(_kind(writer, site, page, page.thing)) if isinstance(page.thing, Kind) else ""


def _kind(writer: PrintWriter, site: PrintSite, page: Page, kind: Kind) -> Markup:
    is_own = bool(page.book and page.book.id == kind.book)
    about = [writer.text(kind.text), writer.part("notes", kind.notes)] if is_own else []
    left = [each for each in _left(site, page) if isinstance(each, Entry)]
    columns = list_columns([kind])
    if columns and not kind.glossary and all(writer.fits_a_row(entry, columns) for entry in left):
        about.append(Markup(writer.listing([kind], left)))
    return Markup().join(filter(Markup.strip, [*about, *_unshown(writer, site, page)]))


def _left(site: PrintSite, page: Page) -> Iterator[Thing]:
    for thing in page.things:
        is_printed = is_in_chapter(thing) or thing.key in site.shown
        if not is_printed and site.page_of(thing).parent is page:
            yield thing


def _unshown(writer: PrintWriter, site: PrintSite, page: Page) -> Iterator[Markup]:
    for thing in _left(site, page):
        writer.showing[:] = [thing.key]
        if isinstance(thing, Table):
            yield Markup(writer.table(thing, titled=True))
        elif isinstance(thing, Procedure):
            yield Markup(writer.procedure(thing, titled=True))
        elif isinstance(thing, Entry):
            yield _entry(writer, site, thing, isinstance(page.thing, Kind) and page.thing.glossary)


def _entry(writer: PrintWriter, site: PrintSite, entry: Entry, is_term: bool) -> Markup:
    if own := site.as_its_template_says(site.page_of(entry), writer):
        return writer.part("templated", entry, Markup(own))
    if is_term and not entry.picture and not any(entry.values.values()):
        return writer.part("term", entry)
    return Markup(writer.stat_block(entry, titled=True))
