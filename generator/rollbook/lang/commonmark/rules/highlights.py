"""`==words==`"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

_HIGHLIGHT = re.compile(r"(?<!=)==(?![\s=])(.{1,2000}?)(?<![\s=])==(?!=)", re.S)


def rule(parser: MarkdownIt) -> None:
    parser.inline.ruler.push("highlight", _highlight)


def _highlight(state: StateInline, silent: bool) -> bool:
    if not (found := _HIGHLIGHT.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        outer, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("mark_open", "mark", 1)
        state.md.inline.tokenize(state)
        state.push("mark_close", "mark", -1)
        state.posMax = outer
    state.pos = found.end()
    return True
