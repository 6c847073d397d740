"""The rows that a long list's first page leaves out, which load when a reader needs them."""

from rollbook.program.encode import to_json
from rollbook.render.assets.shards import Shards
from rollbook.render.site import Site


def long_lists(site: Site) -> Shards:
    """As HTML, by the path of that page."""
    pages = {path: page for path, page in site.pages.items() if page.further}

    def rest(path: str) -> str:
        return to_json(site.writer(pages[path]).part("list_rest", pages[path]))

    # With files to spare, two lists seldom share one.
    return Shards("long-lists", 4 * len(pages) or 1, pages.keys, rest)
