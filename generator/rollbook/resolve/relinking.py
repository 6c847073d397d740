"""Gives Markdown and HTML links another address, or turns them into their plain words."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from rollbook.lang.lines import Edit, Numbered
from rollbook.lang.markup import Text
from rollbook.lang.references import Reference, references, with_markdown
from rollbook.resolve.addresses import files_at, is_local

# The new address, or None if the link goes.
Change = Callable[[Reference], str | None]

_BY_NAME = re.compile(r"!?\[([^\[\]]*)\](?:\[([^\[\]]*)\]|(?![(:]))")
_BRACKET = re.compile(r"\\.|!?\[|\]")


def leads_to(found: Reference, page: str, gone: Callable[[str], bool]) -> bool:
    """On the page at a path. `gone` tells which paths of the site are left out."""
    # An address without an extension is one of the built site, as in HTML.
    built = found.sort == "tag" or not posixpath.splitext(found.address)[1]
    return is_local(found.address) and any(map(gone, files_at(found.address, page, built)))


def unlinked(text: Text, page: str, gone: Callable[[str], bool]) -> Text:
    return relinked(text, lambda found: None if leads_to(found, page, gone) else found.address)


def relinked(text: Text, change: Change) -> Text:
    undefined: set[str] = set()

    def changed(source: str) -> str:
        found = references(source)
        edits = sorted(_edits(source, found, change, undefined)) if found else []
        return Numbered.of(source, "data").edited(edits).text if edits else source

    def by_name(link: re.Match[str]) -> str:
        return link[1] if (link[2] or link[1]).lower() in undefined else link[0]

    text = with_markdown(text, changed)
    return with_markdown(text, lambda source: _BY_NAME.sub(by_name, source)) if undefined else text


def _edits(
    source: str, every: Iterable[Reference], change: Change, undefined: set[str]
) -> Iterator[Edit]:
    labels: dict[int, tuple[int, int]] | None = None
    for (start, end), group in groupby(every, lambda found: found.whole):
        addresses = {found: change(found) for found in group}
        first = next(iter(addresses))
        if None not in addresses.values():
            changes = ((found, new) for found, new in addresses.items() if new != found.address)
            yield from (Edit(*found.span, new or "") for found, new in changes)
        elif first.sort == "link":
            labels = _labels(source) if labels is None else labels
            yield from [Edit(*labels[start], "")] if start in labels else ()
            yield Edit(start, end, "" if start in labels else "]")
        elif first.sort == "style":
            yield Edit(*first.span, "")
        else:
            undefined |= {first.name.lower()} - {""}
            yield Edit(start, end, "<a>" if re.match(r"<[aA]\s", source[start:end]) else "")


def _labels(source: str) -> dict[int, tuple[int, int]]:
    """By the place of each closing bracket, that of the one that it closes."""
    labels, opened = {}, []
    for bracket in _BRACKET.finditer(source):
        if bracket[0] in ("[", "!["):
            opened.append(bracket.span())
        elif bracket[0] == "]" and opened:
            labels[bracket.start()] = opened.pop()
    return labels
