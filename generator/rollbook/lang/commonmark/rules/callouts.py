"""`> [!warning] Title`, of Obsidian and GitHub. With `-` or `+` after it, it folds."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rollbook.lang.commonmark.rules.boxes import box
from rollbook.lang.names import label

_CALLOUT = re.compile(r"\[!(?P<kind>[^\]|]+)[^\]]*\](?P<fold>[-+]?)(?!\()\s*(?P<title>.*)")


def rule(parser: MarkdownIt) -> None:
    parser.block.ruler.before("table", "callout_title", _title)
    parser.core.ruler.after("block", "callouts", _callouts)


def _title(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    quoted = state.tokens and state.tokens[-1].type == "blockquote_open"
    if not quoted or not (found := _CALLOUT.match(getLine(state, first))):
        return False
    title = found["title"].strip() or label(found["kind"].strip().lower())
    state.tokens[-1].meta["box"] = box(found["kind"], title, found["fold"])
    state.line = first + 1
    return True


def _callouts(state: StateCore) -> None:
    tokens: list[Token] = []
    closers: list[Token | None] = []
    for token in state.tokens:
        if token.type == "blockquote_open":
            opening, closer = token.meta.get("box", ([token], None))
            tokens += opening
            closers.append(closer)
        else:
            tokens.append((token.type == "blockquote_close" and closers.pop()) or token)
    state.tokens[:] = tokens
