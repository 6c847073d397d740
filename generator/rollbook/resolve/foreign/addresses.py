"""Markdown and HTML links. Each is given its target's path from the top of the site's sources."""

import re
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import quote, unquote

from rollbook.lang.markup import Text
from rollbook.lang.references import Reference
from rollbook.model.things import Chapter
from rollbook.problems import Place
from rollbook.resolve.addresses import is_local
from rollbook.resolve.foreign.pages import Findings, Pages
from rollbook.resolve.relinking import relinked

_PARTS = re.compile(r"([^?#]*)(\?[^#]*)?#?(.*)", re.S)


class Address(NamedTuple):
    path: str
    query: str = ""
    fragment: str = ""

    @staticmethod
    def of(typed: str) -> "Address":
        path, query, fragment = _PARTS.findall(typed)[0]
        return Address(unquote(path), query, unquote(fragment))

    @property
    def tail(self) -> str:
        return quote(self.query, "?=&%") + (self.fragment and f"#{quote(self.fragment, '=')}")

    def __str__(self) -> str:
        return f"/{quote(self.path)}{self.tail}"


def own_address(address: str) -> Address | None:
    """What `followed` made of a link, unless that leads to another site."""
    return Address.of(address[1:]) if re.match("/[^/]", address) else None


def placed(text: Text, href: Callable[[str], str], here: str = "") -> Text:
    """The text for one output, in which `href` gives the way to each path from the page `here`."""

    def change(found: Reference) -> str:
        if not (own := own_address(found.address)):
            return found.address
        return ("" if own.fragment and own.path == here else href(own.path)) + own.tail

    return relinked(text, change)


def followed(found: Reference, page: Chapter, at: Place, pages: Pages, log: Findings) -> str | None:
    """None for a dead link, which is shown as its words."""
    typed = found.address
    own = pages.targets.within(typed, page)
    if not own and not is_local(typed) and (typed in ("#", "#/") or not typed.startswith("#")):
        return typed.replace(" ", "%20") if found.sort == "link" else typed
    path, query, anchor = Address.of(own or typed)
    target = pages.targets.at(path, page) if path else page.path
    if target is None:
        # Words in parentheses may follow a bracket by chance, and a site may have other parts.
        if own or found.sort == "style" or (" " in typed and not re.search(r"/|\.\w", typed)):
            return typed
        log.dead(f'there is no page or file "{path}"', typed, at)
        return None
    chapter = pages.targets.chapters.get(target)
    fragment = anchor
    if fragment and chapter:
        fragment = log.fragment(fragment, chapter, typed, at)
    return str(Address(target, query, fragment)) if path or fragment or anchor == "top" else None
