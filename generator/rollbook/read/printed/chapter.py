"""Finds the roll tables of one chapter."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rollbook.grids import reader
from rollbook.grids.cells import Block
from rollbook.grids.markdown import Page, Printed
from rollbook.grids.table import Fault, Notes, Table, UnclearDice
from rollbook.lang.markup import Passage, Piece, Text
from rollbook.model.things import Book, Chapter
from rollbook.problems import Place, Problems
from rollbook.read.printed.glance import may_hold_tables
from rollbook.read.printed.marking import Marker
from rollbook.read.printed.stretch import Stretch


class Found(Struct, frozen=True, eq=False):
    """A table, and where it is printed."""

    table: Table
    block: Block
    printed: Printed
    stretch: Stretch
    is_secret: bool


class Survey:
    def __init__(self, chapter: Chapter, book: Book, pointed_at: Collection[str]) -> None:
        """`pointed_at` are the block ids that a `dice:` code rolls on."""
        self.chapter, self.book, self.pointed_at = chapter, book, pointed_at
        self.found: list[Found] = []
        self.problems = Problems()
        self._line = 0
        skim = None if pointed_at else may_hold_tables
        page = Page(str, chapter.at.source.lines, str, Notes(), skim)
        # The chapter's text: stretches, and the passages between them with their own.
        self._parts = list(self._read(chapter.text, page, chapter.gm))

    def at(self, place: str) -> Place:
        source, line = self.chapter.at.source, int(place)
        return Place(source, line, 0, len(source.lines[line]))

    def _read(self, text: Text, page: Page, is_secret: bool) -> Iterator["_Part"]:
        for is_passage, pieces in groupby(text, _is_block_passage):
            if not is_passage:
                yield self._stretch(Stretch(list(pieces), self.book.notation), page, is_secret)
            for passage in (piece for piece in pieces if isinstance(piece, Passage)):
                # A secret heading must name nothing that comes after its passage.
                inner = self._read(passage.body, replace(page), is_secret or passage.kind == "gm")
                yield passage, list(inner)

    def _stretch(self, stretch: Stretch, page: Page, is_secret: bool) -> Stretch:
        numbers = list(stretch.numbers(page.typed, self._line))
        self._line, page.plain = numbers[-1], stretch.plain
        # A table may go on in a later one, so none is read before all are found.
        for printed in list(page.read(stretch.lines, numbers)):
            if printed.fault:
                self._warn(printed.fault)
            for block in printed.blocks:
                if printed.block_id.lower() in self.pointed_at:
                    block.context = replace(block.context, is_rolled=True)
                try:
                    if table := reader.evident(block):
                        self.found.append(Found(table, block, printed, stretch, is_secret))
                except Fault as fault:
                    self._warn(fault)
        return stretch

    def _warn(self, fault: Fault) -> None:
        hint = f"{fault.hint or 'mend it'}, or put <!-- roll: no --> above the table"
        if isinstance(fault, UnclearDice):
            hint = "state the dice above the table, as in <!-- roll: 2d6 -->"
        message, at = f"this table gets no roller: {fault.message}", self.at(fault.place)
        self.problems.warning("no-roller", message, at, hint, self.chapter.commonmark)

    def marked(self, keys: Mapping[Found, str]) -> Text:
        """The chapter's text, with the rollers of these keys."""
        markers: dict[Stretch, Marker] = {}
        for _, group in groupby(self.found, lambda found: found.printed):
            tables = list(group)
            stretch = tables[0].stretch
            marker = markers.get(stretch) or markers.setdefault(stretch, Marker(stretch))
            marker.mark(tables[0].printed, [(t.block, t.table, keys[t]) for t in tables])

        def pieces(parts: list[_Part]) -> Iterator[Piece]:
            for part in parts:
                if isinstance(part, Stretch):
                    yield from markers[part].text() if part in markers else part.original
                else:
                    yield replace(part[0], body=tuple(pieces(part[1])))

        return tuple(pieces(self._parts))


_Part = Stretch | tuple[Passage, list["_Part"]]


def _is_block_passage(piece: Piece) -> bool:
    return isinstance(piece, Passage) and not piece.inline
