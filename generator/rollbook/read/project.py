"""Finds a project's files and reads each of them."""

import hashlib
import os
from collections import ChainMap
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from rollbook import limits
from rollbook.lang.names import slug
from rollbook.lang.notation import Notation, Phrase, letters_of
from rollbook.model.things import PROCEDURE, TABLE, Book, Kind, Thing
from rollbook.problems import Place, Problems, Refusal, Source, suggest
from rollbook.read.books import read_book
from rollbook.read.chapters import read_chapter
from rollbook.read.entries import read_entry
from rollbook.read.folders.listing import files_of, tool_of
from rollbook.read.folders.tool import Tool
from rollbook.read.form import Reader
from rollbook.read.front_matter import folder_marks
from rollbook.read.nodes import Pairs, parse_yaml
from rollbook.read.procedures import read_procedure
from rollbook.read.tables import read_table
from rollbook.read.things import Shelf

DATA = "data"
SECRET_FOLDER = "gm"
# Front matter for all the pages below its folder, as in Material's `meta` plugin.
_FOLDER_MATTER = ".meta.yml"
_YAML = (".yml", ".yaml")
_MISNAMED = (".yml.txt", ".yaml.txt")
# All that MkDocs makes pages of.
_MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")


def is_secret(path: str) -> bool:
    """Whether a path inside `data/` or `content/` leads through a folder named `gm`."""
    return SECRET_FOLDER in path.lower().split("/")[:-1]


def is_markdown(path: str) -> bool:
    return path.lower().endswith(_MARKDOWN)


def files_under(folder: Path, suffixes: tuple[str, ...] = ()) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if (not suffixes or path.suffix.lower() in suffixes) and not hidden and path.is_file():
            yield path


def _odd_files(folder: Path) -> Iterator[Path]:
    """Symbolic links, and YAML to whose name an editor added `.txt`."""
    if folder.is_dir():
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.name.startswith("."):
                continue
            if entry.is_symlink() or entry.name.endswith(_MISNAMED):
                yield Path(entry)
            elif entry.is_dir():
                yield from _odd_files(Path(entry))


