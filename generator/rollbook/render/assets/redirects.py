"""Pages that send readers on from an address at which a thing no longer stands, or never did."""

from collections.abc import Iterator
from functools import partial

from rollbook.model.things import Chapter, Thing
from rollbook.model.written import is_hosted
from rollbook.read.paths import page_folder
from rollbook.render.assets.shards import Files
from rollbook.render.site import Site
from rollbook.render.site_map import depth_root
from rollbook.render.templating import macro
from rollbook.resolve.addresses import former_paths, page_path


def redirects(site: Site) -> Files:
    """A page that stands at such an address now keeps it."""
    things = site.project.things.values()
    former = {file: thing for thing in things for file in _former_files(site, thing)}
    taken = {page_folder(site.file(path)).lower() for path in site.pages} if former else set()
    return {
        file: partial(_redirect, site, depth_root(file) + site.url_of(thing))
        for file, thing in former.items()
        if page_folder(file).lower() not in taken
    }


def _former_files(site: Site, thing: Thing) -> Iterator[str]:
    yield from map(site.file, former_paths(thing))
    # Scripts work out a thing's address from its key alone.
    yield from [site.file(page_path(thing))] if is_hosted(thing) else ()
    yield from thing.moved_from if isinstance(thing, Chapter) else ()


def _redirect(site: Site, url: str) -> str:
    return str(macro("html", "moved")(url, site.words))
