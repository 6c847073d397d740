"""Gives each division its title, and starts pages where a reader expects one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf.block import Block
from rollbook.bundle.pdf.blocks import Blocks
from rollbook.bundle.pdf.code import Code, call, content, string
from rollbook.bundle.pdf.divisions import Division
from rollbook.bundle.pdf.flow import flowed
from rollbook.bundle.pdf.job import Job
from rollbook.bundle.pdf.press import NEW_PAGE, Pages
from rollbook.model.things import Book

# In pages. Divisions that are shorter than this on average run on in the columns.
_SHORTEST_CHAPTER = 0.5
# A chapter shorter than this shares its page with the next.
_SHARED_PAGE = 0.5
# With more divisions than this under one, the index is the better way to them.
_MOST_LISTED = 40
_TITLE_LINES = 7
_ROOM_FOR_A_START = "#new-page-or-room(share: 0.3)"
# The share of a page that the end of the last chapter is likely to have taken.
_TAIL = 0.15


class Chapters:
    def __init__(self, job: Job, trees: Mapping[Division, LexborNode]) -> None:
        self.job, self.trees, self.metrics = job, trees, job.metrics
        self._page = self.metrics.height * self.metrics.columns
        self._letters = {division: len(tree.text()) for division, tree in trees.items()}

    def runs(self, divisions: Sequence[Division]) -> list[Pages]:
        """A chapter starts on a new page, unless the last has left most of its page empty."""
        runs: list[tuple[str, list[Block]]] = []
        for new_page, blocks in self._parts(divisions, 1, 0, "", True):
            is_full = not runs or self._filled(runs[-1][1]) > _SHARED_PAGE
            if new_page == "always" or (new_page == "unless shared" and is_full):
                is_sure = new_page == "always" or not runs or self._filled(runs[-1][1]) < 0.8
                runs.append((NEW_PAGE if is_sure else "#new-page-or-room()", []))
            elif new_page == "unless shared":
                blocks[0] = blocks[0]._replace(code=f"{_ROOM_FOR_A_START}\n{blocks[0].code}")
            runs[-1][1].extend(blocks)
        return [
            Pages(
                f"{start}\n{flowed(run, self.metrics, 0 if start == NEW_PAGE else _TAIL, number)}",
                round(self._filled(run) + 0.4),
            )
            for number, (start, run) in enumerate(runs)
            if run
        ]

    def _filled(self, blocks: list[Block]) -> float:
        return sum(b.height * (self.metrics.columns if b.wide else 1) for b in blocks) / self._page

    def _pages(self, division: Division) -> float:
        """A rough guess, for which its blocks need not be made."""
        letters = sum(self._letters[each] for each in division.walk())
        return (
            letters
            * 0.7
            * self.metrics.size**2
            * self.metrics.leading
            / self.metrics.column
            / self._page
        )

    def _parts(
        self, divisions: Sequence[Division], level: int, depth: int, above: str, listed: bool
    ) -> Iterator[tuple[Literal["always", "unless shared", "never"], list[Block]]]:
        """`depth` counts the divisions above these that run on."""
        mean = sum(map(self._pages, divisions)) / max(len(divisions), 1)
        depth += bool(depth or (above and mean < _SHORTEST_CHAPTER))
        listed = listed and (level == 1 or len(divisions) <= _MOST_LISTED)
        for division in divisions:
            if division.sort == "book":
                yield "always", [self._volume(division)]
                yield "always", []
                yield from self._parts(division.below, level + 1, 0, "", listed)
                continue
            sections = listed and not depth and not above and not division.below
            sections = sections and division.sort == "chapter"
            path, tree = division.page.path, self.trees[division]
            converter = Blocks(self.job, path, tree, level, sections, smaller=bool(depth))
            title = content(converter.inline.text(division.title))
            target = self.job.targets.at(division)
            converter.inline.near.update([target] if target else [])
            named = {"level": level, "listed": listed and depth < 2, "marks": self._marks(division)}
            blocks = converter.all()
            if depth:
                code = call("head", "page" if division.below else "entry", title, **named)
                heading = Block(code, 3 * self.metrics.size, sticky=True, title=title)
                yield "never", [heading, *blocks]
            else:
                over = content(converter.inline.text(above)) if above else None
                is_part = bool(division.below) and not above
                code = call("chapter", title, over=over, part=is_part, **named)
                heading = Block(code, _TITLE_LINES * self.metrics.size, wide=True, title=title)
                yield "always" if is_part else "unless shared", [heading, *blocks]
            yield from self._parts(division.below, level + 1, depth, division.title, listed)

    def _marks(self, division: Division) -> Code:
        target = self.job.targets.at(division)
        return content(call("spot", target) if target else "")

    def _volume(self, division: Division) -> Block:
        book, printable = division.page.thing, self.job.fonts.printable
        assert isinstance(book, Book)
        title, summary = (printable(each, division.page.path) for each in (book.name, book.summary))
        picture = self.job.pictures.cover(book)
        code = call("volume", title, summary, picture and picture.file, marks=self._marks(division))
        return Block(code, self.metrics.height, wide=True, title=string(title))
