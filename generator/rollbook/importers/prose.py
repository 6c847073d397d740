"""Markdown from another tool as Rollbook text: emphasis stays, and our own markup is disarmed."""

import re
from collections.abc import Callable

from rollbook.importers.draft import Markup, Piece, Text, tidy, visible

_TOKEN = re.compile(
    r"\\.|`(?P<code>[^`\n]{1,2000})`"
    r"|(?P<embed>!?)\[\[(?P<note>[^\[\]\n]{1,300})\]\]"
    r"|(?P<image>!?)\[(?P<label>[^\[\]\n]{0,300})\]\((?P<address>[^()\s]{1,500})\)"
    r"|\{\{(?P<macro>[^{}\n]{1,300})\}\}"
    r"|(?P<plain>\{[^{}\n*_\[`]{1,2000}\}|\{\s*[\w .-]{1,30}:|[{}]|^ *:::.*)"
    r"|(?P<break><br ?/?>)"
    r"|(?P<special>[\[\]`])",
    re.MULTILINE,
)

_ITEM_INDENT = re.compile(r"^ +(?=(?:[-*+]|\d+[.)]) )")

Dialect = Callable[[re.Match[str]], Text | None]
"""Gives the tool's own meaning of a `code`, `note`, `address` or `macro`, if it has one."""


def convert(markdown: str, dialect: Dialect, lose: Callable[[str], None]) -> Text:
    markdown = _tidied(markdown)
    pieces: list[Piece] = []
    position = 0
    for token in _TOKEN.finditer(markdown):
        pieces.append(Markup(markdown[position : token.start()]))
        meant = dialect(token)
        pieces += _ordinary(token, lose) if meant is None else meant
        position = token.end()
    rest = markdown[position:]
    pieces.append(Markup(rest + "\\" if rest.endswith("\\") else rest))
    return tuple(piece for piece in pieces if piece not in (Markup(""), ""))


def _tidied(markdown: str) -> str:
    """An item keeps its indent, which puts it into the item above."""
    lines = visible(markdown).strip().expandtabs(4).splitlines()
    return "\n".join("".join(_ITEM_INDENT.findall(line)) + tidy(line) for line in lines)


def _ordinary(token: re.Match[str], lose: Callable[[str], None]) -> Text:
    if token["image"]:
        lose(f"the picture {token['address']}")
        return (token["label"],)
    if token["address"]:
        if re.match("https?://", token["address"]) and not re.search("[{}]", token[0]):
            return (Markup(token[0]),)
        lose(f"the link to {token['address']}")
        return (token["label"],)
    if token["break"]:
        return (Markup("\\\n"),)
    if token["special"]:
        return (Markup("\\" + token[0]),)
    return (token[0],) if token["note"] or token["macro"] or token["plain"] else (Markup(token[0]),)
