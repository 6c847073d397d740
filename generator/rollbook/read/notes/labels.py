"""Values that a page gives in its own words: `**Range:** 30 ft`, `hp:: 3`, a table of one row."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.lang.names import slug
from rollbook.read.notes.flat import Flat

_BOLD = r"(?<!\*)\*\*([^\W\d_][^*\n.\ufffc]{0,30}?):?\*\*(?!\*):?"
_LINE = re.compile(
    r"""^(?:[-*+][ ]+)?(?:(?=\*\*[^*])(?P<bold>.+)
        | (?P<key>[^\W\d][\w -]{0,30})::[ ]+(?P<value>.+))\n?
    | (?<!\|\n)^(?P<head>\|.+\|)[ ]*\n[-:| ]+\n(?P<row>\|.+\|)[ ]*(?:\n(?!\|)|\Z)""",
    re.M | re.X,
)
_LONGEST_VALUE = 300


class Labelled(NamedTuple):
    values: dict[str, str]
    span: range


def labelled_lines(flat: Flat, within: range) -> list[Labelled]:
    lines = (
        Labelled(_values(flat, found), range(*found.span()))
        for found in _LINE.finditer(flat.source, within.start, within.stop)
        if flat.is_plain(*found.span())
    )
    return [line for line in lines if line.values]


def common_labels(things: Sequence[Sequence[Labelled]]) -> set[str]:
    """A label that few things have is part of their text, such as the name of an attack."""
    counts = Counter(
        id for lines in things for id in {slug(label) for line in lines for label in line.values}
    )
    return {id for id, count in counts.items() if count >= max(2, len(things) / 10)}


def _values(flat: Flat, found: re.Match[str]) -> dict[str, str]:
    if found["key"]:
        pairs = [(found["key"], flat.words(*found.span("value")))]
    elif found["bold"]:
        marks = list(re.compile(_BOLD).finditer(flat.source, *found.span("bold")))
        # Bold words in the middle of a value are no label.
        marks = [m for m in marks if m.start() == found.start("bold") or _follows_value(m)]
        ends = [*(mark.start() for mark in marks[1:]), found.end("bold")]
        pairs = [(m[1], flat.words(m.end(), end)) for m, end in zip(marks, ends, strict=False)]
    else:
        head, row = (_cells(flat, found, name) for name in ("head", "row"))
        pairs = list(zip(head, row, strict=False))
    cleaned = ((label.strip(), value.strip(" ,;|\\")) for label, value in pairs)
    return {k: value for k, value in cleaned if slug(k) and 0 < len(value) <= _LONGEST_VALUE}


def _follows_value(mark: re.Match[str]) -> bool:
    return ":" in mark[0] or mark.string[: mark.start()][-3:].rstrip().endswith((",", ";", "|"))


def _cells(flat: Flat, found: re.Match[str], name: str) -> list[str]:
    cells = re.compile(r"(?<=\|)[^|]*(?=\|)").finditer(flat.source, *found.span(name))
    return [flat.words(*cell.span()) for cell in cells]
