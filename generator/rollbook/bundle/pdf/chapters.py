"""Gives each division its title, and starts pages where a reader expects one."""

from collections.abc import Iterator, Mapping, Sequence

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf.block import Block
from rollbook.bundle.pdf.blocks import Blocks
from rollbook.bundle.pdf.code import call, content
from rollbook.bundle.pdf.divisions import Division
from rollbook.bundle.pdf.flow import flowed
from rollbook.bundle.pdf.job import Job
from rollbook.model.things import Book

# In pages. Divisions that are shorter than this on average run on in the columns.
_SHORTEST_CHAPTER = 1.2
# A chapter shorter than this shares its page with the next.
_SHARED_PAGE = 0.42
# With more divisions than this under one, the index is the better way to them.
_MOST_LISTED = 40
_TITLE_LINES = 7


class Chapters:
    def __init__(self, job: Job, trees: Mapping[Division, LexborNode]) -> None:
        self.job, self.trees, self.metrics = job, trees, job.metrics
        self._page = self.metrics.height * self.metrics.columns
        self._letters = {division: len(tree.text()) for division, tree in trees.items()}

    def markup(self, divisions: Sequence[Division]) -> str:
        runs: list[list[Block]] = [[]]
        for starts_page, blocks in self._parts(divisions, 1, 0, "", True):
            filled = sum(b.height * (self.metrics.columns if b.wide else 1) for b in runs[-1])
            if starts_page == "always" or (starts_page and filled > _SHARED_PAGE * self._page):
                runs.append([])
            runs[-1] += blocks
        return "\n#pagebreak(weak: true)\n".join(flowed(run, self.metrics) for run in runs if run)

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
    ) -> Iterator[tuple[str, list[Block]]]:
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
            path, tree = division.page.path, self.trees[division]
            converter = Blocks(self.job, path, tree, level, sections, smaller=bool(depth))
            title = content(converter.inline.text(division.title))
            label = self.job.targets.at(division)
            converter.inline.near.update([label] if label else [])
            marks = content(f"#metadata(none){label}" if label else "")
            named = {"level": level, "listed": listed and depth < 2, "marks": marks}
            if depth:
                code = call("head", "page" if division.below else "entry", title, **named)
            else:
                over = content(converter.inline.text(above)) if above else None
                code = call("chapter", title, over=over, **named)
            height = self.metrics.size * (3 if depth else _TITLE_LINES)
            heading = Block(code, height, wide=not depth, sticky=bool(depth), is_heading=True)
            yield "" if depth else "unless short", [heading, *converter.all()]
            yield from self._parts(division.below, level + 1, depth, division.title, listed)

    def _volume(self, division: Division) -> Block:
        book, printable = division.page.thing, self.job.fonts.printable
        assert isinstance(book, Book)
        title, summary = (printable(each, division.page.path) for each in (book.name, book.summary))
        marks = content(f"#metadata(none){self.job.targets.at(division)}")
        picture = self.job.pictures.cover(book)
        code = call("volume", title, summary, picture and picture.file, marks=marks)
        return Block(code, self.metrics.height, wide=True, is_heading=True)
