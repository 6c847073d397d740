"""The places on a page that a link can lead to, under the names that other tools gave them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rollbook.lang.names import slug


class Anchor(NamedTuple):
    id: str
    # Of a heading.
    title: str = ""
    level: int = 0
    listed: bool = False


class Rendered(NamedTuple):
    html: str
    anchors: list[Anchor]


def heading_id(title: str, taken: Counter[str]) -> str:
    """As on GitHub and, by default, in Jekyll. It is added to `taken`."""
    kept = (c for c in title.lower() if c in " -_" or unicodedata.category(c)[0] in "LMN")
    id = first = "".join(kept).replace(" ", "-") or "section"
    while taken[id]:
        id = f"{first}-{taken[first]}"
        taken[first] += 1
    taken[id] += 1
    return id


def heading_ids(commonmark: bool) -> Callable[[str], str]:
    """Gives the ids of one page's headings, in order, as either parser does."""
    if commonmark:
        return partial(heading_id, taken=Counter())
    from markdown.extensions.toc import slugify, unique

    taken: set[str] = set()
    return lambda title: unique(slugify(title, "-"), taken)


def kramdown_id(title: str) -> str:
    """Without its GitHub mode, kramdown starts at the first letter and keeps only ASCII."""
    return re.sub(r"^[^a-zA-Z]+|[^a-zA-Z0-9 -]", "", title).replace(" ", "-").lower()


def find(typed: str, anchors: Sequence[Anchor]) -> str | None:
    """The id that a link means: by id, by its heading's words, or by a path such as `A#B`."""
    if any(anchor.id == typed for anchor in anchors):
        return typed
    found, rest = None, iter(anchors)
    for part in typed.split("#"):
        name = slug(part)
        found = next((a for a in rest if name and name in (slug(a.id), slug(a.title))), None)
    return found.id if found else None
