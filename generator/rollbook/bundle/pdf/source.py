"""What a PDF is made from."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from msgspec import Struct

from rollbook.analyse.facts import Facts
from rollbook.model.project import Project
from rollbook.model.things import Entry
from rollbook.render.gallery import Gallery
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site, Written
from rollbook.render.site_map import Settings
from rollbook.render.writers.html import HtmlWriter
from rollbook.render.writers.print import PrintWriter


class PrintSite(Site):
    """Its chapters go through the site's Markdown and plugins, with things as they are printed."""

    def __init__(self, facts: Facts, settings: Settings) -> None:
        super().__init__(facts, settings)
        # The keys of the things that have been written in full.
        self.shown: set[str] = set()
        # Paper needs none of a screen's copies, nor links to them.
        self.gallery = Gallery(Project({}), settings.root, settings.published)

    def writer(self, page: Page, once: bool = False) -> PrintWriter:
        writer = PrintWriter(self, page.book.id if page.book else "", self.shown, once)
        writer.showing.append(page.thing.key if page.thing else "")
        return writer

    def html(self, page: Page, writer: HtmlWriter | None = None) -> Written:
        """Below a chapter, a site has only ways to other pages."""
        return Written("", [])

    def as_its_template_says(self, page: Page, writer: PrintWriter) -> str:
        """Nothing, unless the book has a template for that entry's kind."""
        entry = page.thing
        has_one = isinstance(entry, Entry) and self._own_template(entry.kinds[0], entry.book)
        return super().html(page, writer).html if has_one else ""


class Source(Struct, frozen=True):
    site: PrintSite
    # The id of the book that was asked for, if one was.
    book: str
    # The files that the edition publishes, by their paths in the site.
    files: Mapping[str, Path]
    # The paths of the project's own.
    stylesheets: list[str]
    # CSS for what the theme's settings choose.
    theme: str
    author: str
    # As HTML.
    copyright: str
    # Refuses pages, each a path and its content, into which a plugin has put a secret.
    check: Callable[[Iterable[tuple[str, bytes]]], None]
