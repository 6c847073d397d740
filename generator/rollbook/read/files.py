"""Reads a project's files as text, and each again only once it has changed."""

import hashlib
import os
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from rollbook import limits
from rollbook.model.things import Thing, identities
from rollbook.problems import Place, Problems, Source
from rollbook.sharing import shared_out

_MISNAMED = (".yml.txt", ".yaml.txt")
Parsed = tuple[list[Thing], Problems]


def files_under(folder: Path, suffixes: tuple[str, ...] = ()) -> Iterator[Path]:
    """In order. Hidden ones are left out, and links to folders are not followed."""
    for entry in _entries(folder):
        if entry.is_dir(follow_symlinks=False):
            yield from files_under(folder / entry.name, suffixes)
        elif entry.is_file():
            path = folder / entry.name
            if not suffixes or path.suffix.lower() in suffixes:
                yield path


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    entries = os.scandir(folder) if folder.is_dir() else ()
    shown = (entry for entry in entries if not entry.name.startswith("."))
    return sorted(shown, key=lambda entry: os.path.normcase(entry.name))


def _odd_files(folder: Path) -> Iterator[Path]:
    """Symbolic links, and YAML to whose name an editor added `.txt`."""
    for entry in _entries(folder):
        if entry.is_symlink() or entry.name.endswith(_MISNAMED):
            yield Path(entry)
        elif entry.is_dir():
            yield from _odd_files(Path(entry))


class Reading(NamedTuple):
    path: Path
    # All else that the result depends on.
    context: Hashable
    parse: Callable[[Source, Problems], list[Thing]]
    # A second reading of a file is kept beside the first.
    second: bool = False


class Files(Struct):
    root: Path
    # What `without_echoes` needs to know of the last reading.
    unread: list[str] = field(default_factory=list)
    _refused: set[Path] = field(default_factory=set)
    _read: dict[Hashable, tuple[Hashable, Parsed]] = field(default_factory=dict)

    def start(self, data: Path, content: Path, problems: Problems) -> None:
        self.unread = []
        self._refused = set(self._bad_files(data, content, problems))

    def source(self, path: Path, problems: Problems) -> Source | None:
        return self._decode(path, self.raw(path), problems)

    def place(self, path: Path) -> Place:
        return Place(Source(self.name(path), ""), 0)

    def name(self, path: Path) -> str:
        return os.path.relpath(path, self.root).replace(os.sep, "/")

    def things(self, readings: Sequence[Reading], problems: Problems) -> list[Thing]:
        read = self.each(readings)
        problems += [problem for _, found in read for problem in found]
        return [thing for things, _ in read for thing in things]

    def each(self, readings: Sequence[Reading]) -> list[Parsed]:
        keys = [(str(reading.path), reading.second) for reading in readings]
        raws = [self.raw(reading.path) for reading in readings]
        states, jobs, sizes = {}, [], []
        for key, reading, raw in zip(keys, readings, raws, strict=True):
            state = hashlib.sha256(raw).digest(), reading.context
            if self._read.get(key, (None,))[0] != state:
                states[key] = state
                jobs.append(partial(self._parsed, reading, raw))
                sizes.append(len(raw))
        older = identities(thing for _, (things, _) in self._read.values() for thing in things)
        fresh = shared_out(jobs, sizes, older)
        for (key, state), parsed in zip(states.items(), fresh, strict=True):
            self._read[key] = state, parsed
        read = [self._read[key][1] for key in keys]
        faulty = (raw for raw, (_, found) in zip(raws, read, strict=True) if found and found.errors)
        self.unread += (raw.replace(b"\0", b"").decode(errors="replace") for raw in faulty)
        return read

    def _parsed(self, reading: Reading, raw: bytes) -> Parsed:
        source = self._decode(reading.path, raw, found := Problems())
        return reading.parse(source, found) if source else [], found

    def raw(self, path: Path) -> bytes:
        if self._refused and path in self._refused:
            return b""
        with FileIO(path) as file:
            return file.read(min(os.fstat(file.fileno()).st_size, limits.FILE_BYTES) + 1)

    def _bad_files(self, data: Path, content: Path, problems: Problems) -> Iterator[Path]:
        """A book from someone else must not publish a file from elsewhere on this computer."""
        inside = (self.root.resolve(), content.resolve())
        for path in (*_odd_files(data), *_odd_files(content)):
            at = self.place(path)
            hint = "put a copy in its place"
            if not any(map(Path(os.path.realpath(path)).is_relative_to, inside)):
                message = "this symbolic link leads out of the project"
            elif path.is_dir():
                message = "a symbolic link to a folder is not followed"
            elif path.name.endswith(_MISNAMED) and path.is_relative_to(data):
                message, hint = "this file is not read", "remove .txt from its name"
            else:
                continue
            problems.error("bad-file", message, at, hint)
            yield path

    def _decode(self, path: Path, raw: bytes, problems: Problems) -> Source | None:
        at = self.place(path)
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
        return Source(at.source.path, "\n".join([*text.splitlines(), ""]))
