"""The part of a note that an embed shows: all of it, what is under a heading, or one block."""

import re

from msgspec.structs import replace

from rollbook.lang.commonmark.marks import ATTRIBUTES, BLOCK_ID, unmarked
from rollbook.lang.markup import Passage, Piece, Text, Verbatim
from rollbook.lang.names import slug
from rollbook.lang.references import markdown_of
from rollbook.resolve.sources import words_of

_HEADING = re.compile(r" {0,3}(#{1,6}) +(.*)")
_UNDERLINE = re.compile(r"(=+|-{2,})\s*")
_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")
_DEFINITION = re.compile(r"(\[[^\[\]]+\]):")


def section(text: Text, anchor: str) -> Text | None:
    """What lies in a passage stays in one, so that a secret stays a secret."""
    lines = _lines(text)
    words = ["".join(words_of(p) for p in line if not _is_opaque(p)) or "\ufffc" for line in lines]
    name = anchor.rpartition("#")[2].strip()
    if found := (_block if name.startswith("^") else _under_heading)(words, name):
        said = "".join(words[number] for number in found)
        defined = ((n, _DEFINITION.match(line)) for n, line in enumerate(words) if n not in found)
        needed = [("\n\n", *lines[n]) for n, label in defined if label and label[1] in said]
        return tuple(p for line in [*lines[found.start : found.stop], *needed] for p in line)
    for passage in (piece for piece in text if isinstance(piece, Passage)):
        if inner := section(passage.body, anchor):
            return (replace(passage, body=inner),)
    return None


def _is_opaque(piece: Piece) -> bool:
    return isinstance(piece, Passage) or (
        isinstance(piece, Verbatim) and "\n" in piece.source.strip()
    )


def _lines(text: Text) -> list[list[Piece]]:
    lines: list[list[Piece]] = [[]]
    for piece in text:
        source = markdown_of(piece)
        for part in source.splitlines(keepends=True) if source else [piece]:
            lines[-1].append(
                Verbatim(part) if isinstance(part, str) and isinstance(piece, Verbatim) else part
            )
            ended = isinstance(part, Passage) and not part.inline
            lines += [[]] if ended or (isinstance(part, str) and part.endswith("\n")) else []
    return lines


def _under_heading(lines: list[str], name: str) -> range | None:
    start, level = None, 0
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        if heading := _HEADING.match(line):
            depth, title = len(heading[1]), heading[2]
        elif line.strip() and _UNDERLINE.fullmatch(below) and not _ITEM.match(line):
            depth, title = 1 if "=" in below else 2, line
        else:
            continue
        if start is not None and depth <= level:
            return range(start, number)
        if start is None and slug(ATTRIBUTES.sub("", unmarked(title))) == slug(name):
            start, level = number, depth
    return None if start is None else range(start, len(lines))


def _block(lines: list[str], id: str) -> range | None:
    for number, line in enumerate(lines):
        if any(found["id"].lower() == id.lower() for found in BLOCK_ID.finditer(line)):
            start = number
            # An id on a line of its own names the block above it.
            while start and not unmarked(lines[start]).strip():
                start -= 1
            alone = _ITEM.match(line) or _HEADING.match(line)
            while (
                start
                and not alone
                and lines[start - 1].strip()
                and not _HEADING.match(lines[start - 1])
            ):
                start -= 1
            return range(start, number + 1)
    return None
