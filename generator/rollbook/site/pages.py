"""Rollbook's pages and files as MkDocs' own."""

import logging
import posixpath
import re
from collections.abc import Container, Sequence
from copy import copy
from html import unescape
from typing import Any, NamedTuple

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.toc import AnchorLink, TableOfContents

from rollbook.lang.markdown import SLOT
from rollbook.model.things import Chapter
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site, Written
from rollbook.render.unfurling import opening, unfurling
from rollbook.render.writers.html import HtmlWriter
from rollbook.site.logs import release
from rollbook.site.steps import QuickPage
from rollbook.site.usual_ids import UsualIds

LEAVES = ("entry", "table", "procedure")


class Generated(File):
    """Stands for a page that has no source file."""

    def __init__(self, path: str, config: MkDocsConfig) -> None:
        settings = config.site_dir, config.use_directory_urls
        super().__init__(path, None, *settings, inclusion=InclusionLevel.NOT_IN_NAV)
        self.generated_by, self.content_string = "rollbook", ""


def add_pages(
    site: Site, but: Container[str], files: Files, config: MkDocsConfig, late: bool
) -> None:
    """A page that another plugin has made its own stays so."""
    for path, page in site.pages.items():
        if path not in but:
            if (file := files.src_uris.get(path)) is None:
                files.append(file := Generated(path, config))
            outdated = isinstance(file.page, SitePage) and file.page.site is not site
            if file.page is None or outdated:
                file.dest_uri = site.file(path)
                SitePage(site, page, file, config).late = late


class Drawn(NamedTuple):
    """What rendering does to a page, in values that another process can send."""

    # What it was made from.
    markdown: str
    attributes: dict[str, Any]
    # `links_to_anchors`, by the paths of the files.
    links: dict[str, dict[str, str]]
    records: Sequence[logging.LogRecord] = ()
    # Whether only code that sees nothing but the page had a hand in it.
    is_own: bool = False


