"""A page's text as one string, to find its lines and headings in, and to cut by them."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate

from rollbook.lang.markdown import flatten
from rollbook.lang.markup import Die, Formula, Link, Passage, Piece, Text, Verbatim

_OTHER = "\ufffc"


class Flat:
    """One character stands for each piece that is neither Markdown nor dice."""

    def __init__(self, text: Text) -> None:
        self.text, parts = text, list(map(_typed, text))
        self.source = "".join(parts)
        self._starts = [0, *accumulate(map(len, parts))]
        self._lines = [0, *accumulate(len(line) + 1 for line in self.source.split("\n"))]

    def line_start(self, line: int) -> int:
        return min(self._lines[min(line, len(self._lines) - 1)], len(self.source))

    def cut(self, start: int, end: int) -> Iterator[Piece]:
        for at in range(bisect_right(self._starts, start) - 1, len(self.text)):
            piece, begins = self.text[at], self._starts[at]
            if begins >= end:
                return
            part = slice(max(start - begins, 0), end - begins)
            if isinstance(piece, str | Verbatim):
                yield piece[part] if isinstance(piece, str) else Verbatim(piece.source[part])
            elif begins >= start:
                yield piece

    def without(self, span: range, gaps: Iterable[range]) -> Text:
        ends = [span.start, *(end for gap in gaps for end in (gap.start, gap.stop)), span.stop]
        kept = zip(ends[::2], ends[1::2], strict=True)
        return tuple(piece for start, end in kept for piece in self.cut(start, end) if piece)

    def is_plain(self, start: int, end: int) -> bool:
        """Whether `words` says all that stands there: no secret, chance or inset."""
        simple = str | Verbatim | Die | Link | Formula
        return all(isinstance(piece, simple) for piece in self.cut(start, end))

    def words(self, start: int, end: int) -> str:
        """Without their Markdown."""
        return " ".join("".join(map(_shown, flatten(tuple(self.cut(start, end))))).split())


def _typed(piece: Piece) -> str:
    if isinstance(piece, Verbatim | Die):
        return piece.source
    is_block = isinstance(piece, Passage) and not piece.inline
    return piece if isinstance(piece, str) else _OTHER + "\n" * is_block


def _shown(piece: Piece) -> str:
    if isinstance(piece, Link):
        return piece.label or piece.target
    return piece.source if isinstance(piece, Formula) else _typed(piece).strip(_OTHER)
