"""`**Armor:**1`, which is bold in kramdown and Obsidian.

CommonMark leaves the stars standing where punctuation touches them inside and a letter outside.
"""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_LEFT_OVER = re.compile(r"(?<!\*)(\*{2,3})(?![\s*])([^*]+)(?<!\s)\1(?!\*)")


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.before("text_join", "left_over_stars", _bold)


def _bold(state: StateCore) -> None:
    for block in state.tokens:
        if block.children and "**" in block.content:
            block.children = [part for token in block.children for part in _split(token)]


def _split(token: Token) -> list[Token]:
    if token.type != "text" or "**" not in token.content:
        return [token]
    first, *rest = _LEFT_OVER.split(token.content)
    tokens = [token.copy(content=first)]
    for bold, after in zip(rest[1::3], rest[2::3], strict=True):
        tokens += [Token("strong_open", "strong", 1), token.copy(content=bold)]
        tokens += [Token("strong_close", "strong", -1), token.copy(content=after)]
    return tokens
