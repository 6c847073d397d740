"""Which books a book cannot do without."""

from collections.abc import Iterator

from rollbook.analyse.facts import Facts
from rollbook.model.things import Book, Entry, Thing
from rollbook.problems import Refusal, suggest
from rollbook.resolve.contents import formulas_in, prose, rolled
from rollbook.resolve.graph import reachable


def books_needed(facts: Facts, book: str) -> set[str]:
    """The book, and all that it extends or rolls on, however indirectly."""
    project = facts.project
    if book not in project.books:
        hint = suggest(book, project.books, f"its books are {', '.join(project.books) or 'none'}")
        raise Refusal(f'this edition has no book "{book}"; {hint}')

    def needed(id: str) -> Iterator[str]:
        for thing in project.in_book(id, Thing):
            if isinstance(thing, Book) and thing.extends:
                yield thing.extends.target
            yield from (project.things[key].book for key in _keys_needed(thing, facts))

    return set(reachable([book], needed))


def _keys_needed(thing: Thing, facts: Facts) -> Iterator[str]:
    yield from facts.program.needs(thing.key)
    # An entry's links are only links, unless something that rolls looks into them.
    yield from thing.kinds if isinstance(thing, Entry) else facts.program.uses(thing.key)[1]
    if thing.base and thing.base.key:
        yield thing.base.key
    for formula in formulas_in(prose(thing)):
        yield from rolled(formula)
