"""Obsidian's `^name`, at the end of a block or on a line below it, names that block."""

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore

from rollbook.lang.commonmark.marks import BLOCK_ID
from rollbook.lang.commonmark.rules.attributes import block_above


def rule(parser: MarkdownIt) -> None:
    alt = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "block_id", _on_its_own_line, {"alt": alt})
    parser.core.ruler.before("inline", "block_ids", _at_the_end)


def _on_its_own_line(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    if state.is_code_block(first) or not (found := BLOCK_ID.match(getLine(state, first))):
        return False
    if not silent:
        state.line = first + 1
        if above := block_above(state.tokens):
            above.attrSet("id", found["id"])
    return True


def _at_the_end(state: StateCore) -> None:
    for number, token in enumerate(state.tokens):
        if token.type == "inline" and "^" in token.content:
            found = [*BLOCK_ID.finditer(token.content)]
            # The paragraph of a tight list's item has no tag of its own.
            block = state.tokens[number - 1 - state.tokens[number - 1].hidden]
            if found and block.nesting == 1 and block.tag not in ("td", "th"):
                token.content = BLOCK_ID.sub("", token.content)
                block.attrSet("id", found[-1]["id"])
