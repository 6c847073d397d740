"""The cells of a chapter's tables and entries, made fit to be shown and rolled away from it.

The chapter's own page shows them as they were written. Nothing here is a mistake of the author's:
the same text builds in a chapter that has no roller.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import unquote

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
from rollbook.model.printed import PrintedTable
from rollbook.model.project import Project
from rollbook.model.things import Cell, Chapter, Thing
from rollbook.model.written import WrittenEntry
from rollbook.read.paths import page_folder
from rollbook.resolve.addresses import files_at, is_local
from rollbook.resolve.contents import formula_of, rolled, with_cells

_LINK = re.compile(r"(!?)\[([^\[\]]*)\](?:\(<?([^)>\s]*)[^)]*\)|\[[^\[\]]*\])")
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
        link = _LINK.fullmatch(piece.source)
        if not link or (not link[1] and re.match(r"[a-z]+:|//", link[3] or "")):
            return (piece,)
        address, own = link[3] or "", self.things[self.printed.chapter]
        if isinstance(own, Chapter) and is_local(address) and not link[1]:
            for path in sorted(files_at(address, own.path, not posixpath.splitext(address)[1])):
                if page := self.pages.get(page_folder(path)):
                    label, anchor = plain_words(link[2]), unquote(address.partition("#")[2])
                    return (
                        Link(label, self.printed.at, label, anchor and f"#{anchor}", key=page.key),
                    )
        return (Verbatim(link[2]),)


def _unrolled(piece: Piece) -> Text:
    formula = formula_of(piece)
    return (escape(formula.source),) if formula else (piece,)
