"""The pages that links lead to, and the warning for a link that leads nowhere."""

import posixpath
import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from rollbook.lang.commonmark.anchors import Anchor, find
from rollbook.lang.markdown import slot, source_of
from rollbook.lang.markup import Passage, Piece, Text, Verbatim
from rollbook.lang.names import slug
from rollbook.model.things import Chapter, Table, Thing
from rollbook.problems import Mistake, Place, Problems, suggest
from rollbook.resolve.foreign.targets import Targets
from rollbook.resolve.index import Index
from rollbook.resolve.sources import words_of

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


@dataclass
class Findings:
    """What is learnt while one text's links are followed."""

    problems: Problems = field(default_factory=Problems)
    # The chapters into which it has looked.
    consulted: set[Chapter] = field(default_factory=set)
    _seen: Counter[tuple[str, str]] = field(default_factory=Counter)

    def place(self, typed: str, at: Place) -> Place:
        """Where this stands in its file. Asked again, it gives the next such place."""
        source, key = at.source, (at.source.path, typed)
        start = source.line_starts[at.line]
        whole = re.compile(rf"(?<![\w/.#-]){re.escape(typed)}(?![\w/#-]|\.\w)")
        starts = [found.start() for found in whole.finditer(source.text, start)]
        self._seen[key] += 1
        if not starts:
            return at.at(typed.lstrip("/"))
        line = source.text.count("\n", 0, position := starts[min(self._seen[key], len(starts)) - 1])
        return Place(source, line, position - source.line_starts[line], len(typed))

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
