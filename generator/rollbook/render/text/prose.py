"""What a page says, as lines of plain words.

Parsing Markdown would cost several times as much as the whole index, and a stray mark in an
excerpt does no harm, so the marks are only struck out.
"""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from rollbook.lang.commonmark.anchors import heading_ids
from rollbook.lang.commonmark.marks import unmarked
from rollbook.lang.markup import Text
from rollbook.lang.names import slug
from rollbook.model.steps import Say, all_steps
from rollbook.model.things import Book, Cell, Chapter, Field, Procedure, Table, Thing, Value
from rollbook.render.text.values import ValueWriter
from rollbook.render.text.wording import Wording, labels

_LINK = re.compile(r"!?\[([^\[\]\n]*)\]\([^()\n]*\)")
_LINE_MARK = re.compile(r"\n *(?:[-+>#]+ |!!! \w+|[-|: ]{3,}(?=\n))")
_ESCAPED = re.compile(r"\\([^\w\s]|_)")
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1>|\Z)|</?[a-z][^<>]*>", re.S)
_FENCE_OR_HEADING = re.compile(r"^(```|~~~)(?s:.*?)^\1|^(#{1,6}) *(\S.*)", re.M)
# Words in bold, and terms in italics with a capital.
_STRESSED = re.compile(r"\*\*([^*\n]{1,40})\*\*|(?<![\w*])[*_]([A-Z][^*_\n]{1,24})[*_](?![\w*])")
_ATTRIBUTES = re.compile(r"\{:?(?: *#([\w-]+)| *\.)[^{}]*\}$")


class Section(NamedTuple):
    heading: str
    anchor: str
    text: str
    # The headings that it lies under, and its stressed words, which often name a rule.
    above: tuple[str, ...]
    stressed: str


def _source(text: Text, wording: Wording) -> str:
    return labels(wording.lower(text, in_cell=True))


def _unmarked(source: str) -> str:
    source = source.replace("**", "").replace("`", "")
    if "](" in source:
        source = _LINK.sub(r"\1", source)
    if "\\" in source:
        source = _ESCAPED.sub(r"\1", source)
    return _LINE_MARK.sub("\n", source).strip().lstrip("# ") if "\n" in source else source


def value_text(value: Value, field: Field, wording: Wording) -> str:
    def line(text: Text) -> str:
        return _unmarked(_source(text, wording))

    return (
        line(value.text) if isinstance(value, Cell) else ValueWriter(line, str).write(value, field)
    )


def thing_text(thing: Thing, wording: Wording) -> str:
    """All but an entry's fields. An empty line parts one paragraph or row from the next."""
    texts = [thing.text, *thing.notes]
    if isinstance(thing, Book):
        texts.append((thing.summary,))
    elif isinstance(thing, Procedure):
        texts += [step.text for step in all_steps(thing.steps) if isinstance(step, Say)]
        texts.append((", ".join(given.label for given in thing.inputs),))
    elif isinstance(thing, Table):
        texts += [(", ".join(thing.columns),), thing.otherwise, thing.plus, thing.missing]
    lines = [_source(text, wording) for text in texts if text]
    for row in thing.rows if isinstance(thing, Table) else ():
        cells = "; ".join([_source(cell.text, wording) for cell in row.cells if cell.text])
        lines += [row.heading, f"{row.label}: {cells}" if row.label else cells]
    return _unmarked("\n\n".join(filter(None, lines)))


def first_result(table: Table, wording: Wording) -> str:
    """Its first few words."""
    cells = (cell for row in table.rows for cell in row.cells if cell.text)
    words = next((_unmarked(_source(cell.text, wording)) for cell in cells), "").split()
    return " ".join(words[:4]) + "…"


def sections(chapter: Chapter, wording: Wording) -> Iterator[Section]:
    """The first has no heading. Anchors are those that the chapter's parser gives."""
    source = _UNSEEN.sub("", _source(chapter.text, wording))
    source = unmarked(source) if chapter.commonmark else source
    id_of = heading_ids(chapter.commonmark)
    heading, anchor, start = "", "", 0
    parts: list[str] = []
    trail: dict[int, str] = {}

    def section() -> Section:
        text, above = "".join(parts), tuple(trail.values())[:-1]
        stressed = " ".join(map("".join, _STRESSED.findall(text)))
        return Section(heading, anchor, html.unescape(_unmarked(text)), above, stressed)

    for found in _FENCE_OR_HEADING.finditer(source):
        if not found[2]:
            continue
        parts.append(source[start : found.start()])
        start, typed = found.end(), found[3].rstrip("# ")
        title = html.unescape(_unmarked(_ATTRIBUTES.sub("", typed))).strip("*_ ")
        own = _ATTRIBUTES.search(typed)
        id = (own and own[1]) or id_of(title)
        if len(parts) > 1 or heading or found[2] != "#":
            yield section()
            heading, anchor, parts, level = title, id, [], len(found[2])
            trail = {depth: each for depth, each in trail.items() if depth < level} | {level: title}
    parts.append(source[start:])
    yield section()


def heading_anchors(chapter: Chapter, wording: Wording) -> dict[str, str]:
    """By the slug of a heading's words. Of two that are alike, the first counts."""
    found = reversed([*sections(chapter, wording)])
    return {slug(section.heading): section.anchor for section in found if section.heading}
