"""A thing that has a page to itself, or a heading in one."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from rollbook.lang.commonmark.anchors import heading_ids
from rollbook.lang.markdown import parser
from rollbook.lang.markup import Piece, Text
from rollbook.lang.names import slug
from rollbook.model.things import Chapter
from rollbook.problems import Place
from rollbook.read.field_types import Plain
from rollbook.read.notes.flat import Flat
from rollbook.read.notes.labels import Labelled, common_labels, labelled_lines
from rollbook.read.notes.note import Note, front_matter, of_the_thing, parted


class _Heading(NamedTuple):
    level: int
    title: str
    anchor: str
    start: int
    end: int


class Part(Struct, frozen=True):
    """The stretch of a page that is about one thing."""

    chapter: Chapter
    flat: Flat
    span: range
    heading: str
    anchor: str
    own: dict[str, Plain]
    lines: Sequence[Labelled]


def whole(chapter: Chapter) -> Part:
    flat = Flat(chapter.text)
    span = range(_title_end(flat), len(flat.source))
    return Part(chapter, flat, span, "", "", front_matter(chapter), labelled_lines(flat, span))


def below_title(text: Text, piece: Piece) -> Text:
    flat = Flat(text)
    at = _title_end(flat)
    return (*flat.cut(0, at), "\n", piece, "\n\n", *flat.cut(at, len(flat.source)))


def _title_end(flat: Flat) -> int:
    return top.end() if (top := re.match(r"\s*#+ .*\n", flat.source)) else 0


def by_heading(chapter: Chapter, level: int | None) -> Iterator[Part]:
    flat = Flat(chapter.text)
    headings = [*_headings(flat, chapter), _Heading(0, "", "", len(flat.source), len(flat.source))]
    chosen = {h for h in headings if h.level == level} if level else _evident(flat, headings)
    for at, heading in enumerate(headings):
        if heading in chosen and slug(heading.title):
            later = (headings[index] for index in range(at + 1, len(headings)))
            after = next(each for each in later if each.level <= heading.level or each in chosen)
            span = range(heading.end, after.start)
            yield Part(
                chapter, flat, span, heading.title, heading.anchor, {}, labelled_lines(flat, span)
            )


def _evident(flat: Flat, headings: Sequence[_Heading]) -> set[_Heading]:
    """Those with values right below them, or else the level at which most titles are unique."""
    titles = Counter(heading.title for heading in headings)
    levels = Counter(h.level for h in headings[:-1] if titles[h.title] == 1)
    level = max(levels, key=lambda level: (levels[level], level > 1, -level), default=-1)
    below = {h: labelled_lines(flat, range(h.end, after.start)) for h, after in pairwise(headings)}
    labels = common_labels(list(below.values()))
    valued = {
        heading
        for heading, lines in below.items()
        if titles[heading.title] == 1
        and len(labels.intersection(slug(key) for line in lines for key in line.values)) > 1
    }
    is_mixed = len({heading.level for heading in valued}) > 1
    return valued if is_mixed else {heading for heading in headings if heading.level == level}


def _headings(flat: Flat, chapter: Chapter) -> Iterator[_Heading]:
    id_of = heading_ids(chapter.commonmark)
    tokens = parser().parse(flat.source)
    for token in tokens:
        if token.type == "heading_open" and token.map:
            start, end = (flat.line_start(line) for line in token.map)
            title = flat.words(start, flat.line_start(token.map[0] + 1))
            own = re.search(r"\{:? *#([^\s{}]+)", title)
            title = re.sub(r"^\s*#+|\s+#+\s*$|\{[:#][^{}]*\}|\^[\w-]+\s*$", "", title).strip()
            anchor = own[1] if own else id_of(title)
            if token.level == 0:
                yield _Heading(int(token.tag[1]), title, anchor, start, end)


def notes_of(parts: Sequence[Part], declared: set[str]) -> list[Note]:
    """Where most have values, one with none is an introduction or an index, and no entry."""
    labels = declared or common_labels([part.lines for part in parts])
    notes = [_note(part, labels, declared) for part in parts]
    valued = [note for note in notes if note.values.keys() - {"tags"}]
    return valued if len(valued) > 0.9 * len(notes) else notes


def _note(part: Part, labels: set[str], declared: set[str]) -> Note:
    chapter, values, taken = part.chapter, parted(of_the_thing(part.own), declared), []
    known, written = set(map(slug, values)), set()
    for line in part.lines:
        ids = {slug(label) for label in line.values}
        if (ids & labels) - known:
            values |= {k: v for k, v in line.values.items() if slug(k) in labels - known}
            written |= (ids & labels) - known
            known |= written
            taken += [line.span] * (ids <= labels)
    stem = posixpath.splitext(posixpath.basename(chapter.path))[0]
    named = part.own.get("name")
    name = part.heading or (named if isinstance(named, str) else "") or chapter.name
    return Note(
        name=name,
        id=slug(name if part.heading or stem.lower() == "index" else stem),
        at=Place(chapter.at.source, 0).at(f"# {part.heading}").found()
        if part.heading
        else chapter.at,
        chapter=chapter,
        values=values,
        text=part.flat.without(part.span, taken),
        aliases=tuple(a for a in chapter.aliases if not part.heading and slug(a) != slug(name)),
        gm=chapter.gm,
        anchor=part.anchor,
        written=frozenset(written),
    )
