"""What the player edition leaves out, file by file, and the public text that is left."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from operator import attrgetter, methodcaller
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rollbook.compiler import Compiled
from rollbook.lang.markup import Die, Formula, Link, Query
from rollbook.model.things import Chapter
from rollbook.read.files import files_under
from rollbook.read.paths import is_secret
from rollbook.read.project import DATA
from rollbook.render.folder import paths_in
from rollbook.resolve.sources import page_source
from rollbook.site.holding import Holding
from rollbook.site.mirror import Changes

# Of front matter, only the values tell anything.
_KEY = re.compile(r"^[ -]*[a-z_-]+:(?: |$)")
_PLAIN_TEXT = (".txt", ".csv", ".tsv")


class SecretMaterial:
    def __init__(self, compiled: Compiled, holding: Holding) -> None:
        self.compiled, self.holding = compiled, holding
        self.whole, self.public = compiled.facts.project, compiled.readable("player")
        self.pages = {chapter.path: page_source(chapter) for chapter in self.public.every(Chapter)}

    def __bool__(self) -> bool:
        return bool(self.texts or self.files or self._other_languages)

    @cached_property
    def _other_languages(self) -> set[Path]:
        """This build has not read them, so it cannot cut their secrets."""
        settings = self.compiled.settings
        every = files_under(settings.content) if settings.locales else ()
        return {*every} - {*self.compiled.files.values()}

    @cached_property
    def texts(self) -> dict[str, set[str]]:
        """By the name of a source file, the strings that are cut from it."""
        found: dict[str, set[str]] = defaultdict(set)
        for key, thing in self.whole.things.items():
            source, kept = thing.at.source, self.public.things.get(key)
            if kept is not thing:
                found[source.path] |= {key, *_strings(thing)} - {kept and key, *_strings(kept)}
            # Comments and front matter are in no thing.
            if (
                isinstance(thing, Chapter)
                and (cut := self.pages.get(thing.path, "")) != source.text
            ):
                lines = _lines_not_in(cut, source.lines)
                found[source.path] |= {_KEY.sub("", line) for line in lines}
        for file in self.files:
            if file.suffix.lower() in _PLAIN_TEXT:
                found[self.name(file)].add(file.read_text("utf-8", "replace"))
        return {name: strings for name, strings in found.items() if any(map(str.strip, strings))}

    @cached_property
    def files(self) -> set[Path]:
        """Those of which nothing is public."""
        root = self.compiled.root
        pictures = {thing.picture for thing in self.whole.pictured}
        return {
            *(file for path, file in self.compiled.files.items() if path in self.holding.secret),
            *(root / path for path in pictures),
            *(root / DATA / path for path in paths_in(root / DATA) if is_secret(path)),
        } - self.shown_files()

    def shown_files(self) -> set[Path]:
        held = self.holding.secret | self.holding.spare
        pictures = (self.compiled.root / thing.picture for thing in self.public.pictured)
        return {*pictures, *(f for path, f in self.compiled.files.items() if path not in held)}

    def name(self, file: Path) -> str:
        root = self.compiled.root
        return (file.relative_to(root) if file.is_relative_to(root) else file).as_posix()

    def changes(self) -> Changes:
        """What turns the project into one with no secrets. A data file goes as a whole."""
        root, files = self.compiled.root, self.compiled.files
        data = (root / name for name in self.texts if name.startswith(f"{DATA}/"))
        cut = (c.path for c in self.public.every(Chapter) if c.at.source.path in self.texts)
        return dict.fromkeys([*data, *self.files, *self._other_languages]) | {
            files[path]: self.pages[path] for path in cut
        }

    def reworded(self) -> Iterator[str]:
        """Of each page, the lines that stand where others were cut or changed."""
        for chapter in self.public.every(Chapter):
            if (source := chapter.at.source).path in self.texts:
                yield "\n".join(_lines_not_in(source.text, self.pages[chapter.path].split("\n")))

    def public_text(self) -> Iterator[str]:
        yield from self.pages.values()
        for key, thing in self.public.things.items():
            yield "\n".join([key, *_strings(thing)])


def _lines_not_in(text: str, lines: Sequence[str]) -> Iterator[str]:
    """A line that is only spaced anew, as a table's row is, has lost nothing."""
    own = set(text.split("\n"))
    others = set(lines) - own
    kept = {tuple(line.split()) for line in own.difference(lines)} if others else ()
    return (line for line in others if tuple(line.split()) not in kept)


def _strings(value: object) -> list[str]:
    """Goes through every attribute, so that no place for a text can be forgotten."""
    found: list[str] = []
    waiting = [value]
    while waiting:
        if isinstance(each := waiting.pop(), str):
            found.append(each)
        elif inner := _inner(type(each)):  # type: ignore[arg-type]
            waiting += inner(each)
    return found[::-1]


@cache
def _inner(sort: type) -> Callable[[Any], Iterable[object]] | None:
    if issubclass(sort, Die | Formula | Query):
        return lambda value: (value.source,)
    if issubclass(sort, Link):
        return attrgetter("target", "label")
    # A named tuple is a place, which holds its whole file.
    if sort is tuple:
        return iter
    if issubclass(sort, Mapping):
        return methodcaller("values")
    return astuple if issubclass(sort, Struct) else None
