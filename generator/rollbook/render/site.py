"""One edition of a project as pages, each written when it is asked for."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from rollbook.analyse.facts import Facts
from rollbook.lang.markup import Piece, Text
from rollbook.model.things import Entry
from rollbook.render.pages.glossary import summary
from rollbook.render.pages.outline import Page
from rollbook.render.site_map import Settings, SiteMap, depth_root
from rollbook.render.templating import own_template, page_template
from rollbook.render.writers.html import HtmlWriter
from rollbook.render.writers.html_page import PageWriter
from rollbook.render.writers.markdown import MarkdownWriter
from rollbook.render.writers.markdown_to_html import Heading
from rollbook.render.writers.writer import Writer

_LONGEST_DESCRIPTION = 160
_EMPHASIS = re.compile(r"(?<!\\)\*+")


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


class Site(SiteMap):
    def __init__(self, facts: Facts, settings: Settings) -> None:
        super().__init__(facts, settings)
        self._own_template = cache(partial(own_template, settings.root))
        # The excerpts of the pages that `html` has written.
        self._excerpts: dict[Page, str] = {}
        # Gives the HTML of the chapter at a path, if the site's own Markdown renders it.
        self.chapter_html: Callable[[str], str] = lambda path: ""

    def description(self, page: Page) -> str:
        if page.template == "book" and page.book and page.book.summary:
            return page.book.summary
        text = _opening(page.thing.text) if page.thing and not page.chapter else ()
        own = summary(self.wording.plain(text), _LONGEST_DESCRIPTION)
        return own or ", ".join([page.title, *(above.title for above in page.trail[:0:-1])])

    def writer(self, page: Page) -> HtmlWriter:
        writer = HtmlWriter(
            self, depth_root(self.url(page.path)), page.book.id if page.book else ""
        )
        writer.page = page
        writer.showing.append(page.thing.key if page.thing else "")
        return writer

    def html(self, page: Page, writer: HtmlWriter | None = None) -> Written:
        """What is generated for the page. Its chapter, if any, is for the site's own Markdown."""
        writer = writer or self.writer(page)
        stashing = PageWriter(writer)
        excerpt, rest = stashing.finished(self._source(page, stashing))
        self._excerpts[page] = excerpt
        return Written(f"{excerpt}{rest}{writer.data()}", writer.headings)

    def excerpt(self, page: Page) -> str:
        """That HTML up to where it turns to other things. Written only if the page has not been."""
        if page not in self._excerpts:
            self.html(page)
        return self._excerpts.pop(page)

    def markdown(self, page: Page) -> str:
        writer = MarkdownWriter(self, depth_root(page.path), page.book.id if page.book else "")
        writer.showing.append(page.thing.key if page.thing else "")
        own = writer.chapter(page.chapter) if page.chapter else ""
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
        entry = page.thing
        if isinstance(entry, Entry) and (own := self._own_template(entry.kinds[0], entry.book)):
            return own.render(names, entry)
        return page_template(page.template).render(names)
