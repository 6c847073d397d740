"""Most cells and lines hold little or no markup, and need not be read letter by letter."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from rollbook.lang.simple_lines import simple_html

# A token whose content is HTML already, in its tag if it has one.
FINISHED = "finished"
# Where some rule may start or end. The parser's own pattern stops at every w, for `www.`.
_END_OF_WORDS = re.compile(r"[\n\\`*_~\[\]!<&{^=:@]|www\.")
_MAY_HOLD_ANCHOR = re.compile(r"[{<]|\[\^")


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.at("inline", _inline)
    parser.inline.terminator_re = _END_OF_WORDS
    parser.add_render_rule(FINISHED, _finished)


def _inline(state: StateCore) -> None:
    breaks, only_anchors = state.env["breaks"] is not False, state.env["only_anchors"]
    for above, token in pairwise(state.tokens):
        if token.type != "inline":
            continue
        source, is_heading = token.content, above.type == "heading_open"
        html: str | None = ""
        if not only_anchors or is_heading or _MAY_HOLD_ANCHOR.search(source):
            # Later rules read the words of headings, and the ends of lines.
            html = None if is_heading or (breaks and "\n" in source) else simple_html(source)
        if html is None:
            token.children = state.md.inline.parse(source, state.md, state.env, [])
        else:
            token.children = [Token(FINISHED, "", 0, content=html)]


def _finished(renderer: RendererHTML, tokens: Sequence[Token], number: int, *_: Any) -> str:
    token = tokens[number]
    if not token.tag:
        return token.content
    return f"<{token.tag}{renderer.renderAttrs(token)}>{token.content}</{token.tag}>\n"
