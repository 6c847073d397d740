"""The longer texts of objects, which come as Markdown or HTML, whole or as a list of parts."""

import re
from collections.abc import Callable
from itertools import pairwise

from rollbook.importers import limits, prose, secrecy
from rollbook.importers.draft import Cell, Markup, joined, one_line, words_of
from rollbook.importers.formats.foundry import text as foundry_text
from rollbook.importers.formats.parsing import Data

_HTML = re.compile(r"<(?:p|br|b|i|em|strong|ul|ol|div|span|table|h\d|section)\b[^<>]*>")
_BLOCK_LINE = re.compile(r" *(?:(?P<row>\|)|(?P<item>[-*+] |\d+[.)] ))")
_STOPS = (".", "!", "?", ":")


def is_prose(value: Data) -> bool:
    """Whether it is a list of sentences, and so the paragraphs of one text."""
    texts = [item for item in value if isinstance(item, str)] if isinstance(value, list) else []
    return any(len(text) > 80 and text.rstrip().endswith(_STOPS) for text in texts)


def convert(parts: list[str], place: str, lose: Callable[[str], None]) -> Cell:
    limits.at_most(limits.TEXT_CHARACTERS, sum(map(len, parts)), "characters in a value", place)
    if any(map(_HTML.search, parts)):
        text = foundry_text.convert("<br>".join(parts), place, lose)
    else:
        text = prose.convert(secrecy.unmarked(_in_paragraphs(parts), place), lambda _: None, lose)
    return Cell(words_of(text), text)


def named(name: str, body: Cell) -> Cell:
    if not name:
        return body
    title = one_line(name) + ("" if name.endswith(_STOPS) else ".")
    lead = Cell(title, (Markup("**"), title, Markup("**")))
    return joined("\n\n" if _block(body.text) else " ", [lead, body])


def _block(line: str) -> str | None:
    found = _BLOCK_LINE.match(line)
    return found.lastgroup if found else None


def _in_paragraphs(parts: list[str]) -> str:
    """A line that ends a sentence ends its paragraph. Rows and items stay together."""
    lines = [(line, not n) for part in parts for n, line in enumerate(part.strip("\n").split("\n"))]
    text = [line for line, _ in lines[:1]]
    for (above, _), (line, starts_part) in pairwise(lines):
        before, now = _block(above), _block(line)
        ended = starts_part or above.rstrip(" *_").endswith(_STOPS) or now or before == "row"
        apart = ended and above.strip() and line.strip() and not (now and now == before)
        text += ["", line] if apart else [line]
    return "\n".join(text)
