"""The way from one edition of a site to its PDF."""

import gc
import re
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from string import printable
from typing import NamedTuple

from selectolax.lexbor import LexborNode

from rollbook.bundle.pdf import divisions
from rollbook.bundle.pdf.block import code_of
from rollbook.bundle.pdf.blocks import Blocks
from rollbook.bundle.pdf.chapters import Chapters
from rollbook.bundle.pdf.code import call, content
from rollbook.bundle.pdf.divisions import Division
from rollbook.bundle.pdf.fonts import Fonts
from rollbook.bundle.pdf.format import SIZES, Format
from rollbook.bundle.pdf.index import index
from rollbook.bundle.pdf.job import Job
from rollbook.bundle.pdf.look import look_of
from rollbook.bundle.pdf.pictures import Pictures
from rollbook.bundle.pdf.press import Pages, Press
from rollbook.bundle.pdf.source import Source
from rollbook.bundle.pdf.targets import Targets
from rollbook.bundle.pdf.trees import tree_of
from rollbook.model.things import Book
from rollbook.problems import Refusal
from rollbook.render.own_output import MAKERS

_WORDS = ("pdf-contents", "pdf-index", "pdf-page", "pdf-gm-edition", "credits", "screen")
# The screen's type shrinks by these steps until all of it fits.
_SCREEN_SCALES, _SHEETS = (1.0, 0.92, 0.84, 0.77, 0.7), 2


class Typeset(NamedTuple):
    pdf: bytes
    warnings: list[str]

    @property
    def pages(self) -> int:
        return int(re.findall(rb"<xmpTPg:NPages>(\d+)", self.pdf)[-1])


def typeset(source: Source, format: Format, now: Callable[[str], None]) -> Typeset:
    """`now` is told of each stage."""
    with tempfile.TemporaryDirectory(prefix="rollbook-") as folder:
        now("Writing the chapters")
        setter = _Setter(source, format, Path(folder))
        return setter.screen() if format.gm_screen else setter.book(now)


class _Setter:
    def __init__(self, source: Source, format: Format, folder: Path) -> None:
        self.source, self.site, self.format = source, source.site, format
        self._warnings: dict[str, None] = {}
        self.press = Press(folder, self.site.settings.root, self.warn)
        self.pictures = Pictures(source, folder, format.medium, self.warn)
        self.look = look_of(source)
        self.books = divisions.books_of(self.site, source.book)
        # The book that the cover is for, if it is for one.
        self.main = self.books[0] if source.book or len(self.books) == 1 else None
        self.title = self.main.name if self.main else self.site.settings.name

    def warn(self, message: str) -> None:
        self._warnings[message] = None

    def book(self, now: Callable[[str], None]) -> Typeset:
        runs, targets = self._runs()
        # The trees are as large as the book, and Typst needs the room.
        gc.collect()
        now(f"Setting about {sum(run.length for run in runs)} pages")
        return Typeset(self.press.pdf(runs, targets), list(self._warnings))

    def _runs(self) -> tuple[list[Pages], int]:
        parts = divisions.divisions(self.site, self.source.book)
        credits = Division("", self.site.outline.home, self._credits())
        trees = self._trees([*(each for part in parts for each in part.walk()), credits])
        credited = trees.pop(credits)
        parts = [part for part in parts if part.below or _shows_anything(trees[part])]
        trees = {each: trees[each] for part in parts for each in part.walk()}
        job = self._job(trees, credited)
        cover = self.pictures.cover(self.main) if self.main else None
        summary = job.fonts.printable(self.main.summary if self.main else "", "the cover")
        notices = Blocks(job, credits.page.path, credited, 1, listed=False).all()
        front = [
            "#show: book",
            call("cover", summary, cover and cover.file),
            call("credits", content(code_of(notices)) if notices else None),
            "#contents()",
        ]
        chapters = Chapters(job, trees).runs(parts)
        runs = [Pages("\n".join(front), 3), *chapters, Pages(index(job, parts), 1)]
        return runs, len(job.targets)

    def screen(self) -> Typeset:
        for with_steps, with_tables in ((True, True), (True, False), (False, False)):
            parts = divisions.screen(self.site, self.source.book, with_steps, with_tables)
            if not parts:
                raise Refusal("there is nothing for the screen: list it under `screen` in book.yml")
            for scale in _SCREEN_SCALES:
                job = self._job(trees := self._trees(parts), scale=scale)
                blocks = [
                    block
                    for part, tree in trees.items()
                    for block in Blocks(job, part.page.path, tree, 0, listed=False).all()
                ]
                sheets = Pages("#show: book\n" + call("screen", content(code_of(blocks))), _SHEETS)
                made = Typeset(self.press.pdf([sheets], len(job.targets)), [])
                if made.pages <= _SHEETS:
                    if not with_steps:
                        self.warn("the procedures' steps do not fit the screen, and are left out")
                    return Typeset(made.pdf, list(self._warnings))
        raise Refusal(f"the screen does not fit {_SHEETS} sheets: list less under `screen`")

    def _credits(self) -> str:
        writer = self.site.writer(self.site.outline.home)
        credited: list[Book] = [book for book in self.books if book.credits]
        return f"{writer.part('credits', credited)}<p>{self.source.copyright}</p>"

    def _trees(self, parts: list[Division]) -> dict[Division, LexborNode]:
        self.source.check((part.page.path, part.html.encode()) for part in parts)
        return {part: tree_of(part) for part in parts}

    def _job(
        self, trees: Mapping[Division, LexborNode], *more: LexborNode, scale: float = 1
    ) -> Job:
        site, settings = self.site, self.site.settings
        texts = [self.title, self.source.author, printable, *map(site.words.__getitem__, _WORDS)]
        texts += (tree.text() for tree in (*trees.values(), *more))
        texts += (part.title for part in trees)
        texts += (book.summary for book in self.books)
        for thing in site.project.things.values():
            texts += (thing.name, thing.name.upper(), thing.source, *thing.aliases)
        for tree in trees.values():
            texts += (node.attributes["alt"] or "" for node in tree.css("[alt]"))
        chars = set().union(*texts)
        fonts = Fonts(self.look, self.press.fonts, chars, self.warn)
        language, _, region = settings.language.replace("_", "-").partition("-")
        setup = {
            "title": fonts.printable(self.title, "the cover"),
            "author": fonts.printable(self.source.author, "the cover"),
            "maker": MAKERS[settings.edition],
            "edition": settings.edition,
            "language": language if re.fullmatch("[a-z]{2,3}", language) else "en",
            "region": region if re.fullmatch("[A-Z]{2}", region) else None,
            "size": self.format.size,
            "columns": self.format.columns or SIZES[self.format.size],
            "medium": self.format.medium,
            "screen": self.format.gm_screen,
            "scale": scale,
            "words": {key: fonts.printable(site.words[key], "words.yml") for key in _WORDS},
            "colours": self.look.colours,
            "fonts": fonts.stacks,
            "capitals": self.look.capitals,
            "italic": fonts.has_italic,
            "bold": fonts.has_bold,
        }
        self.press.set_up(setup, fonts)
        metrics = self.press.metrics(char for char in chars if char.isprintable())
        return Job(
            site,
            Targets(site, trees),
            fonts,
            self.pictures,
            metrics,
            self.warn,
            self.format.medium == "paper",
        )


def _shows_anything(tree: LexborNode) -> bool:
    return bool(tree.text().strip() or tree.css_first("img, svg, iframe, video, audio"))
