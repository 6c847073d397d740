"""A cell of a printed table is also shown away from its chapter, where it is text of the data."""

import re

from rollbook.lang.commonmark.marks import plain_words, unmarked
from rollbook.lang.markup import Link, Piece, Text, Verbatim, escape, rewritten
from rollbook.lang.references import markdown_of, references
from rollbook.problems import Place
from rollbook.resolve.foreign.addresses import own_address
from rollbook.resolve.foreign.pages import Pages


def as_data(text: Text, at: Place, pages: Pages) -> Text:
    """A link to a page becomes one of ours, and a picture or file its words."""

    def changed(piece: Piece) -> Text:
        if isinstance(piece, str):
            return (unmarked(piece),)
        source = markdown_of(piece)
        found = [each for each in references(source) if each.sort == "link"]
        if not found or not source.startswith(("[", "![")):
            return (piece,)
        label = re.sub(r"\]\(.*|!?\[", "", source[: found[-1].whole[0]])
        words = plain_words(label)
        own = own_address(found[-1].address)
        if own and (page := pages.targets.chapters.get(own.path)):
            return (Link(words, at, words, own.fragment and f"#{own.fragment}", key=page.key),)
        return (Verbatim(escape(words)),) if own or source[0] == "!" else (piece,)

    return rewritten(text, changed)
