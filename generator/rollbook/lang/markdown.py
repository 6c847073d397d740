"""The Markdown between the pieces of a text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from rollbook.lang.markup import Branch, Passage, Piece, Repeat, Text, Verbatim

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# While Markdown is parsed, a number between two private-use characters stands for each piece.
SLOT = re.compile("\ue000(\\d+)\ue001")
_NO_SLOTS = str.maketrans("", "", "\ue000\ue001")
_MARKUP = re.compile(r"[\\`*_\[<&~\n]")


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    options = {"html": False}
    return (
        MarkdownIt("commonmark", options)
        .enable(["table", "strikethrough"])
        .disable(["code", "image"])
    )


def slot(number: int) -> str:
    return f"\ue000{number}\ue001"


def source_of(piece: str | Verbatim) -> str:
    source = piece if isinstance(piece, str) else piece.source
    return source.translate(_NO_SLOTS) if "\ue000" in source else source


def has_markup(source: str) -> bool:
    """False if the source, taken as one line of Markdown, is just its characters."""
    return _MARKUP.search(source) is not None


def is_prose(source: str) -> bool:
    """A cell with an empty line in it has paragraphs. Any other keeps its line breaks."""
    return "\n\n" in source


def flatten(text: Text) -> list[Piece]:
    """The text with its Markdown turned into plain words, and all other pieces in place."""
    source = "".join(
        source_of(piece) if isinstance(piece, str | Verbatim) else _stand_in(number, piece)
        for number, piece in enumerate(text)
    )
    if is_prose(source):
        text = tuple(map(_as_prose, text))
    parts = SLOT.split("".join(_words(source)).strip() if has_markup(source) else source)
    return [text[int(part)] if odd % 2 else part for odd, part in enumerate(parts) if part]


def _stand_in(number: int, piece: Piece) -> str:
    is_block = isinstance(piece, Passage) and not piece.inline
    return f"\n\n{slot(number)}\n\n" if is_block else slot(number)


def _as_prose(piece: Piece) -> Piece:
    """Lines that only wrap in a paragraph also only wrap in the pieces inside it."""

    def wrapped(text: Text) -> Text:
        return (*text, "\n\n") if any(isinstance(p, str) and "\n" in p for p in text) else text

    if isinstance(piece, Branch):
        return replace(piece, then=wrapped(piece.then), otherwise=wrapped(piece.otherwise))
    return (
        replace(piece, body=wrapped(piece.body)) if isinstance(piece, Passage | Repeat) else piece
    )


def _words(source: str) -> Iterator[str]:
    prose = is_prose(source)
    for block in parser().parse(source) if prose else parser().parseInline(source):
        if block.type == "list_item_open":
            yield "• "
        for token in block.children or ():
            if token.type.endswith("break"):
                yield " " if prose and token.type == "softbreak" else "\n"
            else:
                yield token.content
        if block.type in ("inline", "fence"):
            yield "\n" if block.type == "inline" else block.content
