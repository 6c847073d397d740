"""The cells of a chapter's tables and entries, made fit to be shown and rolled away from it.

The chapter's own page shows them as they were written. Nothing here is a mistake of the author's:
the same text builds in a chapter that has no roller.
"""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

from msgspec.structs import replace

from rollbook.lang.commonmark.marks import plain_words
from rollbook.lang.markup import (
    Link,
    Passage,
    Piece,
    Text,
    Verbatim,
    escape,
    is_secret_passage,
    rewritten,
)
from rollbook.lang.references import references
from rollbook.model.printed import PrintedTable
from rollbook.model.project import Project
from rollbook.model.things import Cell, Chapter, Thing
from rollbook.model.written import WrittenEntry
from rollbook.read.paths import page_folder
from rollbook.resolve.addresses import files_at, is_local
from rollbook.resolve.contents import formula_of, rolled, with_cells

_NO_ADDRESS = re.compile(r"!?\[([^\[\]]*)\](?:\[[^\[\]]*\]|\(\))")
_TAG = re.compile(r"<(br\b)?/?[a-z]*(?:\s[^<>]*)?/?>", re.I)
_MARK = re.compile(r"\{:[^{}]*\}|\[\^[^\[\]]*\]")


def with_portable_cells(project: Project) -> Project:
    written = [t for t in project.things.values() if isinstance(t, PrintedTable | WrittenEntry)]
    if not written:
        return project
    pages = {page_folder(chapter.path): chapter for chapter in project.every(Chapter)}
    changed = {t.key: with_cells(t, _Porter(t, project.things, pages).cell) for t in written}
    return Project({**project.things, **changed})


class _Porter:
    def __init__(
        self,
        printed: PrintedTable | WrittenEntry,
        things: Mapping[str, Thing],
        pages: Mapping[str, Chapter],
    ) -> None:
        self.printed, self.things, self.pages = printed, things, pages

    def cell(self, cell: Cell) -> Cell:
        is_plain = len(cell.text) == 1 and isinstance(cell.text[0], str) and "^" not in cell.text[0]
        return cell if is_plain else replace(cell, text=rewritten(cell.text, self.piece))

    def piece(self, piece: Piece) -> Text:
        if isinstance(piece, str):
            return (_MARK.sub("", piece),)
        if isinstance(piece, Verbatim):
            return self.verbatim(piece)
        if self.printed.gm or isinstance(self.printed, WrittenEntry):
            return (piece,)
        # The odds of a public table must not rest on anything secret.
        if isinstance(piece, Link) and self.is_secret(piece.key):
            return (replace(piece, mention=True),)
        if (formula := formula_of(piece)) and any(map(self.is_secret, rolled(formula))):
            return _unrolled(piece)
        if isinstance(piece, Passage) and is_secret_passage(piece):
            return (replace(piece, body=rewritten(piece.body, _unrolled)),)
        return (piece,)

    def is_secret(self, key: str) -> bool:
        return key in self.things and self.things[key].gm

    def verbatim(self, piece: Verbatim) -> Text:
        """A link to a page becomes one of ours. Other links within the site become their words."""
        if tag := _TAG.fullmatch(piece.source):
            return ("\n",) if tag[1] else ()
        if _MARK.fullmatch(piece.source):
            return ()
        if unaddressed := _NO_ADDRESS.fullmatch(piece.source):
            return (Verbatim(unaddressed[1]),)
        found = next(iter(references(piece.source)), None)
        start = re.match(r"(!?)\[", piece.source)
        if not (found and start and found.sort == "link" and found.whole[1] == len(piece.source)):
            return (piece,)
        words, is_picture = piece.source[start.end() : found.whole[0]], bool(start[1])
        if not is_picture and re.match(r"[a-z]+:|//", found.address):
            return (piece,)
        link = None if is_picture else self.link(plain_words(words), found.address)
        return (link or Verbatim(words),)

    def link(self, label: str, address: str) -> Link | None:
        own, anchor = self.things[self.printed.chapter], unquote(address.partition("#")[2])
        if isinstance(own, Chapter) and is_local(address):
            for path in sorted(files_at(address, own.path, not posixpath.splitext(address)[1])):
                if page := self.pages.get(page_folder(path)):
                    return Link(
                        label, self.printed.at, label, anchor and f"#{anchor}", key=page.key
                    )
        return None


def _unrolled(piece: Piece) -> Text:
    formula = formula_of(piece)
    return (escape(formula.source),) if formula else (piece,)
