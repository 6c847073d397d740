"""Finds a book's glossary terms in its text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rollbook.lang.names import plural, singular, slug
from rollbook.model.things import Entry, Kind, Thing
from rollbook.render.text.wording import Wording

_LONGEST_MEANING = 200


class Term(NamedTuple):
    entry: Entry
    meaning: str


class Glossary:
    def __init__(self, wording: Wording, book: str) -> None:
        project = wording.project
        base = project.books[book].extends if book in project.books else None
        books = (base.target if base else "", book)
        kinds = (kind for id in books for kind in project.in_book(id, Kind) if kind.glossary)
        self.terms = {
            name: Term(entry, summary(wording.plain(entry.text), _LONGEST_MEANING))
            for kind in kinds
            for entry in project.members[kind.key]
            for name in (entry.name, *entry.aliases)
        }
        names = "|".join(map(re.escape, sorted(self.terms, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?<![\w\\&-])({names})(?![\w-])") if names else None

    def split(self, text: str) -> list[str]:
        """Other text and terms by turns."""
        return self._pattern.split(text) if self._pattern else [text]


def other_names(thing: Thing) -> list[str]:
    """The aliases that tell a reader something: not those in its name, nor mere other forms."""
    seen = {part.strip().casefold() for part in re.split(r"[()]", thing.name)}
    kept = set()
    for alias in sorted(thing.aliases, key=len):
        folded = alias.casefold()
        if seen.isdisjoint((folded, plural(folded), folded.removesuffix("s"), singular(folded))):
            kept.add(alias)
            seen.add(folded)
    return [alias for alias in thing.aliases if alias in kept]


def in_order(kind: Kind, entries: Sequence[Entry]) -> Sequence[Entry]:
    """A glossary is alphabetical, whatever the order of its data."""
    return sorted(entries, key=lambda entry: slug(entry.name)) if kind.glossary else entries


def summary(text: str, longest: int) -> str:
    """The start of the first paragraph."""
    first = " ".join(text.partition("\n")[0].split())
    return first if len(first) <= longest else first[:longest].rpartition(" ")[0] + "…"
