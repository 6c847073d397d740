"""Every file of a site that is not a page."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from rollbook.model.things import Entry
from rollbook.program.encode import to_json
from rollbook.render.assets.cards import cards
from rollbook.render.assets.embeds import embed_files
from rollbook.render.assets.manifest import manifest
from rollbook.render.assets.redirects import redirects
from rollbook.render.assets.shards import Files, Shelf, script
from rollbook.render.assets.whole_books import volumes
from rollbook.render.search.index import search_shelves
from rollbook.render.site import ASSETS, Site

STATIC = Path(__file__).parents[2] / "static"
# What every page loads, from `static/`. `site.js` is made here and goes first.
SCRIPTS = ["site.js", "search-box.js", "rollers.js", "reading.js", "offline.js"]
STYLES = ["base.css", "rollers.css", "procedures.css", "reading.css"]
_NOT_FOR_PAGES = ("terminal.js", "preview.js", "single.js", "single.css", "worker.js")
_NODES_A_FILE = 24


def rollers(site: Site) -> Shelf:
    """The engine's nodes by key. A former key gives the present one."""
    program, things = site.facts.program, site.project.rollables
    more = {former: to_json(thing.key) for thing in things for former in thing.former_keys}
    more |= program.gathered()
    return Shelf(
        "rollers",
        len(things) // _NODES_A_FILE + 1,
        lambda: [*program.closure(thing.key for thing in things), *more],
        lambda key: more.get(key) or program.node(key),
    )


SHELVES: list[Callable[[Site], Shelf]] = [
    rollers,
    cards,
    volumes,
]


def assets(site: Site) -> Files:
    """By path from the top of the site."""
    shelves = [make(site) for make in SHELVES] + search_shelves(site)
    own: Files = {"site.js": partial(_site_script, site, shelves)}
    own["manifest.json"] = partial(manifest, site)
    own |= embed_files(site, shelves)
    for built in sorted(STATIC.rglob("*.*")):
        if built.name not in _NOT_FOR_PAGES:
            own[built.relative_to(STATIC).as_posix()] = built.read_bytes
    for shelf in shelves:
        own |= {path: partial(_stamped, site, make) for path, make in shelf.files().items()}
    files = {f"{ASSETS}/{path}": make for path, make in own.items()}
    for thing in site.project.things.values():
        if isinstance(thing, Entry) and thing.picture:
            files[site.picture_path(thing)] = (site.settings.root / thing.picture).read_bytes
    return files | redirects(site)


def _stamped(site: Site, make: Callable[[], str | bytes]) -> str:
    """A page that was opened before a new deployment can then tell that this is not its data."""
    return f'document.currentScript.version="{site.version}";{make()!s}'


def _site_script(site: Site, shelves: list[Shelf]) -> str:
    """`SiteFacts` in `generator/web/site/site.ts`."""
    settings = site.settings
    facts = {
        "id": hashlib.sha256(settings.name.encode()).hexdigest()[:8],
        "name": settings.name,
        "url": settings.url,
        "edition": settings.edition,
        "version": site.version,
        "directoryUrls": settings.directory_urls,
        "books": {id: book.name for id, book in site.project.books.items()},
        "shelves": {shelf.name: shelf.size for shelf in shelves},
        "words": site.words,
    }
    return script(to_json(facts))
