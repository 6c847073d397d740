"""What can be found: each page, and each section of a chapter."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.model.printed import PrintedTable
from rollbook.model.things import PAGE, Chapter, Entry, Kind, Procedure, Table
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site
from rollbook.render.text.prose import Section, sections, thing_text, value_text


class Group(NamedTuple):
    """What many documents share. `Group` in `generator/web/search/name-chunks.ts`."""

    # `entry`, `table`, `procedure`, `page` or `heading`.
    type: str
    book: str
    # How its keys start, if it has excerpts.
    prefix: str
    label: str
    # For tables that a chapter prints, their address up to the id.
    spot: str = ""


class Document(NamedTuple):
    page: Page
    name: str
    group: Group
    # After the group's prefix, its key. With no prefix, its address from the top of the site.
    id: str
    # Only what a chapter says is known before its text is asked for.
    section: Section | None = None

    @property
    def aliases(self) -> tuple[str, ...]:
        thing = self.page.thing
        if thing is None or self.group.type == "heading":
            return ()
        return (thing.singular, *thing.aliases) if isinstance(thing, Kind) else thing.aliases

    @property
    def source(self) -> str:
        return self.page.thing.source if self.page.thing else ""


def documents(site: Site) -> Iterator[Document]:
    hosted = site.outline.hosted.values()
    # What an entry says is found as that entry, and not again as a part of its chapter.
    said = {site.url_of(page.thing) for page in hosted if page.thing}
    for page in (
        *(page for page in site.pages.values() if not (page.entry or page.repeats)),
        *hosted,
    ):
        thing, book = page.thing, page.book.id if page.book else ""
        if isinstance(thing, Entry):
            label = site.project.the(thing.kinds[0], Kind).singular
            group = Group("entry", book, f"{book}/{thing.kind}/", label)
            yield Document(page, page.title, group, thing.id)
        elif isinstance(thing, Table | Procedure):
            group = Group(thing.kind, book, f"{book}/{thing.kind}/", site.words(thing.kind))
            if isinstance(thing, PrintedTable):
                group = group._replace(spot=site.url_of(thing).removesuffix(thing.id))
            yield Document(page, page.title, group, thing.id)
        else:
            yield from (found for found in _page(site, page, book) if found.id not in said)


def _page(site: Site, page: Page, book: str) -> Iterator[Document]:
    url = site.url(page.path)
    top, *rest = sections(page.chapter, site.wording) if page.chapter else [None]
    word = {"book": "search-book", "kind": "search-list", "rollers": "search-list"}
    group = Group(PAGE, book, "", site.words(word.get(page.template, "search-page")))
    yield Document(page, page.title, group, url, top)
    group = Group("heading", book, "", page.title)
    for section in filter(None, rest):
        yield Document(page, section.heading, group, f"{url}#{section.anchor}", section)


def shown_fields(document: Document, site: Site) -> dict[str, str]:
    """An entry's values as the reader sees them, by the id of their field."""
    entry = document.page.thing
    if not isinstance(entry, Entry):
        return {}
    return {
        field.id: value_text(value, field, site.wording)
        for field in entry.fields
        if (value := entry.values.get(field.id))
    }


def text_of(document: Document, fields: dict[str, str], site: Site) -> str:
    thing, parts = document.page.thing, [document.section.text if document.section else ""]
    if isinstance(thing, Entry):
        parts.append(
            "; ".join([f"{f.label} {fields[f.id]}" for f in thing.fields if f.id in fields])
        )
    if thing and not isinstance(thing, Chapter) and document.group.type != "heading":
        parts.append(thing_text(thing, site.wording))
    return "\n\n".join(filter(None, parts))
