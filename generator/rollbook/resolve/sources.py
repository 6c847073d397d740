"""A page of an edition as its author would have typed it, for tools that read files."""

from rollbook.lang.commonmark.marks import link_words
from rollbook.lang.markup import (
    Branch,
    Die,
    Formula,
    Link,
    Passage,
    Piece,
    Query,
    Repeat,
    Roller,
    Show,
    Text,
    Verbatim,
)
from rollbook.model.things import Chapter
from rollbook.read.front_matter import public_header


def page_source(chapter: Chapter) -> str:
    """It has no comments, and nothing that the chapter's edition leaves out."""
    return public_header(chapter) + typed(chapter.text)


def typed(text: Text) -> str:
    return "".join(map(_typed, text))


def words_of(piece: Piece) -> str:
    """Like `typed`, but a link is what it reads as."""
    return link_words(piece) if isinstance(piece, Link) else _typed(piece)


def _typed(piece: Piece) -> str:
    match piece:
        case str(source) | Verbatim(source) | Die(source):
            return source
        case Formula(source):
            return f"{{{source}}}"
        case Link(target, _, label, anchor, mention):
            return f"[[{'~' * mention}{target}{anchor and '#' + anchor}{label and '|' + label}]]"
        case Show(Query(source)):
            return f"![[{source}]]"
        case Show(Link() as link):
            return f"!{_typed(link)}"
        case Branch(test, then, otherwise):
            return f"{{{test.source}: {typed(then)}{' | ' * bool(otherwise)}{typed(otherwise)}}}"
        case Repeat(times, body):
            return f"{{{times.source} times: {typed(body)}}}"
        case Passage(kind, body, _, inline):
            return f"{{{kind}: {typed(body)}}}" if inline else f"::: {kind}\n{typed(body)}:::\n"
        case Roller():
            return ""
    raise TypeError(piece)
