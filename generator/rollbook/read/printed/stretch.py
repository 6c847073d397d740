"""A stretch of a chapter as lines of Markdown, with a slot for each piece that is not."""

import re
from collections.abc import Iterator, Sequence

from rollbook.grids import pipes
from rollbook.grids.plain import plain_words
from rollbook.lang.markdown import SLOT, slot, source_of
from rollbook.lang.markup import Branch, Die, Formula, Link, Piece, Repeat, Text, Verbatim
from rollbook.lang.notation import Notation

# The marks of a heading, and the ends of lines, shape the page.
_VERBATIM = re.compile(r"( *#{1,6} )?(.*?)(\n*)", re.S)
_MARK = re.compile(r"\||[^|\s>](?:[^|\n]*[^|\s])?")
# How many lines of comments may stand between two lines of the text.
_FARTHEST = 400


class Stretch:
    def __init__(self, text: Sequence[Piece], notation: Notation) -> None:
        self.original, self.notation = text, notation
        self.pieces: list[Piece] = []
        self.lines = pipes.evened("".join(map(self._source, text)).split("\n"))

    def _source(self, piece: Piece) -> str:
        if isinstance(piece, str):
            return source_of(piece)
        if isinstance(piece, Verbatim) and (parts := _VERBATIM.fullmatch(piece.source)):
            return f"{parts[1] or ''}{self.slot(Verbatim(parts[2]))}{parts[3]}"
        return self.slot(piece)

    def slot(self, piece: Piece) -> str:
        self.pieces.append(piece)
        return slot(len(self.pieces) - 1)

    def text(self, markdown: str) -> Text:
        parts = enumerate(SLOT.split(markdown))
        return tuple(self.pieces[int(part)] if odd % 2 else part for odd, part in parts if part)

    def plain(self, markdown: str) -> str:
        words = plain_words(_words(self.text(markdown)) if "\ue000" in markdown else markdown)
        return self.notation.respelled(words) if self.notation.letters else words

    def numbers(self, typed: Sequence[str], start: int) -> Iterator[int]:
        """Where each line stands in the file, from `start` on. Comments have gone from between."""
        number = start
        for line in self.lines:
            if line and start < len(typed) and line == typed[start]:
                number, start = start, start + 1
            elif line and (marks := _MARK.findall(SLOT.sub("\n", line))):
                ahead = range(start, min(start + _FARTHEST, len(typed)))
                found = (at for at in ahead if all(mark in typed[at] for mark in marks))
                number = next(found, number)
                start = number + 1
            yield min(number, len(typed) - 1)


def _words(text: Text) -> str:
    def one(piece: Piece) -> str:
        match piece:
            case str():
                return piece
            case Verbatim(source):
                return "" if "\n" in source else source
            case Die(source) | Formula(source):
                return source
            case Link():
                return piece.label or piece.target
            case Branch(_, body, _) | Repeat(_, body):
                return _words(body)
        # No word of a secret may get into a name.
        return "…"

    return "".join(map(one, text))
