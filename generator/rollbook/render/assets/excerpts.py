"""Each thing as an excerpt, to show away from its page.

That is the top of the page, which a build has already written, so it costs little more.
"""

from collections.abc import Iterator
from html import escape

from rollbook.model.things import Entry, Kind, Procedure, Table
from rollbook.model.written import is_hosted
from rollbook.program.encode import to_json
from rollbook.render.assets.shards import Shards
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site

_EXCERPTS_A_FILE = 12


def excerpts(site: Site) -> Shards:
    """As `generator/web/reading/excerpts.ts` reads them, by key. A former key gives the new."""
    things = site.project.things
    moved = {former: thing.key for thing in things.values() for former in thing.former_keys}

    def keys() -> Iterator[str]:
        yield from (key for key, thing in things.items() if site.path_of(thing) in site.pages)
        yield from moved.keys() - things.keys()

    def excerpt(key: str) -> str:
        if key not in things:
            return to_json(moved[key])
        thing = things[key]
        page = site.page_of(thing)
        if isinstance(thing, Entry | Table | Procedure):
            html = site.excerpt(page)
        else:
            html = f"<p>{escape(site.description(page))}</p>"
        url = site.url_of(thing) if is_hosted(thing) else site.url(page.path)
        return to_json({"name": thing.name, "sort": _sort(site, page), "url": url, "html": html})

    return Shards("excerpts", len(things) // _EXCERPTS_A_FILE + 1, lambda: sorted(keys()), excerpt)


def _sort(site: Site, page: Page) -> str:
    if isinstance(page.thing, Entry):
        return site.project.the(page.thing.kinds[0], Kind).singular
    return site.words(page.template) if isinstance(page.thing, Table | Procedure) else ""