class SitePage(QuickPage):
    """MkDocs renders its chapter, unless that is another tool's, and Rollbook all the rest."""

    # If set, the generated part waits for `complete`, by when the workers have started.
    late = False
    # If set, it stands for the rendering, unless a plugin changes the Markdown.
    ahead: Drawn | None = None
    chapter_html = ""
    # What of its content no extension has had a hand in.
    own_html: tuple[str, ...] = ()
    _drawn_alone = False
    _generated: Written | None = None

    def __init__(self, site: Site, page: Page, file: File, config: MkDocsConfig) -> None:
        # MkDocs' themes escape nothing themselves.
        titles_itself = page.chapter and not page.chapter.commonmark
        if not site.settings.edited_in:
            file.edit_uri = None
        elif page.thing and not page.chapter and not (page.book and page.book.origin):
            file.edit_uri = posixpath.relpath(page.thing.at.source.path, site.settings.edited_in)
        super().__init__(None if titles_itself else escape(page.title), file, config)
        self.site, self.rollbook = site, page
        self.toc = TableOfContents([])

    def describe(self, description: str) -> None:
        if not self.rollbook.chapter or self.rollbook.chapter.commonmark:
            # Material takes the escapes out of any other title.
            self.meta["title"] = escape(self.rollbook.title)
        if self.rollbook.parent:
            self.meta.setdefault("description", escape(description))

    def unfurling(self, html: str, config: MkDocsConfig) -> str:
        """An author's own description goes first, then a chapter's opening."""
        page, usual = self.rollbook, self.site.description(self.rollbook)
        own = unescape(str(self.meta.get("description") or ""))
        if own in ("", usual) and not (page.template == "book" and page.book and page.book.summary):
            of_site = None if page.parent else config.site_description
            own = of_site or opening(self.chapter_html) or usual
        return unfurling(html, self.site, page, own)

    def read_source(self, config: MkDocsConfig) -> None:
        self.writer = self.site.writer(self.rollbook)
        self.markdown, self.meta = "", {}
        if chapter := self.rollbook.chapter:
            super().read_source(config)
            if chapter.commonmark:
                # Other keys, such as `template`, meant something else to another tool.
                self.meta = {
                    key: _tags(self.meta[key]) if key == "tags" else self.meta[key]
                    for key in ("description", "tags") & self.meta.keys()
                }
            self.markdown = self.ahead.markdown if self.ahead else self._source()
        self.describe(self.site.description(self.rollbook))

    def _source(self) -> str:
        """Its slots go into the writer's stash."""
        chapter = self.rollbook.chapter
        return self.writer.source(chapter.text) if chapter and not chapter.commonmark else ""

    def drawn(self, config: MkDocsConfig, files: Files) -> Drawn:
        """Leaves the page as it is, and runs no plugin."""
        twin = copy(self)
        twin.writer = self.site.writer(self.rollbook)
        twin.markdown = twin._source()
        before = vars(twin).copy()
        twin._draw(config, files)
        twin._generated = self.site.html(self.rollbook, twin.writer)
        changed = {key: value for key, value in vars(twin).items() if value is not before.get(key)}
        links = {file.src_uri: to for file, to in changed.pop("links_to_anchors", {}).items()}
        return Drawn(twin.markdown, changed, links)

    def render(self, config: MkDocsConfig, files: Files) -> None:
        ahead, self.ahead = self.ahead, None
        if ahead and ahead.markdown == self.markdown:
            vars(self).update(ahead.attributes, _drawn_alone=ahead.is_own)
            self.links_to_anchors = {files.src_uris[path]: to for path, to in ahead.links.items()}
            release(ahead.records)
        else:
            if ahead:
                self._source()
            self._draw(config, files)
        if not self.late:
            self.complete()

    def _draw(self, config: MkDocsConfig, files: Files) -> None:
        self.content, self.toc, self.present_anchor_ids = "", TableOfContents([]), set()
        if chapter := self.rollbook.chapter:
            if chapter.commonmark:
                self._render_commonmark(chapter)
            else:
                self._render_python_markdown(config, files)
            mark = self.writer.part("byline", chapter) if chapter.gm else ""
            self.content = self.chapter_html = f"{mark}{self.content}"
            book = self.rollbook.book
            if book and book.picture and self.rollbook.template in ("book", "home"):
                title, end, rest = self.content.partition("</h1>")
                cover = self.writer.part("cover", book)
                self.content = f"{title}{end}{cover}{rest}" if end else f"{cover}{title}"

    def _render_python_markdown(self, config: MkDocsConfig, files: Files) -> None:
        extensions = config.markdown_extensions
        config.markdown_extensions = [*extensions, _Slots(self.writer), UsualIds()]  # type: ignore[list-item]
        try:
            super().render(config, files)
        finally:
            config.markdown_extensions = extensions

    def _render_commonmark(self, chapter: Chapter) -> None:
        self.content, anchors = self.writer.commonmark(chapter.text, chapter)
        self.present_anchor_ids = {anchor.id for anchor in anchors}
        above = [AnchorLink("", "", 0)]
        for heading in (anchor for anchor in anchors if anchor.level):
            above = [link for link in above if link.level < heading.level]
            above[-1].children.append(AnchorLink(escape(heading.title), heading.id, heading.level))
            above.append(above[-1].children[-1])
        self.toc = TableOfContents(above[0].children)

    def complete(self) -> None:
        html, headings = self._generated or self.site.html(self.rollbook, self.writer)
        self._generated, self.content = None, f"{self.content}{html}"
        chapter = self.rollbook.chapter
        is_own = self._drawn_alone or (chapter and chapter.commonmark)
        self.own_html = (self.chapter_html if is_own else "", html)
        self.present_anchor_ids = {*(self.present_anchor_ids or ()), *(h.id for h in headings)}
        if self.rollbook.template not in LEAVES:
            links = [AnchorLink(escape(h.title), h.id, h.level) for h in headings]
            top = next(iter(self.toc), None)
            (top.children if top and top.level == 1 else self.toc.items).extend(links)
        self.late = False
        del self.writer


def _tags(typed: object) -> list[str]:
    """Material takes only a list. Jekyll and Obsidian also take words on one line."""
    listed = typed if isinstance(typed, list) else re.split(r"[,\s]+", str(typed or ""))
    return [str(tag) for tag in listed if tag not in (None, "")]


class _Slots(Extension, Preprocessor):
    """Moves a writer's stash into Python-Markdown's own, before any other rule sees the text."""

    def __init__(self, writer: HtmlWriter) -> None:
        super().__init__()
        self.writer = writer

    def extendMarkdown(self, md: Markdown) -> None:
        self.md = md
        md.preprocessors.register(self, "rollbook", 29)

    def run(self, lines: list[str]) -> list[str]:
        return [SLOT.sub(self.stashed, line) for line in lines]

    def stashed(self, found: re.Match[str]) -> str:
        html, block = self.writer.stash[int(found[1])]
        # Only what starts with a known block tag is taken out of its paragraph.
        wrap = block and not html.lstrip().startswith(("<div", "</div"))
        return self.md.htmlStash.store(f"<div>{html}</div>" if wrap else str(html).strip())
