"""What front matter says of a page's place: in the menu, and among the site's addresses."""

import posixpath
import re
from collections.abc import Mapping
from typing import TypedDict
from urllib.parse import unquote

from rollbook.model.things import Placing
from rollbook.problems import Problems
from rollbook.read.form import YES_NO, Reader
from rollbook.read.nodes import Node

# Jekyll, Obsidian and Docusaurus.
_ORDER = ("nav-order", "sidebar-position", "order")


class Addresses(TypedDict, total=False):
    permalink: str
    moved_from: tuple[str, ...]
    moved_to: str


def placing(pairs: Mapping[str, Node]) -> Placing:
    orders = (typed for key in _ORDER for typed in _values(pairs, key))
    order = next((float(typed) for typed in orders if re.fullmatch(r"-?\d+(\.\d+)?", typed)), None)
    parent, grand_parent = (
        _value(pairs, key).strip("[]").partition("|")[0] for key in ("parent", "grand-parent")
    )
    return Placing(
        parent, grand_parent, order, not YES_NO.get(_value(pairs, "nav-exclude").lower())
    )


def addresses(pairs: Mapping[str, Node]) -> Addresses:
    permalink, target = _value(pairs, "permalink"), _value(pairs, "redirect-to")
    return Addresses(
        permalink=permalink and _file_at(permalink),
        moved_from=tuple(map(_file_at, _values(pairs, "redirect-from"))),
        # Any other scheme could run a script.
        moved_to=target if re.match(r"https?://|[^:]*$", target, re.I) else "",
    )


def _file_at(address: str) -> str:
    """The file of the built site that answers at an address. None can lie outside the site."""
    path = posixpath.normpath(
        "/" + re.sub(r'[\\:*"<>|]', "-", unquote(re.split("[#?]", address)[0]))
    )
    return (
        posixpath.join(path, "index.html").lstrip("/")
        if not path.endswith(".html")
        else path.lstrip("/")
    )


def _value(pairs: Mapping[str, Node], key: str) -> str:
    return next(iter(_values(pairs, key)), "")


def _values(pairs: Mapping[str, Node], key: str) -> list[str]:
    """These keys were written for another tool, so what does not fit is passed over."""
    read = Reader(Problems())
    return list(filter(None, map(read.line, read.items(pairs[key])))) if key in pairs else []
