"""A list marked `{:toc}`, or a line `[TOC]`, becomes the page's table of contents."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rollbook.lang.commonmark.anchors import Anchor
from rollbook.lang.commonmark.marks import CONTENTS


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.push("contents", _contents)


def _contents(state: StateCore) -> None:
    tokens = state.tokens
    for start, token in enumerate(tokens):
        asked = token.type == "paragraph_open" and CONTENTS.fullmatch(tokens[start + 1].content)
        if asked or (token.meta.get("toc") and token.nesting == 1):
            closings = (n for n in range(start + 1, len(tokens)) if tokens[n].level == token.level)
            listed = [anchor for anchor in state.env["anchors"] if anchor.listed]
            tokens[start : next(closings) + 1] = _list(listed, "ol" if token.tag == "ol" else "ul")
            return


def _list(headings: list[Anchor], tag: str) -> Iterator[Token]:
    if not headings:
        return
    yield Token("contents", tag, 1, block=True)
    while headings:
        first, *rest = headings
        below = next((n for n, each in enumerate(rest) if each.level <= first.level), len(rest))
        yield Token("contents", "li", 1)
        yield Token("contents", "a", 1, {"href": f"#{first.id}"})
        yield Token("text", "", 0, content=first.title)
        yield Token("contents", "a", -1)
        yield from _list(rest[:below], tag)
        yield Token("contents", "li", -1)
        headings = rest[below:]
    yield Token("contents", tag, -1, block=True)
