"""One edition of a project as the pages that it has, and where each of them lies."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Hashable
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup
from msgspec import Struct

from rollbook.analyse.facts import Facts
from rollbook.lang.names import slug
from rollbook.model.printed import PrintedTable
from rollbook.model.project import Edition
from rollbook.model.things import Chapter, MenuItem, Thing
from rollbook.model.written import is_hosted
from rollbook.read.paths import page_folder
from rollbook.render.gallery import Gallery
from rollbook.render.pages.glossary import Glossary
from rollbook.render.pages.layouts import printed_odds
from rollbook.render.pages.menu import Menus, outside_links
from rollbook.render.pages.outline import Outline, Page
from rollbook.render.text.prose import heading_anchors
from rollbook.render.text.wording import Wording
from rollbook.render.words import load_words
from rollbook.resolve.addresses import page_path
from rollbook.resolve.edition import for_edition

# The package's scripts and styles, as `generator/web` builds them.
STATIC = Path(__file__).parents[1] / "static"


class Settings(Struct, frozen=True):
    root: Path
    edition: Edition = "player"
    name: str = ""
    # Where the site is published, if that is known.
    url: str = ""
    directory_urls: bool = True
    # Whether it has the page that saves it for offline use, and whether that offers the bundles.
    hosted: bool = False
    downloads: bool = False
    # Whether the typeset book is among them.
    pdf: bool = False
    # The site's own `nav`, if Rollbook draws the menu.
    menu: tuple[MenuItem, ...] | None = None
    # A bundle's addresses name files, whatever those of the published site do.
    published_directory_urls: bool = True
    language: str = "en"
    # The folder of the project that `edit_uri` leads to, if pages link to their sources.
    edited_in: str = ""
    # The content's file at a path, if the edition has it.
    published: Callable[[str], Path | None] = lambda path: None
    # The paths of files that came with a book's own folder, whether or not a page needs them.
    borrowed: frozenset[str] = frozenset()

    @property
    def top(self) -> str:
        """Its `url` with one `/` at its end, or nothing."""
        return self.url and self.url.rstrip("/") + "/"


class SiteMap:
    """All that a writer needs to know of the site around its page."""

    def __init__(self, facts: Facts, settings: Settings) -> None:
        self.facts, self.project, self.settings = facts, facts.project, settings
        self.words = load_words(settings.root, settings.language)
        self.wording = Wording(self.project, self.words)
        self.outline = Outline(self.project, self.words, settings.menu)
        if settings.hosted:
            self.outline.add(
                Page("offline.md", self.words("offline"), "offline"), self.outline.home
            )
        self.pages, self.menus = self.outline.pages, Menus(self.outline)
        self._paths = {
            p.thing.key: p.path for p in self.pages.values() if p.template == "book" and p.thing
        }
        self._paths |= {key: page.path for key, page in self.outline.hosted.items()}
        self._permalinks = {c.path: c.permalink for c in self.project.every(Chapter) if c.permalink}
        self.glossary = cache(lambda book: Glossary(self.wording, book))
        self.heading_anchors = cache(partial(heading_anchors, wording=self.wording))
        self.url = cache(self._url)
        self.printed_odds = cache(partial(printed_odds, facts))
        # HTML that many pages repeat, by a writer's root and book.
        self.repeated: dict[tuple[str, str], dict[Hashable, Markup]] = {}

    def path_of(self, thing: Thing) -> str:
        return self._paths.get(thing.key) or page_path(thing)

    def spot_of(self, thing: Thing) -> tuple[str, str]:
        """The page and the anchor that a link to it leads to."""
        if isinstance(thing, PrintedTable):
            return self.path_of(self.project.things[thing.chapter]), thing.anchor
        return self.path_of(thing), quote(thing.anchor or "") if is_hosted(thing) else ""

    def page_of(self, thing: Thing) -> Page:
        return self.outline.hosted.get(thing.key) or self.pages[self.path_of(thing)]

    def url_of(self, thing: Thing) -> str:
        """That spot as an address from the top of the site."""
        path, anchor = self.spot_of(thing)
        return self.url(path) + (anchor and f"#{anchor}")

    def _url(self, path: str) -> str:
        """A page's address from the top of the site, as MkDocs makes it."""
        file = self.file(path)
        is_folder = self.settings.directory_urls and file.rpartition("/")[2] == "index.html"
        return quote(file.removesuffix("index.html") if is_folder else file)

    def file(self, path: str) -> str:
        """The file of the built site that holds a page."""
        if file := self._permalinks.get(path):
            return file
        folder = page_folder(path)
        if not self.settings.directory_urls and posixpath.splitext(path)[0] == folder:
            return f"{folder}.html"
        return f"{folder}/index.html" if folder else "index.html"

    def moved_to(self, page: Page) -> str:
        """Where a page sends its readers, as an address that holds on that page."""
        target = quote(page.chapter.moved_to if page.chapter else "", safe="%/:?#=&+@,;~")
        if not re.match("/(?!/)", target):
            return target
        base = page.book.origin.base if page.book and page.book.origin else ""
        return depth_root(self.url(page.path)) + target.removeprefix(f"{base}/").lstrip("/")

    def download_path(self, suffix: str) -> str:
        name = for_edition(slug(self.settings.name) or "book", self.settings.edition)
        return f"{name}-offline.{suffix}"

    @cached_property
    def outside_links(self) -> list[MenuItem]:
        """Those of the site's `nav`, and of the menus of books that were sites themselves."""
        menus = (book.origin.menu for book in self.project.books.values() if book.origin)
        links = outside_links(chain(self.settings.menu or (), *menus), self.outline.pages)
        return list(dict.fromkeys(links))

    @cached_property
    def gallery(self) -> Gallery:
        return Gallery(self.project, self.settings.root, self.settings.published)

    @cached_property
    def version(self) -> str:
        """Changes with any source file, and with the package's own scripts and styles."""
        sources = {id(t.at.source): t.at.source for t in self.project.things.values()}
        digest = hashlib.sha256()
        for text in (*(source.text for source in sources.values()), *self.words.values()):
            digest.update(text.encode())
        for hung in self.gallery.pictures.values():
            digest.update(hung.picture.digest.encode())
        # A browser must not take one edition's files, from its cache, for the other's.
        digest.update(self.settings.edition.encode())
        for path in sorted(STATIC.glob("*.*")):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:10]


def depth_root(path: str) -> str:
    return "../" * path.count("/")
