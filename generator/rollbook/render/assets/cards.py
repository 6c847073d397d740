"""Each thing as a card, to show away from its page.

A card is the top of the thing's page, which a build has already written, so it costs little more.
"""

from collections.abc import Iterator
from html import escape

from rollbook.lang.names import slug
from rollbook.model.things import Entry, Kind, Procedure, Table
from rollbook.program.encode import to_json
from rollbook.render.assets.shards import Shelf
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site

_CARDS_A_FILE = 12
# The headings at which a page stops describing its thing and turns to others.
_ENDINGS = ("found-on", "variants", "extended-by", "linked-from")


def cards(site: Site) -> Shelf:
    """`Card` in `generator/web/reading/cards.ts`, by key. A former key gives the present one."""
    things = site.project.things
    moved = {former: thing.key for thing in things.values() for former in thing.former_keys}
    endings = [f'<h2 id="{slug(site.words(word))}">' for word in _ENDINGS]

    def keys() -> Iterator[str]:
        yield from (key for key, thing in things.items() if site.path_of(thing) in site.pages)
        yield from moved.keys() - things.keys()

    def card(key: str) -> str:
        if key not in things:
            return to_json(moved[key])
        thing = things[key]
        page = site.pages[site.path_of(thing)]
        if isinstance(thing, Entry | Table | Procedure):
            html = site.body(page)
            for ending in endings:
                html = html.partition(ending)[0]
        else:
            html = f"<p>{escape(site.description(page))}</p>"
        url = site.url(page.path)
        return to_json({"name": thing.name, "sort": _sort(site, page), "url": url, "html": html})

    return Shelf("cards", len(things) // _CARDS_A_FILE + 1, lambda: sorted(keys()), card)


def _sort(site: Site, page: Page) -> str:
    if isinstance(page.thing, Entry):
        return site.project.the(page.thing.kinds[0], Kind).singular
    return site.words(page.template) if isinstance(page.thing, Table | Procedure) else ""
