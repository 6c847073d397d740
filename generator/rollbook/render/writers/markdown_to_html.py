"""Parses the Markdown of data and of generated pages, as seldom as it can."""

import re
from functools import lru_cache
from html import escape
from itertools import pairwise
from typing import NamedTuple

from rollbook.lang.markdown import SLOT, has_markup, parser, slot
from rollbook.lang.names import slug
from rollbook.lang.simple_lines import simple_html

_BLOCK_START = re.compile(r"^[ \t]*(?:[-+>#=|:`~\[_]|\*[ *]*\s|\*\*\*|\d+[.)])|^[ \t]+$", re.M)


class Heading(NamedTuple):
    level: int
    id: str
    title: str


def paragraphs(source: str) -> str | None:
    """None if it may hold other blocks. Only the paragraphs that have markup are parsed."""
    if _BLOCK_START.search(source):
        return None
    parts = (part.strip() for part in source.split("\n\n"))
    return "".join(f"<p>{_running(part)}</p>\n" for part in parts if part)


def _running(source: str) -> str:
    if has_markup(source.replace("\n", " ")) or " \n" in source:
        return simple_html(source) or str(parser().renderInline(source))
    return escape(source)


@lru_cache(maxsize=4096)
def lines(source: str) -> str:
    if "\n" not in source and (simple := simple_html(source)):
        return simple
    tokens = parser().parseInline(source)
    for token in tokens[0].children or ():
        token.type = "hardbreak" if token.type == "softbreak" else token.type
    html: str = parser().renderer.render(tokens, parser().options, {})
    return html


def blocks(source: str) -> tuple[str, tuple[Heading, ...]]:
    """Generated pages differ mostly in their slots. Counted afresh, few are ever parsed."""
    slots: dict[str, str] = {}

    def counted(found: re.Match[str]) -> str:
        slots[fresh := slot(len(slots))] = found[0]
        return fresh

    html, headings = _blocks(SLOT.sub(counted, source))
    return SLOT.sub(lambda found: slots.get(found[0], ""), html), headings


@lru_cache(maxsize=4096)
def _blocks(source: str) -> tuple[str, tuple[Heading, ...]]:
    tokens = parser().parse(source)
    headings: list[Heading] = []
    for token, inner in pairwise(tokens):
        if token.type == "heading_open" and token.tag != "h1":
            title = SLOT.sub("", "".join(child.content for child in inner.children or ())).strip()
            if slug(title) and all(heading.id != slug(title) for heading in headings):
                token.attrSet("id", slug(title))
                headings.append(Heading(int(token.tag[1]), slug(title), title))
    return parser().renderer.render(tokens, parser().options, {}), tuple(headings)
