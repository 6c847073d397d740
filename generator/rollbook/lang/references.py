"""Finds the addresses in Markdown, HTML and CSS, with their places.

No Markdown parser tells where in a text an address stands, and they disagree on spaces in one. This
reads what any of them would; a test holds it against them.
"""

import html
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from rollbook.lang.code import is_code
from rollbook.lang.markup import Piece, Text, Verbatim, rewritten

_PARENTHESES = r"\((?:[^()\n]|\([^()\n]*+\))*+\)"
_TITLE = rf"""(?:"[^"\n]*+"|'[^'\n]*+'|{_PARENTHESES}|".*?"|'.*?')"""
_LABEL = r"\[(?:[^\[\]\\]|\\.|\[[^\[\]]*+\]){0,2000}+\]"
# For verbose patterns: a whole link or picture, a line that defines an address, and a tag.
LINK = rf"!?{_LABEL}\((?:[^()\n]|{_PARENTHESES}){{0,2000}}+\)"
DEFINITION = r"^[ ]{0,3}\[(?!\^)[^\[\]\n]+\]:[ ]*(?:<[^<>\n]*>|\S+)(?:[ ]+[\"'(].*)?[ ]*$"
TAG = r"""</?[a-zA-Z](?:=[ ]*"[^"<]*+"|=[ ]*'[^'<]*+'|[^<>])*+>"""
_REFERENCE = re.compile(
    rf"""(?=[\\\]<\[ uU@])(?: \\[^\n]
    | \]\(\s*+(?P<link><[^<>\n]*+>|(?:[^()\\\n]|\\.|{_PARENTHESES}){{0,2000}}?)
        (?:\s++{_TITLE})?\s*+\)
    | (?={DEFINITION})[ ]*\[(?P<name>[^\]]+)\]:[ ]*(?P<definition><[^<>\n]*>|\S+).*\n?
    | (?=<(?P<raw>(?i:script|pre|code)\b)?)(?P<tag>{TAG})
        (?(raw)(?s:.*?)(?:</(?i:script|pre|code)>|\Z))
    | (?i:url\(\s*|@import\s+(?=["']))(?P<style>"[^"\n]*+"|'[^'\n]*+'|[^\s()]*+) )""",
    re.M | re.X,
)
_PICTURE_LABEL = re.compile(f"!{_LABEL}")
_MAY_REFER = re.compile(r"\][(:]|<|@|\((?<=[lL]\()")
_ATTRIBUTE = re.compile(r"""(?P<name>[\w:-]++)\s*=\s*(?P<value>"[^"]*"|'[^']*'|[^\s>]+)""")
_HOLDS_ADDRESS = re.compile(r"(?:.*[:-])?(?:href|src)|poster|data|background", re.I)
_CANDIDATE = re.compile(r"([^\s,]+)[^,]*")
_ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")

Sort = Literal["link", "definition", "tag", "style"]


class Reference(NamedTuple):
    sort: Sort
    # With its escapes undone, but for those of a URL.
    address: str
    # Of the address as typed. In Markdown that includes any angle brackets.
    span: tuple[int, int]
    # Of all of `](…)`, the definition's line or the tag.
    whole: tuple[int, int]
    # What a definition defines.
    name: str = ""


def references(source: str) -> Iterable[Reference]:
    return _found(source, 0, len(source)) if _MAY_REFER.search(source) else ()


def _found(source: str, start: int, end: int) -> Iterator[Reference]:
    for found in _REFERENCE.finditer(source, start, end):
        if found["tag"]:
            yield from _in_tag(found)
        elif found["style"]:
            first, last = _unquoted(found, "style")
            yield Reference("style", source[first:last], (first, last), found.span())
        elif typed := found["link"] or found["definition"]:
            sort: Sort = "link" if found["link"] else "definition"
            bare = typed[1:-1] if typed[0] + typed[-1] == "<>" else typed
            address = (
                html.unescape(_ESCAPED.sub(r"\1", bare)) if re.search("[;\\\\]", bare) else bare
            )
            yield Reference(sort, address, found.span(sort), found.span(), found["name"] or "")


def picture_references(source: str) -> Iterator[Reference]:
    """Those that may be shown as pictures, and not merely linked to."""
    labels = {label.end() for label in _PICTURE_LABEL.finditer(source)}
    for found in references(source):
        start = found.whole[0]
        if found.name or start + 1 in labels or source[start : start + 4].lower() == "<img":
            yield found


def _in_tag(tag: re.Match[str]) -> Iterator[Reference]:
    source = tag.string
    for attribute in _ATTRIBUTE.finditer(source, *tag.span("tag")):
        name, value = attribute["name"].lower(), _unquoted(attribute, "value")
        if name == "style":
            spans = [reference.span for reference in _found(source, *value)]
        elif name.endswith("srcset"):
            spans = [candidate.span(1) for candidate in _CANDIDATE.finditer(source, *value)]
        else:
            spans = [value] if _HOLDS_ADDRESS.fullmatch(name) else []
        for start, end in spans:
            yield Reference("tag", html.unescape(source[start:end]), (start, end), tag.span("tag"))


def _unquoted(found: re.Match[str], group: str) -> tuple[int, int]:
    start, end = found.span(group)
    return (start + 1, end - 1) if found[group][0] in "\"'" else (start, end)


def markdown_of(piece: Piece) -> str:
    """The piece's source, if it can hold an address."""
    if isinstance(piece, Verbatim):
        return "" if is_code(piece.source) else piece.source
    return piece if isinstance(piece, str) else ""


def with_markdown(text: Text, change: Callable[[str], str]) -> Text:
    """The text with each run of Markdown changed, but for code."""

    def changed(piece: Piece) -> Text:
        source = markdown_of(piece)
        if not source or (new := change(source)) == source:
            return (piece,)
        return (Verbatim(new) if isinstance(piece, Verbatim) else new,)

    return rewritten(text, changed)