@dataclass
class ProjectReader:
    """Reads a project, and on a later call only the files that changed."""

    root: Path
    content: Path
    # By a book's id, the folder outside `content/` in which its pages lie.
    folders: Mapping[str, Path] = field(default_factory=dict)
    # The site's, which gives the letter for dice.
    language: str = "en"
    # Of the last reading: each file of those folders and `content/`, by its path in the site.
    files: dict[str, Path] = field(default_factory=dict)
    # What `without_echoes` needs to know of the last reading.
    unread: list[str] = field(default_factory=list)
    _refused: set[Path] = field(default_factory=set)
    _read: dict[Hashable, tuple[Hashable, list[Thing], Problems]] = field(default_factory=dict)

    def read(self, problems: Problems) -> list[Thing]:
        self.unread = []
        self._refused = set(self._bad_files(problems))
        files: dict[str, list[Path]] = {}
        for path in files_under(self.root / DATA, _YAML):
            files.setdefault(path.relative_to(self.root / DATA).parts[0], []).append(path)
        tools = {id: tool_of(folder) for id, folder in self.folders.items()}
        heads = self._heads(files, tools, problems)
        books = _books(heads)
        things = [thing for head in heads.values() for thing in head]
        for id in files.keys() - books.keys():
            self.unread.append(f"id: {id}")
            self.unread += [self._bytes(path).decode(errors="replace") for path in files[id]]
        for id, book in books.items():
            kinds = _kinds(book, books, heads)
            for path in (path for path in files[id] if self._name(path) != book.at.source.path):
                secret = book.gm or is_secret(path.relative_to(self.root / DATA).as_posix())
                shelf = Shelf(id, secret, notation=book.notation)
                things += self._data(path, shelf, kinds, problems)
        if lost := tools.keys() - files.keys():
            raise Refusal(f"`pages` names the book {min(lost)}: add {DATA}/{min(lost)}/book.yml")
        return things + list(self._pages(books, tools, problems))

    def _pages(
        self, books: Mapping[str, Book], tools: Mapping[str, Tool], problems: Problems
    ) -> Iterator[Thing]:
        own = files_under(self.content)
        self.files = {file.relative_to(self.content).as_posix(): file for file in own}
        owners = {path: path.partition("/")[0] for path in self.files}
        for id, tool in tools.items():
            for path, file in files_of(tool, self.root).items():
                if (first := self.files.setdefault(path, file)) is file:
                    owners[path] = id
                else:
                    at = Place(Source(self._name(file), ""), 0)
                    message = f"{self._name(first)} takes the place of this file"
                    problems.warning("bad-file", message, at, "rename one of them to keep both")
        marks_in = cache(lambda folder: self._marks_in(folder, problems))
        for path in filter(is_markdown, self.files):
            folders = self.files[path].parents[: path.count("/") + 1]
            defaults = ChainMap(*map(marks_in, folders))
            yield from self._chapter(path, books.get(owners[path]), defaults, problems)

    def _marks_in(self, folder: Path, problems: Problems) -> dict[str, str]:
        file = folder / _FOLDER_MATTER
        source = self._decode(file, self._bytes(file), problems) if file.is_file() else None
        return folder_marks(source, problems) if source else {}

    def _heads(
        self, files: Mapping[str, list[Path]], tools: Mapping[str, Tool], problems: Problems
    ) -> dict[str, list[Thing]]:
        """A book that extends one with a notation is read a second time, with that notation."""

        def head(id: str, phrases: tuple[Phrase, ...] = ()) -> list[Thing]:
            notation = Notation(letters_of(self.language), phrases)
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
        at = Place(Source(self._name(path or paths[0]), ""), 0)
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
        return self._file(path, (origin, notation), parse, problems, bool(notation.phrases))

    def _data(
        self, path: Path, shelf: Shelf, kinds: Mapping[str, Kind], problems: Problems
    ) -> list[Thing]:
        def parse(source: Source, found: Problems) -> list[Thing]:
            return list(filter(None, _things(source, shelf, kinds, found)))

        return self._file(path, (shelf, *kinds.values()), parse, problems)

    def _chapter(
        self, inner: str, book: Book | None, defaults: Mapping[str, str], problems: Problems
    ) -> list[Thing]:
        path, shelf = self.files[inner], Shelf("", is_secret(inner))
        shelf = shelf._replace(notation=Notation(letters_of(self.language)))
        if book:
            shelf = Shelf(book.id, shelf.gm or book.gm, book.commonmark, book.origin, book.notation)
        return self._file(
            path,
            (shelf, *defaults.items()),
            lambda source, found: [read_chapter(source, inner, shelf, found, defaults)],
            problems,
        )

    def _name(self, path: Path) -> str:
        return os.path.relpath(path, self.root).replace(os.sep, "/")

    def _file(
        self,
        path: Path,
        context: Hashable,
        parse: Callable[[Source, Problems], list[Thing]],
        problems: Problems,
        second: bool = False,
    ) -> list[Thing]:
        """A `second` reading of a file is kept beside the first."""
        raw = self._bytes(path)
        state = hashlib.sha256(raw).digest(), context
        if self._read.get((path, second), (None,))[0] != state:
            found = Problems()
            source = self._decode(path, raw, found)
            self._read[path, second] = state, parse(source, found) if source else [], found
        _, things, found = self._read[path, second]
        problems += found
        if found.errors:
            self.unread.append(raw.replace(b"\0", b"").decode(errors="replace"))
        return things

    def _bytes(self, path: Path) -> bytes:
        if path in self._refused:
            return b""
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)

    def _bad_files(self, problems: Problems) -> Iterator[Path]:
        """A book from someone else must not publish a file from elsewhere on this computer."""
        inside = (self.root.resolve(), self.content.resolve())
        for path in (*_odd_files(self.root / DATA), *_odd_files(self.content)):
            at = Place(Source(self._name(path), ""), 0)
            hint = "put a copy in its place"
            if not any(map(Path(os.path.realpath(path)).is_relative_to, inside)):
                message = "this symbolic link leads out of the project"
            elif path.is_dir():
                message = "a symbolic link to a folder is not followed"
            elif path.name.endswith(_MISNAMED) and path.is_relative_to(self.root / DATA):
                message, hint = "this file is not read", "remove .txt from its name"
            else:
                continue
            problems.error("bad-file", message, at, hint)
            yield path

    def _decode(self, path: Path, raw: bytes, problems: Problems) -> Source | None:
        at = Place(Source(self._name(path), ""), 0)
        if len(raw) > limits.FILE_BYTES:
            message = f"a file can have at most {limits.FILE_BYTES // 10**6} MB"
            problems.error("too-large", message, at, "split it")
            return None
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            at = at._replace(line=raw.count(b"\n", 0, error.start))
            problems.error(
                "encoding", "this file is not UTF-8", at, "save it with the UTF-8 encoding"
            )
            return None
        return Source(self._name(path), "\n".join([*text.splitlines(), ""]))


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
    source: Source, shelf: Shelf, kinds: Mapping[str, Kind], problems: Problems
) -> Iterator[Thing | None]:
    read, node = Reader(problems, shelf.notation), parse_yaml(source, problems)
    sections = list(read.unique(node, "a data file")) if node else []
    if any(slug(key) == "gm" and read.flag(value) for key, _, value in sections):
        shelf = shelf._replace(gm=True)
    for key, at, value in sections:
        if slug(key) == TABLE:
            yield from (read_table(item, shelf, read) for item in read.items(value))
        elif slug(key) == PROCEDURE:
            yield from (read_procedure(item, shelf, read) for item in read.items(value))
        elif kind := kinds.get(slug(key)):
            yield from (read_entry(item, kind, kinds, shelf, read) for item in read.items(value))
        elif slug(key) != "gm":
            known = [*kinds, TABLE, PROCEDURE, "gm"]
            hint = suggest(slug(key), known, "add it under `kinds` in book.yml")
            problems.error("unknown-key", f'this book has no kind "{key}"', at, hint)
