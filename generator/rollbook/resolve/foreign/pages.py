"""The pages that links lead to, and the warning for a link that leads nowhere."""

import posixpath
import re
from bisect import bisect_right
from collections.abc import Collection
from contextlib import suppress
from weakref import WeakKeyDictionary

from msgspec import Struct, field

from rollbook.lang.commonmark.anchors import Anchor, find
from rollbook.lang.markdown import slot, source_of
from rollbook.lang.markup import Passage, Piece, Text, Verbatim
from rollbook.lang.names import slug
from rollbook.model.things import Chapter, Table, Thing
from rollbook.problems import Mistake, Place, Problems, suggest
from rollbook.resolve.foreign.targets import Targets
from rollbook.resolve.index import Index
from rollbook.resolve.sources import words_of

_OF_ADDRESS = re.compile(r"[\w/#-]|\.[\w/]")
_anchors: WeakKeyDictionary[Chapter, list[Anchor]] = WeakKeyDictionary()


class Pages:
    def __init__(self, things: list[Thing], files: Collection[str]) -> None:
        self.index, self.targets = Index(things), Targets(things, files)
        tables = (thing for thing in things if isinstance(thing, Table))
        self._tables = {(t.at.source, name.lower()): t for t in tables for name in t.aliases}

    def named(self, name: str, page: Chapter) -> Thing | str | None:
        """A note, or another file by its path. Failing those, what the name means to Rollbook."""
        if path := self.targets.named(name, page) if name else page.path:
            return self.targets.chapters.get(path, path)
        with suppress(Mistake):
            return self.index.get(name, page.book)
        return None

    def table_at(self, note: Chapter, block: str) -> Table | None:
        name = f"{posixpath.splitext(posixpath.basename(note.path))[0]}#^{block}"
        return self._tables.get((note.at.source, name.lower()))


class Findings(Struct):
    """What is learnt while one text's links are followed."""

    problems: Problems = field(default_factory=Problems)
    # The chapters into which it has looked.
    consulted: set[Chapter] = field(default_factory=set)
    # How far each snippet has been found in its file.
    _reached: dict[str, int] = field(default_factory=dict)

    def place(self, typed: str, at: Place) -> Place:
        """Where this stands in its file. Asked again, it gives the next such place."""
        text, starts = at.source.text, at.source.line_starts
        position = text.find(typed, self._reached.get(typed, starts[at.line]))
        # A link in brackets or a code cannot be a part of a longer one.
        while (
            position > 0
            and typed[-1] not in "]`"
            and (
                _OF_ADDRESS.match(text, position - 1)
                or _OF_ADDRESS.match(text, position + len(typed))
            )
        ):
            position = text.find(typed, position + 1)
        if position < 0:
            return at.at(typed.lstrip("/"))
        self._reached[typed], line = position + 1, bisect_right(starts, position) - 1
        return Place(at.source, line, position - starts[line], len(typed))

    def dead(self, message: str, typed: str, at: Place, hint: str = "") -> None:
        self.problems.warning("dead-link", message, self.place(typed, at), hint)

    def fragment(self, anchor: str, target: Chapter, typed: str, at: Place) -> str:
        """The id on that page which the anchor means, or nothing."""
        self.consulted.add(target)
        if target not in _anchors:
            _anchors[target] = _anchors_of(target.text)
        known = _anchors[target]
        if (id := find(anchor, known)) is None and anchor.lower() not in ("top", "/"):
            message = f'"{target.name}" has no heading "{anchor}"'
            self.dead(message, typed, at, suggest(slug(anchor), (each.id for each in known)))
        return id or ""


def _anchors_of(text: Text) -> list[Anchor]:
    from rollbook.lang.commonmark.parser import anchors_in

    slots: list[Piece] = []

    def markdown(piece: Piece) -> str:
        if isinstance(piece, str | Verbatim):
            return source_of(piece)
        if isinstance(piece, Passage):
            body = "".join(map(markdown, piece.body))
            return "" if piece.inline else f"\n\n{body}\n\n"
        slots.append(piece)
        return slot(len(slots) - 1) if words_of(piece) else ""

    return anchors_in("".join(map(markdown, text)), lambda number: words_of(slots[number]))
