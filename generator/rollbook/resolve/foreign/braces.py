"""In other people's Markdown, braces are prose unless they plainly hold a roll."""

import re
from contextlib import suppress

from rollbook.lang.markup import Branch, Formula, Piece, Repeat, Text, Verbatim
from rollbook.lang.notation import Notation
from rollbook.lang.prose_dice import read_dice
from rollbook.problems import Mistake
from rollbook.resolve.index import Index, rollable

_CHANCE = re.compile(r"[1-9]\d? ?%|[1-9] in (?:[4-9]|[1-9]\d)")
_CALL = re.compile(r"([a-z][a-z0-9/-]*)(?:\(.*\))?")


def as_prose(piece: Piece, index: Index, book: str, notation: Notation) -> Text:
    """The piece itself, if it is a roll or has no braces."""
    match piece:
        case Formula(source) if not _rolls(source.strip(), index, book, notation):
            return (Verbatim("{"), source, "}")
        case Branch(test, then, otherwise) if not _CHANCE.fullmatch(test.source):
            return (f"{{{test.source}: ", *then, *((" | ", *otherwise) if otherwise else ()), "}")
        case Repeat(times, body) if not read_dice(times.source, notation):
            return (f"{{{times.source} times: ", *body, "}")
    return (piece,)


def _rolls(source: str, index: Index, book: str, notation: Notation) -> bool:
    if read_dice(source, notation):
        return True
    with suppress(Mistake):
        return bool((call := _CALL.fullmatch(source)) and index.get(call[1], book, rollable))
    return False
