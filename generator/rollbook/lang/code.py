"""Where Markdown holds code, in which nothing is marked up."""

import re
from collections.abc import Iterator
from functools import cache

from rollbook.lang.lines import Numbered

# For verbose, multi-line patterns. A fence may stand in a quotation or open a list item.
FENCE = r"""(?P<lead>^[ \t>]*+(?:[-*+][ ]+|\d+[.)][ ]+)?)(?P<fence>`{3,}+|~{3,}+)[^`\n]*\n
    (?s:.*?)(?:^[ \t>]*(?P=fence)[`~]*[ ]*$|(?P<unclosed>\Z))"""
SPAN = r"(?<!`)(?P<ticks>`++)(?:[^\n]|\n(?!\n)){1,2000}?(?<!`)(?P=ticks)(?!`)"
_HTML = r"""<(?P<tag>script|style)\b(?s:(?!<(?P=tag)).)*?</(?P=tag)>
    | <(?:pre|code)\b[^<>]*>[^<]*+(?=</)"""
_INDENTED = re.compile(r"\n\n((?:(?: {4}|\t)[^\n]*(?:\n+|\Z))+)")
# A block indented under one of these continues it. Any other indented block is code.
_CONTAINER = re.compile(
    r"^(?:[-*+:]\s|\d+[.)]\s|!!!|\?\?\?|===.|\[\^|[<>]|:::|\{\{|[ \t]+\S)", re.M
)


def is_code(source: str) -> bool:
    """Whether a piece that the scanner left verbatim is code."""
    return source.lstrip(" ").startswith(("`", "~~~"))


def indented_code(source: str) -> Iterator[range]:
    done = 0
    for block in _INDENTED.finditer(source):
        above = source[done : block.start(1)].rstrip("\n").rpartition("\n\n")[2]
        if above and not _CONTAINER.search(above):
            yield range(*block.span(1))
        done = block.end()


def outside_code(pattern: str, page: Numbered) -> Iterator[re.Match[str]]:
    """The matches of a verbose, multi-line pattern that are neither escaped nor in code.

    A fence that is never closed protects nothing, since parsers disagree on it.
    """
    source, is_page = page.text, page.dialect != "data"
    blocks = list(indented_code(source))[::-1] if is_page else []
    position, tokens = 0, _tokens(pattern, is_page, fences=True)
    while found := tokens.search(source, position):
        while blocks and blocks[-1].stop <= found.start():
            blocks.pop()
        if blocks and found.start() in blocks[-1]:
            position = blocks[-1].stop
        elif found.groupdict().get("unclosed") is not None:
            position, tokens = found.end("fence"), _tokens(pattern, is_page, fences=False)
        else:
            position = found.end()
            if found["skipped"] is None:
                yield found


@cache
def _tokens(pattern: str, html: bool, fences: bool) -> re.Pattern[str]:
    skipped = [r"\\[^\n]", *[FENCE] * fences, SPAN, *[_HTML] * html]
    return re.compile(f"{pattern} | (?P<skipped>{'|'.join(skipped)})", re.M | re.X)
