"""Turns Markdown and HTML links to what is left out into plain text."""

import posixpath
import re
from collections.abc import Callable

from rollbook.lang.markup import Text
from rollbook.lang.references import Reference, references, references_in, with_markdown
from rollbook.resolve.addresses import files_at, is_local

_BY_NAME = re.compile(r"!?\[([^\[\]]*)\](?:\[([^\[\]]*)\]|(?![(:]))")
_BRACKET = re.compile(r"\\.|!?\[|\]")


def unlinked(text: Text, page: str, gone: Callable[[str], bool]) -> Text:
    """For the text of the page at a path. `gone` tells which paths of the site are left out."""

    def is_dead(found: Reference) -> bool:
        # An address without an extension is one of the built site, as in HTML.
        built = found.sort == "tag" or not posixpath.splitext(found.address)[1]
        return is_local(found.address) and any(map(gone, files_at(found.address, page, built)))

    dead = list(filter(is_dead, references_in(text)))
    names = {found.name.lower() for found in dead if found.name}

    def by_name(link: re.Match[str]) -> str:
        return link[1] if (link[2] or link[1]).lower() in names else link[0]

    def without(source: str) -> str:
        # From the end, so that the places of the others stay right.
        for found in reversed({f.whole: f for f in references(source) if is_dead(f)}.values()):
            start, end = found.whole
            source = _before(source[:start], found, source[start:end]) + source[end:]
        return _BY_NAME.sub(by_name, source) if names else source

    return with_markdown(text, without) if dead else text


def _before(source: str, found: Reference, typed: str) -> str:
    """What stays of the source up to the end of a dead reference."""
    if found.sort == "tag":
        return source + ("<a>" if re.match(r"<[aA]\s", typed) else "")
    if found.sort == "style":
        return f"{source}url("
    if found.sort == "definition":
        return source
    opened: list[re.Match[str]] = []
    for bracket in _BRACKET.finditer(source):
        if bracket[0] == "]":
            del opened[-1:]
        elif bracket[0][0] != "\\":
            opened.append(bracket)
    return source[: opened[-1].start()] + source[opened[-1].end() :] if opened else f"{source}]"
