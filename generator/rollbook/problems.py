"""What is wrong with the input, and where."""

from bisect import bisect_right
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

from msgspec import Struct


class Refusal(Exception):
    """Stops a command with a message for the author."""


class Mistake(Exception):
    """A problem found by code that does not know where in the files it is."""

    def __init__(self, code: str, message: str, hint: str = "", missing: str = "") -> None:
        super().__init__(code, message, hint, missing)
        self.code, self.message, self.hint, self.missing = code, message, hint, missing

    def __str__(self) -> str:
        return self.message


class Source:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text

    @property
    def lines(self) -> list[str]:
        return _lines(self)

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]


@lru_cache(maxsize=8)
def _lines(source: Source) -> list[str]:
    """Kept for a few files only, since a large book's lines take much memory."""
    return source.text.split("\n")


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 0."""

    source: Source
    line: int
    column: int = 0
    length: int = 1
    seek: str = ""

    def at(self, snippet: str) -> "Place":
        """The first `snippet` from here on. It is searched for only if it is ever reported."""
        return Place(self.source, self.line, self.column, self.length, snippet)

    def found(self) -> "Place":
        snippet, starts = self.seek.partition("\n")[0], self.source.line_starts
        start = starts[min(self.line, len(starts) - 1)] + self.column
        position = self.source.text.find(snippet, start) if snippet else -1
        if position < 0:
            return self
        line = bisect_right(starts, position) - 1
        return Place(self.source, line, position - starts[line], len(snippet))

    def __str__(self) -> str:
        return f"{self.source.path}:{self.line + 1}:{self.column + 1}"


# For what is never reported.
NOWHERE = Place(Source("", ""), 0)


class Problem(Struct, frozen=True):
    level: Literal["error", "warning"]
    code: str
    message: str
    place: Place
    hint: str = ""
    # Whether it fails a strict run. One that is only advice on what always built does not.
    is_strict: bool = True
    # The name that was not found, if that is what is wrong.
    missing: str = ""

    def __str__(self) -> str:
        source, line, column, length, _ = self.place
        width = len(str(line + 1)) + 3
        shown = [f"{self.level}[{self.code}]: {self.message}", f"  {self.place}"]
        start = max(0, column - 100)
        for number in range(max(0, line - 1), min(line + 1, len(source.lines))):
            shown.append(f"{number + 1:>{width}} | {source.lines[number][start : start + 200]}")
        marker = " " * (column - start) + "^" * max(1, min(length, 100))
        return "\n".join([*shown, f"{'':>{width}} | {marker} {self.hint}".rstrip()])

    def as_json(self) -> dict[str, str | int]:
        return {
            "level": self.level,
            "code": self.code,
            "file": self.place.source.path,
            "line": self.place.line + 1,
            "column": self.place.column + 1,
            "message": f"{self.message}; {self.hint}" if self.hint else self.message,
            "hint": self.hint,
        }


class Problems(list[Problem]):
    """The one list that every stage reports into."""

    def error(self, code: str, message: str, place: Place, hint: str = "") -> None:
        self.append(Problem("error", code, message, place.found(), hint))

    def warning(
        self, code: str, message: str, place: Place, hint: str = "", is_strict: bool = True
    ) -> None:
        self.append(Problem("warning", code, message, place.found(), hint, is_strict))

    def add(self, mistake: Mistake, place: Place) -> None:
        code, message, hint = mistake.code, mistake.message, mistake.hint
        self.append(Problem("error", code, message, place.found(), hint, missing=mistake.missing))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self if problem.level == "error"]

    def in_order(self) -> list[Problem]:
        """Each problem once, by file and line."""
        once: dict[object, Problem] = {}
        for problem in self:
            once.setdefault((problem.code, problem.message, problem.place[:3]), problem)
        return sorted(once.values(), key=lambda p: (p.place.source.path, *p.place[1:3]))


@lru_cache(maxsize=256)
def _closest(typed: str, known: tuple[str, ...]) -> list[str]:
    return get_close_matches(typed, known, n=1)


def suggest(typed: str, known: Iterable[str], otherwise: str = "") -> str:
    close = _closest(typed, tuple(known))
    return f"did you mean {close[0]}?" if close else otherwise
