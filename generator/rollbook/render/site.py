"""One edition of a project as pages, each written when it is asked for."""

import hashlib
import posixpath
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    PackageLoader,
    StrictUndefined,
    Template,
    TemplateError,
)
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from rollbook.analyse.facts import Facts
from rollbook.cache import cache_folder
from rollbook.lang.markup import Piece, Text
from rollbook.lang.names import slug
from rollbook.model.project import Edition, for_edition
from rollbook.model.things import Chapter, Entry, MenuItem, Thing
from rollbook.problems import Refusal
from rollbook.read.project import DATA
from rollbook.render.pages import grids, key_numbers, steps
from rollbook.render.pages.glossary import Glossary, summary
from rollbook.render.pages.menu import menu
from rollbook.render.pages.outline import Outline, Page
from rollbook.render.pages.paragraphs import holds_paragraphs
from rollbook.render.words import load_words
from rollbook.render.writers import plain
from rollbook.render.writers.html import Heading, HtmlWriter, PageWriter
from rollbook.render.writers.markdown import MarkdownWriter
from rollbook.render.writers.writer import Writer, depth_root
from rollbook.resolve.addresses import page_folder, page_path

ASSETS = "assets/rollbook"
_LONGEST_DESCRIPTION = 160
_EMPHASIS = re.compile(r"(?<!\\)\*+")


@dataclass(frozen=True)
class Settings:
    root: Path
    edition: Edition = "player"
    name: str = ""
    # Where the site is published, if that is known.
    url: str = ""
    directory_urls: bool = True
    # Whether it has the page that saves it for offline use, and whether that offers the bundles.
    hosted: bool = False
    downloads: bool = False
    # The site's own `nav`, if Rollbook draws the menu.
    menu: tuple[MenuItem, ...] | None = None
    # A bundle's addresses name files, whatever those of the published site do.
    published_directory_urls: bool = True


class Written(NamedTuple):
    html: str
    headings: list[Heading]


def _opening(text: Text) -> Text:
    """The first paragraph on one line, less the marks of emphasis, so that it needs no parsing."""
    kept: list[Piece] = []
    for piece in text:
        if isinstance(piece, str):
            piece, ended, _ = piece.partition("\n\n")
            kept.append(_EMPHASIS.sub("", piece).replace("\n", " "))
            if ended:
                break
        else:
            kept.append(piece)
    return tuple(kept)


def _prepared(environment: Environment) -> Environment:
    environment.filters |= {"percent": plain.percent, "exact": plain.exact}
    environment.filters |= {"sort_value": grids.sort_value, "outline": steps.outline}
    environment.filters["tiles"] = key_numbers.tiles
    environment.tests["paragraphs"] = holds_paragraphs
    return environment


def compiled_templates() -> FileSystemBytecodeCache | None:
    return FileSystemBytecodeCache(str(folder)) if (folder := cache_folder()) else None


@cache
def _templates() -> Environment:
    return _prepared(
        Environment(
            loader=PackageLoader("rollbook.render"),
            autoescape=lambda name: bool(name and name.endswith(".html")),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=compiled_templates(),
        )
    )


@cache
def _macro(format: str, name: str) -> Callable[..., str]:
    file = f"html/{name}.html" if format == "html" else "markdown.md"
    macro: Callable[..., str] = getattr(_templates().get_template(file).module, name)
    return macro


