"""Every file of a site that is not a page."""

import hashlib
from collections.abc import Callable, Mapping
from functools import partial

from rollbook.model.things import Entry
from rollbook.program.carrying import pack
from rollbook.program.encode import to_json
from rollbook.program.gathered import gathered
from rollbook.render.assets.embeds import embed_files
from rollbook.render.assets.excerpts import excerpts
from rollbook.render.assets.long_lists import long_lists
from rollbook.render.assets.manifest import manifest
from rollbook.render.assets.pictures import pictures
from rollbook.render.assets.redirects import redirects
from rollbook.render.assets.shards import Files, Shards, script
from rollbook.render.assets.whole_books import chapters, whole_books
from rollbook.render.own_output import ASSETS
from rollbook.render.search.index import SearchIndex
from rollbook.render.site import Site
from rollbook.render.site_map import STATIC

# What every page loads, from `static/`. `site.js` is made here and goes first.
SCRIPTS = ["site.js", "search-box.js", "rollers.js", "reading.js", "offline.js"]
STYLES = ["base.css", "rollers.css", "procedures.css", "reading.css"]
# No page loads these: they run in the terminal, or are written into other files.
_NOT_FOR_PAGES = (
    *("terminal.js", "preview.js", "single.js", "single.css", "worker.js"),
    *("embed-element.js", "embed-snippet.js"),
)
_NODES_A_FILE = 24


def rollers(site: Site) -> Shards:
    """The engine's nodes by key. A former key gives the present one."""
    program, things = site.facts.program, site.project.rollables
    renamed = (*things, *site.project.every(Entry))
    more = {former: to_json(thing.key) for thing in renamed for former in thing.former_keys}
    more |= gathered(program.encoder)
    return Shards(
        "rollers",
        len(things) // _NODES_A_FILE + 1,
        lambda: [*program.closure(thing.key for thing in things), *more],
        lambda key: more.get(key) or program.node(key),
    )


def packs(site: Site) -> Files:
    program = site.facts.program

    def text(number: int) -> str:
        return script(f"[{','.join(filter(None, map(program.node, pack(program, number))))}]")

    return {f"packs/{number}.js": partial(text, number) for number in range(len(program.sheets))}


def search(site: Site) -> list[Shards]:
    index = SearchIndex(site)

    def folder(name: str, values: Callable[[], Mapping[str, object]]) -> Shards:
        return Shards(f"search/{name}", index.size(name), values, lambda k: to_json(values()[k]))

    return [
        folder("names", lambda: index.names),
        folder("words", lambda: index.words),
        folder("texts", lambda: index.texts),
        folder("fields", lambda: index.fields),
    ]


def assets(site: Site) -> Files:
    """By path from the top of the site."""
    makers = (rollers, excerpts, chapters, whole_books, long_lists)
    folders = [*(make(site) for make in makers), *search(site)]
    own: Files = {"site.js": partial(_site_script, site, folders)}
    own["manifest.json"] = partial(manifest, site)
    own |= embed_files(site, folders)
    for built in sorted(STATIC.rglob("*.*")):
        if built.name not in _NOT_FOR_PAGES:
            own[built.relative_to(STATIC).as_posix()] = built.read_bytes
    for data in (packs(site), *(folder.files() for folder in folders)):
        own |= {path: partial(_stamped, site, make) for path, make in data.items()}
    files = {f"{ASSETS}/{path}": make for path, make in own.items()}
    return files | pictures(site) | redirects(site)


def _stamped(site: Site, make: Callable[[], str | bytes]) -> str:
    """A page that was opened before a new deployment can then tell that this is not its data."""
    return f'document.currentScript.version="{site.version}";{make()!s}'


def _site_script(site: Site, folders: list[Shards]) -> str:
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
        "shardCounts": {folder.name: folder.size for folder in folders},
        "words": site.words,
        **site.words.writing,
    }
    return script(to_json(facts))
