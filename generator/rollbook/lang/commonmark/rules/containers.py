"""`:::` containers, of Docusaurus, VitePress, Pandoc and HedgeDoc, under any name.

The plugin for containers needs each name beforehand, and more colons on the outer of two.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.token import Token

from rollbook.lang.commonmark.rules.boxes import KINDS, box
from rollbook.lang.names import label, slug

_MARKER = re.compile(r":{3,}\s*\{?\.?(?P<kind>[\w-]*)(?P<rest>.*)")
_TITLE = re.compile(r"""\[(.*)\]|.*\btitle=["']([^"']*).*|\}?\s+([^{}.#:\s][^{}]*?)[\s:]*""")
_FOLDED = ("details", "spoiler")


def rule(parser: MarkdownIt) -> None:
    alt = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "container", _container, {"alt": alt})


def _container(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    if state.is_code_block(first) or not (marker := _MARKER.match(getLine(state, first))):
        return False
    if silent:
        return True
    state.line = first + 1
    if _is_opening(marker):
        end = _end(state, first, last)
        opening, closing = _tokens(marker["kind"].lower(), marker["rest"].rstrip())
        state.tokens += opening
        outer, state.lineMax, state.level = state.lineMax, end, state.level + 1
        state.md.block.tokenize(state, first + 1, end)
        state.lineMax, state.level, state.line = outer, state.level - 1, end
        state.tokens.append(closing)
    return True


def _is_opening(marker: re.Match[str]) -> bool:
    return bool(marker["kind"] or marker["rest"].strip())


def _end(state: StateBlock, first: int, last: int) -> int:
    """The line that closes it. One that is never closed ends with what holds it."""
    depth = 0
    for line in range(first, last):
        if not state.isEmpty(line) and state.sCount[line] < state.blkIndent:
            return line
        if marker := _MARKER.match(getLine(state, line)):
            depth += 1 if _is_opening(marker) else -1
            if not depth:
                return line
    return last


def _tokens(kind: str, rest: str) -> tuple[list[Token], Token]:
    title = "".join(filter(None, found.groups())) if (found := _TITLE.fullmatch(rest)) else ""
    look = kind.removeprefix("callout-")
    if title or look in KINDS or look in _FOLDED:
        return box(look, title or label(look), "-" if look in _FOLDED else "")
    classes = " ".join(
        ["rb-box", *(f"rb-box-{slug(n)}" for n in (kind, *re.findall(r"\.([\w-]+)", rest)))]
    )
    opening = Token("box_open", "div", 1, attrs={"class": classes}, block=True, info=kind)
    return [opening], Token("box_close", "div", -1, block=True, info=kind)
