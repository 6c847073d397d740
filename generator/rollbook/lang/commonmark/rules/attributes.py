"""kramdown's `{: .class #id key="value"}`: below or above a block, or after a span or heading."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import getLine
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rollbook.lang.commonmark.marks import ATTRIBUTES

_ATTRIBUTE = re.compile(r"""([.#]?)([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_ENDS_HEADING = re.compile(rf"\s*(?:{ATTRIBUTES.pattern})$")


def rule(parser: MarkdownIt) -> None:
    alt = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("table", "block_attributes", _block, {"alt": alt})
    parser.core.ruler.after("block", "attributes_above", _above)
    parser.inline.ruler.push("span_attributes", _span)


def block_above(tokens: list[Token]) -> Token | None:
    """The token that opens the block, or the span, that has just ended."""
    depth = 0
    for token in reversed(tokens):
        depth += token.nesting
        if depth >= 0:
            return token if depth == 0 else None
    return None


def _apply(typed: str, token: Token) -> None:
    for found in _ATTRIBUTE.finditer(typed.strip("{:} ")):
        sign, name, *values = found.groups()
        if sign == ".":
            # The theme styles only tables that have no class.
            if token.tag != "table":
                token.attrJoin("class", name)
        elif sign == "#":
            token.attrSet("id", name)
        elif (value := next((v for v in values if v is not None), None)) is not None:
            token.attrSet(name, value)
        else:
            token.meta[name] = True


def _block(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    if state.is_code_block(first) or not ATTRIBUTES.fullmatch(
        typed := getLine(state, first).rstrip()
    ):
        return False
    if not silent:
        state.line = first + 1
        above = block_above(state.tokens) if first and not state.isEmpty(first - 1) else None
        if above:
            _apply(typed, above)
        else:
            state.push("attributes", "", 0).content = typed
    return True


def _above(state: StateCore) -> None:
    """Also takes them from the end of a heading."""
    tokens = state.tokens
    for token, following in pairwise(tokens):
        if token.type == "attributes" and following.nesting >= 0:
            _apply(token.content, following)
        elif token.type == "heading_open" and (found := _ENDS_HEADING.search(following.content)):
            _apply(found[0].strip(), token)
            following.content = following.content[: found.start()].rstrip("# ")
    tokens[:] = [token for token in tokens if token.type != "attributes"]


def _span(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] != "{" or not (
        found := ATTRIBUTES.match(state.src, state.pos, state.posMax)
    ):
        return False
    if not silent and not state.pending and (span := block_above(state.tokens)):
        _apply(found[0], span)
    state.pos = found.end()
    return True
