"""The Markdown between the pieces of a text."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Literal, cast, get_args

from msgspec.structs import replace

from rollbook.lang.markup import Branch, Passage, Piece, Repeat, Text, Verbatim
from rollbook.lang.simple_lines import TAGS, simple_parts

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# While Markdown is parsed, a number between two private-use characters stands for each piece.
SLOT = re.compile("\ue000(\\d+)\ue001")
_NO_SLOTS = str.maketrans("", "", "\ue000\ue001")
_MARKUP = re.compile(r"[\\`*_\[<&~\n]")
_GAP = re.compile(r"[\s+-]*")
_ENDS = re.compile(r"(^\s+|(?<!\s)\s+$)")
# As the HTML elements are named.
Emphasis = Literal["strong", "em", "s"]
Stretch = tuple[str, tuple[Emphasis, ...]]


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    from rollbook.lang.first_characters import by_first_character

    options = {"html": False}
    return by_first_character(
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
    text, stretches = _by_emphasis(text)
    return _pieces(text, "".join(words for words, _ in stretches))


def emphasised(text: Text) -> Iterator[tuple[Piece, tuple[Emphasis, ...]]]:
    """The same, in pieces that each have one emphasis.

    Spaces and signs at the ends of emphasised words stay plain, since the engine trims those, or
    joins them to dice.
    """
    text, stretches = _by_emphasis(text)
    parts = (
        (piece, () if isinstance(piece, str) and _GAP.fullmatch(piece) else emphasis)
        for words, emphasis in stretches
        for whole in _pieces(text, words)
        for piece in (_ENDS.split(whole) if emphasis and isinstance(whole, str) else [whole])
    )
    for (is_words, emphasis), alike in groupby(parts, lambda p: (isinstance(p[0], str), p[1])):
        pieces = [piece for piece, _ in alike]
        for piece in ["".join(map(str, pieces))] if is_words else pieces:
            if piece:
                yield piece, emphasis


def _by_emphasis(text: Text) -> tuple[Text, list[Stretch]]:
    source = "".join(
        source_of(piece) if isinstance(piece, str | Verbatim) else _stand_in(number, piece)
        for number, piece in enumerate(text)
    )
    if is_prose(source):
        text = tuple(map(_as_prose, text))
    return text, _stripped([*_words(source)]) if has_markup(source) else [(source, ())]


def _stripped(stretches: list[Stretch]) -> list[Stretch]:
    for end, strip in ((0, str.lstrip), (-1, str.rstrip)):
        while stretches and not stretches[end][0].strip():
            del stretches[end]
        if stretches:
            stretches[end] = strip(stretches[end][0]), stretches[end][1]
    return stretches


def _pieces(text: Text, words: str) -> list[Piece]:
    parts = enumerate(SLOT.split(words))
    return [text[int(part)] if odd % 2 else part for odd, part in parts if part]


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


def _words(source: str) -> Iterator[Stretch]:
    if "\n" not in source and (parts := simple_parts(source)):
        yield parts[0], ()
        for mark, inner, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            yield from ((inner, (TAGS[mark],)), (after, ()))
        return
    prose = is_prose(source)
    for block in parser().parse(source) if prose else parser().parseInline(source):
        if block.type == "list_item_open":
            yield "• ", ()
        open: list[Emphasis] = []
        for token in block.children or ():
            if token.tag in get_args(Emphasis):
                open = [*open, cast(Emphasis, token.tag)] if token.nesting > 0 else open[:-1]
            elif token.type.endswith("break"):
                yield " " if prose and token.type == "softbreak" else "\n", ()
            else:
                yield token.content, tuple(open)
        if block.type in ("inline", "fence"):
            yield "\n" if block.type == "inline" else block.content, ()
