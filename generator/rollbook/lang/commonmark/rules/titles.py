"""A first heading that only repeats the page's title is that title, whatever its level."""

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore

from rollbook.lang.names import slug


def rule(parser: MarkdownIt) -> None:
    parser.core.ruler.push("titles", _title)


def _title(state: StateCore) -> None:
    tokens = state.tokens
    if not tokens or tokens[0].type != "heading_open":
        return
    if slug(tokens[1].content) == slug(state.env["title"]) and all(t.tag != "h1" for t in tokens):
        tokens[0].tag = tokens[2].tag = "h1"