class Site:
    macro = staticmethod(_macro)

    def __init__(self, facts: Facts, settings: Settings) -> None:
        self.facts, self.project, self.settings = facts, facts.project, settings
        self.words = load_words(settings.root)
        self.outline = Outline(self.project, self.words, settings.menu)
        if settings.hosted:
            self.outline.add(
                Page("offline.md", self.words("offline"), "offline"), self.outline.home
            )
        self.pages, self.menu = self.outline.pages, partial(menu, self.outline)
        self._paths = {
            p.thing.key: p.path for p in self.pages.values() if p.template == "book" and p.thing
        }
        self._permalinks = {c.path: c.permalink for c in self.project.every(Chapter) if c.permalink}
        self.glossary = cache(lambda book: Glossary(self.project, book))
        self.url = cache(self._url)
        # HTML that many pages repeat, by a writer's root and book.
        self.repeated: dict[tuple[str, str], dict[Hashable, Markup]] = {}
        self._own_template = cache(self._read_template)
        # What `html` has written, by path, without the rollers' data.
        self._bodies: dict[str, str] = {}
        # Gives the HTML of the chapter at a path, if the site's own Markdown renders it.
        self.chapter_html: Callable[[str], str] = lambda path: ""

    def path_of(self, thing: Thing) -> str:
        return self._paths.get(thing.key) or page_path(thing)

    def _url(self, path: str) -> str:
        """A page's address from the top of the site, as MkDocs makes it."""
        if file := self._permalinks.get(path):
            is_folder = self.settings.directory_urls and posixpath.basename(file) == "index.html"
            return quote(file.removesuffix("index.html") if is_folder else file)
        folder = page_folder(path)
        if self.settings.directory_urls:
            return quote(folder and f"{folder}/")
        stem = posixpath.splitext(path)[0]
        return quote(f"{stem}.html" if stem == folder else posixpath.join(folder, "index.html"))

    def file(self, path: str) -> str:
        """The file of the built site that holds a page."""
        return re.sub("(^|/)$", r"\1index.html", unquote(self.url(path)), count=1)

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

    def picture_path(self, entry: Entry) -> str:
        return f"{entry.key}{posixpath.splitext(entry.picture)[1].lower()}"

    @cached_property
    def version(self) -> str:
        """Changes with any source file, and with the package's own scripts and styles."""
        sources = {id(t.at.source): t.at.source for t in self.project.things.values()}
        digest = hashlib.sha256()
        for text in (*(source.text for source in sources.values()), *self.words.values()):
            digest.update(text.encode())
        # A browser must not take one edition's files, from its cache, for the other's.
        digest.update(self.settings.edition.encode())
        for path in sorted((Path(__file__).parents[1] / "static").glob("*.*")):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:10]

    def description(self, page: Page) -> str:
        if page.template == "book" and page.book and page.book.summary:
            return page.book.summary
        text = _opening(page.thing.text) if page.thing and not page.chapter else ()
        own = summary(plain.plain(text, self.project), _LONGEST_DESCRIPTION)
        return own or ", ".join([page.title, *(above.title for above in page.trail[:0:-1])])

    def writer(self, page: Page) -> HtmlWriter:
        writer = HtmlWriter(
            self, depth_root(self.url(page.path)), page.book.id if page.book else ""
        )
        writer.showing.append(page.thing.key if page.thing else "")
        return writer

    def html(self, page: Page, writer: HtmlWriter | None = None) -> Written:
        """What is generated for the page. Its chapter, if any, is for the site's own Markdown."""
        writer = writer or self.writer(page)
        html = writer.markdown(self._source(page, PageWriter(writer)).strip())
        self._bodies[page.path] = str(html)
        return Written(str(html + writer.data()), writer.headings)

    def body(self, page: Page) -> str:
        """The same HTML, written only if the page has not been."""
        if page.path not in self._bodies:
            self.html(page)
        return self._bodies.pop(page.path)

    def markdown(self, page: Page) -> str:
        writer = MarkdownWriter(self, depth_root(page.path), page.book.id if page.book else "")
        writer.showing.append(page.thing.key if page.thing else "")
        own = writer.chapter(page.chapter.text) if page.chapter else ""
        generated = re.sub(r"\n{3,}", "\n\n", self._source(page, writer))
        return f"{own.strip()}\n\n{generated.strip()}".strip() + "\n"

    def _source(self, page: Page, writer: Writer | PageWriter) -> str:
        names = {
            "w": writer,
            "site": self,
            "page": page,
            "thing": page.thing,
            "facts": self.facts,
            "words": self.words,
        }
        own = (
            self._own_template(page.thing.kinds[0], page.thing.book)
            if isinstance(page.thing, Entry)
            else None
        )
        if own is None:
            return _templates().get_template(f"pages/{page.template}.md").render(names)
        try:
            return own.render(names, entry=page.thing)
        except (TemplateError, TypeError, AttributeError, LookupError, ArithmeticError) as error:
            raise Refusal(f'the template for "{page.title}" failed: {error}') from None

    def _read_template(self, kind: str, book: str) -> Template | None:
        """A book can replace the page of a kind with `templates/<kind>.md`."""
        owner, _, id = kind.split("/")
        for path in (f"{DATA}/{folder}/templates/{id}.md" for folder in (book, owner)):
            if (self.settings.root / path).is_file():
                sandbox = SandboxedEnvironment(
                    loader=_templates().loader,
                    undefined=StrictUndefined,
                    trim_blocks=True,
                    lstrip_blocks=True,
                )
                try:
                    return _prepared(sandbox).from_string(
                        (self.settings.root / path).read_text("utf-8-sig")
                    )
                except (TemplateError, UnicodeDecodeError) as error:
                    raise Refusal(f"{path}:{getattr(error, 'lineno', 1)}: {error}") from None
        return None
