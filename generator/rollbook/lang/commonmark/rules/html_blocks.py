"""Markdown directly below HTML, as kramdown reads it.

CommonMark takes all up to an empty line for HTML. Here HTML ends with its element, and an element
with the attribute `markdown` holds Markdown.
"""

import re
from textwrap import dedent

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_block.table import getLine

_OPENING = re.compile(r"<(/?)([a-zA-Z][\w-]*)[^<>]*>")
_MARKDOWN = re.compile(r"""\s+markdown(?:=["']?(?:1|block|span)["']?)?(?=[\s>])""")
_EMPTY = ("br", "hr", "img")
_RAW = ("script", "style", "pre", "textarea")
_INSIDE = re.compile(r"(<summary\b[^<>]*>)(.*)(</summary>\s*)", re.S)


def rule(parser: MarkdownIt) -> None:
    alt = ["paragraph", "reference", "blockquote"]
    parser.block.ruler.at("html_block", _html, {"alt": alt})


def _html(state: StateBlock, first: int, last: int, silent: bool) -> bool:
    if state.src[state.bMarks[first] + state.tShift[first]] != "<":
        return False
    tag = _OPENING.match(getLine(state, first))
    name = tag[2].lower() if tag else ""
    if silent or not tag or name in _RAW:
        return html_block(state, first, last, silent)
    alone = tag[1] or name in (*_EMPTY, "details") or _MARKDOWN.search(tag[0])
    end = first + 1 if alone else _end(state, name, first, last)
    # What follows a closing tag, as in a table of many lines, may be more HTML however far in.
    while end < last and not state.isEmpty(end) and state.sCount[end] - state.blkIndent >= 4:
        if not getLine(state, end).startswith("<"):
            break
        end += 1
    if not html_block(state, first, end, silent):
        return False
    token = state.tokens[-1]
    token.content = _MARKDOWN.sub("", token.content) if alone else token.content
    if summary := _INSIDE.fullmatch(token.content.lstrip()):
        token.content = summary[1]
        inline = state.push("inline", "", 0)
        inline.content, inline.children = dedent(summary[2]).strip(), []
        state.push("html_block", "", 0).content = summary[3]
    return True


def _end(state: StateBlock, name: str, first: int, last: int) -> int:
    """The line after the one that closes the element, or the first empty line."""
    depth = 0
    for line in range(first, last):
        if state.isEmpty(line):
            return line
        tags = (tag for tag in _OPENING.finditer(getLine(state, line)) if tag[2].lower() == name)
        depth += sum(-1 if tag[1] else 1 for tag in tags)
        if depth <= 0 and not getLine(state, line + 1).startswith("<"):
            return line + 1
    return last
