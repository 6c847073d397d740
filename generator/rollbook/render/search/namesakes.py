"""Results that would read the same also say where they are."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence

from rollbook.model.printed import PrintedTable
from rollbook.render.search.documents import Document
from rollbook.render.site import Site
from rollbook.render.text.prose import first_result

Trails = dict[int, list[str]]


def places(documents: Sequence[Document], site: Site) -> Trails:
    """By number: as few pages and headings above a document as tell it from its namesakes."""

    def line(number: int) -> Hashable:
        document = documents[number]
        group = document.group
        return *document.name.casefold().split(), group.label, group.book, document.source

    found: Trails = defaultdict(list)
    for numbers in _alike(range(len(documents)), line):
        for number, place in _partings({n: _trail(documents[n], site) for n in numbers}):
            found[number].append(place)
    return found


def _alike(numbers: Iterable[int], key: Callable[[int], Hashable]) -> list[list[int]]:
    groups = defaultdict(list)
    for number in numbers:
        groups[key(number)].append(number)
    return [group for group in groups.values() if len(group) > 1]


def _trail(document: Document, site: Site) -> list[str]:
    """From the top of the site. A table that a chapter prints ends with its first result."""
    page, thing = document.page, document.page.thing
    if isinstance(thing, PrintedTable):
        host = site.page_of(site.project.things[thing.chapter])
        return [*(p.title for p in (*host.trail, host)), first_result(thing, site.wording)]
    return [*(p.title for p in page.trail), *(document.section.above if document.section else ())]


def _partings(trails: Trails) -> Iterator[tuple[int, str]]:
    """Each one's step wherever the trails part, and a count for those that never do."""
    if not any(trails.values()):
        yield from ((number, f"{at}/{len(trails)}") for at, number in enumerate(trails, 1))
        return
    if len({tuple(trail[:1]) for trail in trails.values()}) > 1:
        yield from ((number, trail[0]) for number, trail in trails.items() if trail)
    for numbers in _alike(trails, lambda number: tuple(trails[number][:1])):
        yield from _partings({number: trails[number][1:] for number in numbers})
