"""What the browser needs, besides the excerpts, to show a chapter or a whole book elsewhere."""

from collections.abc import Iterator

from rollbook.model.written import is_hosted
from rollbook.program.encode import Json, to_json
from rollbook.render.assets.shards import Shards
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site

_CHAPTERS_A_FILE = 4


def chapters(site: Site) -> Shards:
    """Each one's HTML by its key, for the screen and for its book on one page."""
    pages = {p.thing.key: p for p in site.pages.values() if p.template == "chapter" and p.thing}
    size = len(pages) // _CHAPTERS_A_FILE + 1
    return Shards("chapters", size, pages.keys, lambda key: to_json(_own_text(site, pages[key])))


def whole_books(site: Site) -> Shards:
    """Each book's `Part`s, as in `generator/web/reading/rb-book.ts`, by its id."""
    homes = site.outline.books
    return Shards(
        "whole-books", len(homes) + 1, homes.keys, lambda id: to_json(list(_parts(site, homes[id])))
    )


def _parts(site: Site, home: Page) -> Iterator[Json]:
    for page in (home, *home.below()):
        if page.template != "whole_book":
            folder = page.path.removesuffix("index.md")
            yield {
                "key": page.thing.key if page.thing else page.path,
                "title": page.title,
                "url": site.url(page.path),
                "html": None if page.template == "chapter" else _own_text(site, page),
                "keys": [
                    t.key for t in page.things if t.key.startswith(folder) and not is_hosted(t)
                ],
            }


def _own_text(site: Site, page: Page) -> str:
    """The page without its lists of other pages."""
    if page.template == "errata":
        return site.excerpt(page)
    writer, thing = site.writer(page), page.thing
    parts = []
    if page.chapter:
        parts.append(site.chapter_html(page.path) or writer.text(page.chapter.text))
    if thing and thing is not page.chapter:
        parts.append(writer.text(thing.text))
        parts.append(writer.part("notes", thing.notes) if thing.notes else "")
    if page.book and thing is page.book:
        parts.append(writer.text(page.book.credits))
    return "".join(parts)
