"""Markdown that is edited before it is scanned, and still knows where each line came from."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from rollbook import limits

# Text in `data/`, a page for Python-Markdown, or a page that was written for another tool.
Dialect = Literal["data", "mkdocs", "commonmark"]


class Edit(NamedTuple):
    start: int
    end: int
    new: str


class Numbered(Struct, frozen=True):
    text: str
    # For each line of the text, the line of the original in which it starts.
    numbers: Sequence[int]
    dialect: Dialect

    @staticmethod
    def of(text: str, dialect: Dialect) -> "Numbered":
        return Numbered(text, range(text.count("\n") + 1), dialect)

    def edited(self, edits: Iterable[tuple[int, int, str]]) -> "Numbered":
        """The edits are in order, and do not overlap."""
        parts: list[str] = []
        numbers, line, done = [self.numbers[0]], 0, 0
        for start, end, new in edits:
            parts += [self.text[done:start], new]
            first = line + self.text.count("\n", done, start)
            last = first + self.text.count("\n", start, end)
            numbers += self.numbers[line + 1 : first + 1]
            numbers += [self.numbers[min(first + 1 + n, last)] for n in range(new.count("\n"))]
            at_line_start = (new[-1:] or self.text[max(start - 1, 0) : start]) in ("", "\n")
            if at_line_start:
                numbers[-1] = self.numbers[last]
            line, done = last, end
        if not parts:
            return self
        numbers += self.numbers[line + 1 :]
        return Numbered("".join([*parts, self.text[done:]]), numbers, self.dialect)

    def settled(self, edits: Callable[["Numbered"], Iterable[Edit]]) -> "Numbered":
        """Edited again and again, since each round reaches what the one before had around it."""
        page = self
        for _ in range(limits.NESTING):
            if (edited := page.edited(edits(page))) is page:
                break
            page = edited
        return page
