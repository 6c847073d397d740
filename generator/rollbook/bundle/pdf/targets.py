"""The places that links and the index lead to, each under a number from 1 up."""

from collections.abc import Mapping
from urllib.parse import unquote, urljoin, urlsplit

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf.divisions import Division
from rollbook.model.printed import is_in_chapter
from rollbook.model.things import Thing
from rollbook.render.site_map import SiteMap

Address = tuple[str, str]


def address_of(url: str) -> Address:
    """The page and the anchor of a link that starts at the top of the site."""
    path, _, fragment = url.partition("#")
    page = unquote(path.partition("?")[0]).removesuffix("index.html").strip("/")
    return page, unquote(fragment)


class Targets:
    """Of what stands in several places, the first counts."""

    def __init__(self, site: SiteMap, trees: Mapping[Division, LexborNode]) -> None:
        self._site = site
        self._numbers: dict[Address, int] = {}
        # By the identity of a node, or by a division.
        self._placed: dict[int | Division, int] = {}
        for division, tree in trees.items():
            page = address_of(site.url(division.page.path))[0]
            self._add(division, (page, ""))
            for node in tree.css("[id], a[name], [data-key]:not(a)"):
                given = node.attributes
                if thing := site.project.things.get(given.get("data-key") or ""):
                    if not is_in_chapter(thing):
                        self._add(node.mem_id, address_of(site.url_of(thing)))
                elif not _is_in_footnotes(node):
                    self._add(node.mem_id, (page, given.get("id") or given.get("name") or ""))

    def _add(self, place: int | Division, address: Address) -> None:
        if address not in self._numbers:
            self._numbers[address] = self._placed[place] = len(self._numbers) + 1

    def __len__(self) -> int:
        return len(self._numbers)

    def at(self, place: LexborNode | Division) -> int | None:
        return self._placed.get(place if isinstance(place, Division) else place.mem_id)

    def of_thing(self, thing: Thing) -> int | None:
        return self.of_url(self._site.url_of(thing))

    def of_url(self, url: str) -> int | None:
        page, fragment = address_of(url)
        return self._numbers.get((page, fragment)) or self._numbers.get((page, ""))


def joined(page: str, href: str) -> str:
    """From the top of the site, or whole if it leads to another. Empty if it is no address."""
    try:
        return href if urlsplit(href).scheme else urljoin(f"/{page}", href.strip())
    except ValueError:
        return ""


def _is_in_footnotes(node: LexborNode) -> bool:
    return node.tag == "li" and (node.id or "").startswith("fn")
