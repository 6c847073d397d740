"""Lowers other tools' chapters, with their tables and entries, before names are resolved."""

from collections.abc import Collection, Hashable
from functools import partial

from msgspec.structs import replace

from rollbook.model.things import BOOK, Cell, Chapter, Entry, Thing, identities
from rollbook.problems import Problems
from rollbook.resolve.contents import with_cells
from rollbook.resolve.foreign.lowering import Lowering
from rollbook.resolve.foreign.pages import Findings, Pages
from rollbook.sharing import shared_out


class ForeignLinks:
    """On a later call it redoes only what a changed page touches."""

    def __init__(self) -> None:
        self._names: list[Hashable] = []
        self._kept: dict[Thing, tuple[Thing, Findings]] = {}

    def follow(self, read: list[Thing], files: Collection[str], problems: Problems) -> list[Thing]:
        chapters = {t.at.source: t for t in read if isinstance(t, Chapter) and t.commonmark}
        if not chapters:
            return read
        names, present = [*files, *map(_names, read)], set(read)
        kept = self._kept if names == self._names else {}
        written = {t: page for t in read if (page := chapters.get(t.at.source))}
        self._names = names
        self._kept = {t: kept[t] for t in written if t in kept and kept[t][1].consulted <= present}
        due, pages = [thing for thing in written if thing not in self._kept], Pages(read, files)
        jobs = [partial(_lowered, thing, written[thing], pages) for thing in due]
        sizes = [len(thing.at.source.text) * (thing is written[thing]) for thing in due]
        self._kept.update(zip(due, shared_out(jobs, sizes, identities(read)), strict=True))
        problems += [problem for thing in written for problem in self._kept[thing][1].problems]
        return [self._kept[thing][0] if thing in self._kept else thing for thing in read]


def _names(thing: Thing) -> Hashable:
    addresses = (thing.permalink, thing.moved_from) if isinstance(thing, Chapter) else ()
    return thing if thing.kind == BOOK else (thing.key, thing.name, thing.aliases, addresses)


def _lowered(thing: Thing, page: Chapter, pages: Pages) -> tuple[Thing, Findings]:
    log = Findings()
    if thing is page:
        return replace(page, text=Lowering(pages, page, page.at, log).text(page.text)), log
    # What follows also stands in the chapter's text, where its faults are reported.
    lowering = Lowering(pages, page, thing.at, Findings(consulted=log.consulted))

    def cell(typed: Cell) -> Cell:
        is_plain = all(isinstance(piece, str) for piece in typed.text)
        return typed if is_plain else replace(typed, text=lowering.text(typed.text, in_cell=True))

    if isinstance(thing, Entry):
        thing = replace(thing, text=lowering.text(thing.text))
    return with_cells(thing, cell), log
