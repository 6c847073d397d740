"""Finds the files of `content/` and of the books' own folders, and reads the pages among them."""

import posixpath
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.notation import Notation
from rollbook.model.things import Book, Chapter, Thing
from rollbook.problems import Problems, Source
from rollbook.read.chapters import read_chapter
from rollbook.read.files import Files, Reading, files_under
from rollbook.read.folders.listing import files_of
from rollbook.read.folders.tool import Tool
from rollbook.read.front_matter import folder_marks
from rollbook.read.locales import Locales
from rollbook.read.paths import is_markdown, is_named_secret, is_secret, page_folder
from rollbook.read.things import Placement

# Front matter for all the pages below its folder, as in Material's `meta` plugin.
_FOLDER_MATTER = ".meta.yml"


class Pages(Struct, dict=True):
    files: Files
    books: Mapping[str, Book]
    # By the id of each book that has a folder of its own.
    tools: Mapping[str, Tool]
    # For the pages of no book.
    notation: Notation
    problems: Problems
    # Each file by its path among the site's sources.
    paths: dict[str, Path] = field(default_factory=dict)

    def read(self, content: Path, locales: Locales | None, language: str) -> list[Chapter]:
        top = len(content.parts)
        self.paths = {"/".join(file.parts[top:]): file for file in files_under(content)}
        self._content, self._marks = content, cache(self._marks_up)
        self._secret = self._choose(locales, language) if locales else set()
        chapters = self._own(self.paths, self.problems)
        for id, tool in self.tools.items():
            chapters += self._folder(self.books[id], tool) if id in self.books else ()
        return _distinct(_apart(chapters, self.tools, self.problems))

    def _choose(self, locales: Locales, language: str) -> set[str]:
        """Keeps one language's files. Gives the pages that are secret in the default language."""
        every, self._secret = self.paths, set[str]()
        chosen, self.paths = (locales.files_in(each, every) for each in (language, locales.default))
        translated = (p for p, file in self.paths.items() if chosen.get(p, file) != file)
        secret = {chapter.path for chapter in self._own(translated, Problems()) if chapter.gm}
        self.paths = chosen
        return secret

    def _own(self, paths: Iterable[str], problems: Problems) -> list[Chapter]:
        pages = filter(is_markdown, paths)
        readings = [self._reading(path, self.books.get(path.partition("/")[0])) for path in pages]
        return _chapters(self.files.things(readings, problems))

    def _folder(self, book: Book, tool: Tool) -> Iterator[Chapter]:
        """What its own tool could not have shown either is left out, with a warning."""
        readings = {}
        for path, file in files_of(tool, self.files.root).items():
            if (first := self.paths.setdefault(path, file)) is not file:
                message = f"{self.files.name(first)} takes the place of this file"
                hint = "rename one of them to keep both"
                self.problems.warning("bad-file", message, self.files.place(file), hint)
            elif is_markdown(path):
                readings[path] = self._reading(path, book, tool)
        for path, (things, found) in zip(
            readings, self.files.each([*readings.values()]), strict=True
        ):
            if not things:
                del self.paths[path]
            self.problems += found if things else [replace(p, level="warning") for p in found]
            yield from _chapters(things)

    def _reading(self, path: str, book: Book | None, tool: Tool | None = None) -> Reading:
        file, secret = self.paths[path], is_secret(path) or path in self._secret
        placement = Placement("", secret, notation=self.notation)
        # A language's folder is no part of the path.
        depth = path.count("/") + 1 if tool else len(file.parts) - len(self._content.parts)
        defaults = ChainMap(*self._marks(file.parts[:-1], depth))
        if book:
            placement = Placement(
                book.id, placement.gm or book.gm, book.commonmark, book.origin, book.notation
            )
        defaults.maps.append(dict(book.page_defaults if book else ()))
        if tool:
            defaults.maps.append({"gm": "true"} if is_named_secret(path) else {})
            defaults.maps.append({**tool.defaults(file.relative_to(tool.pages).as_posix())})

        def parse(source: Source, found: Problems) -> list[Thing]:
            return [read_chapter(source, path, placement, found, defaults)]

        return Reading(file, (path, placement, *defaults.items()), parse)

    def _marks_up(self, folder: tuple[str, ...], depth: int) -> list[dict[str, str]]:
        """Those of a folder, by the parts of its path, and of as many above it."""
        above = self._marks(folder[:-1], depth - 1) if depth > 1 else []
        return [self._marks_in(Path(*folder)), *above]

    def _marks_in(self, folder: Path) -> dict[str, str]:
        file = folder / _FOLDER_MATTER
        source = self.files.source(file, self.problems) if file.is_file() else None
        return folder_marks(source, self.problems) if source else {}


def _chapters(things: list[Thing]) -> list[Chapter]:
    return [thing for thing in things if isinstance(thing, Chapter)]


def _distinct(chapters: list[Chapter]) -> list[Chapter]:
    """`a/b.md` and `a-b.md` would have one id."""
    first: dict[str, Chapter] = {}
    return [c if first.setdefault(c.key, c) is c else replace(c, id=c.path) for c in chapters]


def _apart(chapters: list[Chapter], tools: Mapping[str, Tool], problems: Problems) -> list[Chapter]:
    """Other tools allow `README.md` beside `index.md`, or `Rat.md` beside `rat.md`."""

    def claim(chapter: Chapter) -> tuple[bool, ...]:
        is_readme = posixpath.basename(chapter.path).startswith("README.")
        return chapter.book in tools, chapter.gm, not chapter.permalink, is_readme

    taken: dict[str, Chapter] = {}
    moved: dict[Chapter, Chapter] = {}
    for chapter in sorted(chapters, key=claim):
        first = taken.setdefault(page_folder(chapter.permalink or chapter.path).lower(), chapter)
        if first is not chapter and chapter.book in tools:
            folder = posixpath.splitext(chapter.path)[0]
            while taken.setdefault(folder.lower(), chapter) is not chapter:
                folder += "-2"
            moved[chapter] = replace(chapter, permalink=f"{folder}/index.html")
            if not claim(chapter)[-1]:
                message = f"{first.at.source.path} has this page's address"
                problems.warning("duplicate-id", message, chapter.at, f"this one is at {folder}/")
    return [moved.get(chapter, chapter) for chapter in chapters]
