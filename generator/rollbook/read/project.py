"""Finds a project's files and reads each of them."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from rollbook.lang.names import slug
from rollbook.lang.notation import Notation, Phrase
from rollbook.model.things import PROCEDURE, TABLE, Book, Kind, Thing
from rollbook.problems import Place, Problems, Refusal, Source, suggest
from rollbook.read.books import read_book
from rollbook.read.entries import read_entry
from rollbook.read.files import Files, Reading, files_under
from rollbook.read.folders.listing import tool_of
from rollbook.read.folders.tool import Tool
from rollbook.read.form import Reader
from rollbook.read.locales import Locales
from rollbook.read.nodes import Pairs, parse_yaml
from rollbook.read.notes.kinds import Notes
from rollbook.read.pages import Pages
from rollbook.read.paths import is_secret
from rollbook.read.printed.tables import PrintedTables
from rollbook.read.procedures import read_procedure
from rollbook.read.tables import read_table
from rollbook.read.things import Placement
from rollbook.translation import words_of

DATA = "data"
_YAML = (".yml", ".yaml")


class ProjectReader(Struct, dict=True):
    """Reads a project, and on a later call only the files that changed."""

    root: Path
    content: Path
    # By a book's id, the folder outside `content/` in which its pages lie.
    folders: Mapping[str, Path] = field(default_factory=dict)
    # The site's, which gives the letter for dice and the marks that numbers are shown with.
    language: str = "en"
    locales: Locales | None = None
    # Of the last reading: each file of those folders and `content/`, by its path in the site.
    files: dict[str, Path] = field(default_factory=dict)
    # What `without_echoes` needs to know of the last reading.
    unread: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._files, self._notes, self._printed = (
            Files(self.root),
            Notes(),
            PrintedTables(partial(words_of, self.root, self.language)),
        )

    def read(self, problems: Problems) -> list[Thing]:
        self._files.start(self.root / DATA, self.content, problems)
        self.unread = self._files.unread
        files: dict[str, list[Path]] = {}
        for path in files_under(self.root / DATA, _YAML):
            files.setdefault(path.relative_to(self.root / DATA).parts[0], []).append(path)
        tools = {id: tool_of(folder) for id, folder in self.folders.items()}
        if lost := tools.keys() - files.keys():
            raise Refusal(f"`pages` names the book {min(lost)}: add {DATA}/{min(lost)}/book.yml")
        heads = self._heads(files, tools, problems)
        books = _books(heads)
        for id in files.keys() - books.keys():
            self.unread.append(f"id: {id}")
            self.unread += [self._files.raw(path).decode(errors="replace") for path in files[id]]
        pages = Pages(self._files, books, tools, Notation.of(self.language), problems)
        chapters, self.files = pages.read(self.content, self.locales, self.language), pages.paths
        written = self._notes.read(heads, chapters, problems)
        things = [thing for head in written.heads.values() for thing in head]
        readings = []
        for id, book in books.items():
            kinds = _kinds(book, books, written.heads)
            for path in (p for p in files[id] if self._files.name(p) != book.at.source.path):
                secret = book.gm or is_secret(path.relative_to(self.root / DATA).as_posix())
                placement = Placement(id, secret, notation=book.notation)
                readings.append(_data(path, placement, kinds))
        things += self._files.things(readings, problems)
        return self._printed.added([*things, *written.entries, *written.chapters], problems)

    def _heads(
        self, files: Mapping[str, list[Path]], tools: Mapping[str, Tool], problems: Problems
    ) -> dict[str, list[Thing]]:
        """A book that extends one with a notation is read a second time, with that notation."""

        def head(id: str, phrases: tuple[Phrase, ...] = ()) -> list[Thing]:
            notation = Notation.of(self.language, phrases=phrases)
            return self._head(id, files[id], tools.get(id), notation, problems)

        heads = {id: head(id) for id in files}
        books = _books(heads)
        for id, book in books.items():
            if phrases := tuple(
                p for base in _line(book, books)[1:] for p in base.notation.phrases
            ):
                heads[id] = head(id, phrases)
        return heads

    def _head(
        self, id: str, paths: list[Path], tool: Tool | None, notation: Notation, problems: Problems
    ) -> list[Thing]:
        """The book and its kinds."""
        folder = self.root / DATA / id
        path = next((p for p in paths if p.parent == folder and p.stem.lower() == "book"), None)
        at = self._files.place(path or paths[0])
        if path is None:
            hint = "each book is a folder of data/ with a book.yml that gives its title"
            problems.error("missing-book", "this file belongs to no book", at, hint)
            return []
        if slug(id) != id:
            hint = f'rename the folder to "{slug(id) or "my-book"}"'
            problems.error("bad-id", f'"{id}" cannot be a book\'s id', at, hint)

        def parse(source: Source, found: Problems) -> list[Thing]:
            node = parse_yaml(source, found)
            if node is None and found:
                return []
            book, kinds = read_book(id, node or Pairs(Place(source, 0)), Reader(found, notation))
            return [replace(book, origin=origin), *kinds]

        origin = tool.origin if tool else None
        reading = Reading(path, (origin, notation), parse, bool(notation.phrases))
        return self._files.things([reading], problems)


def _data(path: Path, placement: Placement, kinds: Mapping[str, Kind]) -> Reading:
    def parse(source: Source, found: Problems) -> list[Thing]:
        return list(filter(None, _things(source, placement, kinds, found)))

    return Reading(path, (placement, *kinds.values()), parse)


def _books(heads: Mapping[str, list[Thing]]) -> dict[str, Book]:
    return {id: head[0] for id, head in heads.items() if head and isinstance(head[0], Book)}


def _line(book: Book, books: Mapping[str, Book]) -> list[Book]:
    """The book, the one that it extends, and so on."""
    line = [book]
    while (link := line[-1].extends) and (base := books.get(link.target)) and base not in line:
        line.append(base)
    return line


def _kinds(
    book: Book, books: Mapping[str, Book], heads: Mapping[str, list[Thing]]
) -> dict[str, Kind]:
    """A book's own kinds, then those of the books that it extends."""
    line = _line(book, books)
    return {k.id: k for each in reversed(line) for k in heads[each.id] if isinstance(k, Kind)}


def _things(
    source: Source, placement: Placement, kinds: Mapping[str, Kind], problems: Problems
) -> Iterator[Thing | None]:
    read, node = Reader(problems, placement.notation), parse_yaml(source, problems)
    sections = list(read.unique(node, "a data file")) if node else []
    if any(slug(key) == "gm" and read.flag(value) for key, _, value in sections):
        placement = placement._replace(gm=True)
    for key, at, value in sections:
        if slug(key) == TABLE:
            yield from (read_table(item, placement, read) for item in read.items(value))
        elif slug(key) == PROCEDURE:
            yield from (read_procedure(item, placement, read) for item in read.items(value))
        elif kind := kinds.get(slug(key)):
            yield from (
                read_entry(item, kind, kinds, placement, read) for item in read.items(value)
            )
        elif slug(key) != "gm":
            known = [*kinds, TABLE, PROCEDURE, "gm"]
            hint = suggest(slug(key), known, "add it under `kinds` in book.yml")
            problems.error("unknown-key", f'this book has no kind "{key}"', at, hint)
