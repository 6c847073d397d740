"""What page templates call, as `w`. One writer makes one page, in HTML or in Markdown."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from typing import Any
from urllib.parse import quote

from markdown.extensions.toc import slugify

from rollbook.lang.commonmark.anchors import heading_id
from rollbook.lang.markup import Link, Query, Text
from rollbook.lang.names import slug
from rollbook.model.things import Book, Chapter, Entry, Field, Kind, Procedure, Table, Thing, Value
from rollbook.model.written import WrittenEntry, is_hosted
from rollbook.render.gallery import picture_path
from rollbook.render.pages.layouts import list_columns, table_layout
from rollbook.render.pages.stat_blocks import stat_groups
from rollbook.render.pages.steps import outline
from rollbook.render.site_map import SiteMap
from rollbook.render.text.values import Paragraph, ValueWriter

# Things shown inside shown things, past this depth, are links.
DEEPEST_SHOW = 2


class Writer(ABC):
    def __init__(self, site: SiteMap, root: str, book: str = "") -> None:
        """`root` leads from the page to the top of the site."""
        self.site, self.root, self.book = site, root, book
        self.project, self.facts, self.words = site.project, site.facts, site.words
        self.showing: list[str] = []
        # The keys of things shown in place whose names stand over them already.
        self.headed: set[str] = set()

    @abstractmethod
    def plain(self, words: str) -> str:
        """Words that are shown as they are."""

    @abstractmethod
    def text(self, text: Text) -> str:
        """Paragraphs."""

    @abstractmethod
    def line(self, text: Text) -> str:
        """Text for a table's cell."""

    @abstractmethod
    def anchor(self, path: str, label: str, fragment: str = "", thing: Thing | None = None) -> str:
        """A link to a page."""

    @abstractmethod
    def part(self, name: str, *arguments: Any) -> str:
        """A block made by the macro of that name."""

    @abstractmethod
    def foreign(self, text: Text, chapter: Chapter) -> str:
        """A part of a chapter that was written for another tool."""

    def text_of(self, thing: Thing) -> str:
        written_in = (
            self.project.things.get(thing.chapter) if isinstance(thing, WrittenEntry) else None
        )
        if isinstance(written_in, Chapter) and written_in.commonmark:
            return self.foreign(thing.text, written_in)
        return self.text(thing.text)

    def link(self, thing: Thing, label: str = "", heading: str = "") -> str:
        fragment = self.fragment(thing, heading) if heading else ""
        path, own = self.site.spot_of(thing)
        return self.anchor(path, label or thing.name, own or fragment, thing)

    def fragment(self, thing: Thing, heading: str) -> str:
        """A heading that starts with # is an id already."""
        if not isinstance(thing, Chapter):
            return slug(heading)
        if not thing.commonmark:
            # A heading with no Latin letters is only numbered, and any can have an id of its own.
            return self.site.heading_anchors(thing).get(slug(heading)) or slugify(heading, "-")
        return quote(heading[1:] if heading[0] == "#" else heading_id(heading, Counter()))

    def follow(self, link: Link) -> str:
        thing = self.project.things[link.key]
        return self.link(thing, thing.called_by(link), link.anchor)

    def value(self, value: Value | None, field: Field) -> str:
        return self._values().write(value, field)

    def _values(self) -> ValueWriter:
        return ValueWriter(self.line, self.plain, between_texts="; ", words=self.words)

    def end_of_excerpt(self) -> str:
        """Marks where a page stops describing its thing and turns to others."""
        return ""

    def paragraphs(self, groups: Sequence[Value], field: Field) -> list[Paragraph]:
        return [self._values().paragraph(g, field) for g in groups if isinstance(g, Mapping)]

    def stat_block(self, entry: Entry, titled: bool = False, without: Container[str] = ()) -> str:
        fields = [f for f in entry.fields if entry.values.get(f.id) and f.id not in without]
        if not (fields or titled or entry.picture):
            return ""
        return self.part("stat_block", entry, stat_groups(self.project, entry, fields), titled)

    def table(self, table: Table, titled: bool = False) -> str:
        return self.part("table", table, table_layout(table, self.facts, self.site.wording), titled)

    def procedure(self, procedure: Procedure, titled: bool = False) -> str:
        steps = () if titled else outline(procedure, self.site.wording.phrases)
        return self.part("procedure", procedure, steps, titled)

    def listing(self, kinds: Sequence[Kind], entries: Sequence[Thing]) -> str:
        if entries and isinstance(entries[0], Book):
            return self.part("books", entries)
        return self.part("listing", kinds, list_columns(kinds), entries) if entries else ""

    def show(self, what: Link | Query, headed: bool = False) -> str:
        """A thing or a list in place."""
        things = self.project.things
        if isinstance(what, Query):
            kinds = [self.project.the(key, Kind) for key in what.kinds]
            return self.listing(kinds, [things[key] for key in what.keys])
        thing = things[what.key]
        if is_hosted(thing) and not thing.anchor and thing.chapter in self.showing:
            return self.stat_block(thing, without=thing.shown)
        if thing.key in self.showing or len(self.showing) > DEEPEST_SHOW:
            return self.link(thing)
        host = things.get(self.showing[0]) if self.showing else None
        if headed or (isinstance(host, Chapter) and slug(host.name) == slug(thing.name)):
            self.headed.add(thing.key)
        self.showing.append(thing.key)
        if isinstance(thing, Entry):
            shown = self.stat_block(thing, titled=True)
        elif isinstance(thing, Table):
            shown = self.table(thing, titled=True)
        else:
            shown = self.procedure(self.project.the(thing.key, Procedure), titled=True)
        self.showing.pop()
        self.headed.discard(thing.key)
        return shown

    def picture(self, entry: Entry | Book) -> str:
        return self.root + picture_path(entry)
