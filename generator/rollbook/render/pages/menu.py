"""The menu of a page: the top of each list, opened along the way to that page."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rollbook.model.things import MenuItem
from rollbook.read.paths import is_markdown
from rollbook.render.pages.outline import Outline, Page

# A longer list is cut to the current page's neighbours, or a site would grow with the square of it.
_LONGEST = 60


class Level(NamedTuple):
    before: Sequence[Page]
    # The page on the way, if this list has it, and its own list.
    here: Page | None
    below: "Level | None"
    after: Sequence[Page]
    # If it was cut: the page that lists all, and how many they are.
    whole: Page | None
    length: int


class Menu(NamedTuple):
    book: Page | None
    # By the word that heads each.
    groups: list[tuple[str, Level]]


class _List:
    """Unless it `follows` the reader, it shows its top and opens nothing."""

    def __init__(self, pages: Iterable[Page], above: Page, follows: bool = True) -> None:
        self.pages, self.above, self.follows = list(pages), above, follows
        shown = self.pages if follows else self.pages[:_LONGEST]
        self.places = {page: place for place, page in enumerate(shown)}


class Menus:
    """A page's menu takes a time that does not grow with the site."""

    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._groups = cache(self._groups_of)
        self._below = cache(lambda page: _List(page.children, page))
        self._lines: dict[str, Callable[[Page], str]] = {}

    def of(self, current: Page | None) -> Menu:
        books = self._outline.books
        book = next(iter(books.values())) if len(books) == 1 else None
        if current and current.book:
            book = books[current.book.id]
        way = [*current.trail, current] if current else []
        return Menu(book, [(w, self._level(each, way)) for w, each in self._groups(book).items()])

    def lines(self, pages: Sequence[Page], root: str, line: Callable[[Page], str]) -> str:
        """Lines off the way are the same on all pages with one root, so each is drawn once."""
        if root not in self._lines:
            self._lines[root] = cache(line)
        return "".join(map(self._lines[root], pages))

    def _groups_of(self, book: Page | None) -> dict[str, _List]:
        home, books = self._outline.home, self._outline.books
        inside = book.children if book else []
        groups = {
            "chapters": _List((page for page in inside if page.is_text), book or home),
            "lists": _List((page for page in inside if not page.is_text), book or home),
            "books": _List(books.values() if len(books) > 1 else (), home, follows=False),
            "more-pages": _List((page for page in home.children if page.template != "book"), home),
        }
        return {word: each for word, each in groups.items() if each.pages}

    def _level(self, listed: _List, way: Sequence[Page]) -> Level:
        pages = listed.pages
        whole = listed.above if len(pages) > _LONGEST else None
        if not (here := next((page for page in way if page in listed.places), None)):
            return Level(pages[:_LONGEST], None, None, (), whole, len(pages))
        place = listed.places[here]
        start = max(0, min(place - _LONGEST // 2, len(pages) - _LONGEST)) * listed.follows
        below = self._level(self._below(here), way) if here.children and listed.follows else None
        after = pages[place + 1 : start + _LONGEST]
        return Level(pages[start:place], here, below, after, whole, len(pages))


def outside_links(items: Iterable[MenuItem], pages: Container[str]) -> Iterator[MenuItem]:
    """Not those of a section whose pages are all missing from the edition."""
    for item in items:
        if item.is_outside:
            yield item
        if not (own := list(_pages_of(item))) or any(path in pages for path in own):
            yield from outside_links(item.items, pages)


def _pages_of(item: MenuItem) -> Iterator[str]:
    if is_markdown(item.path) and not item.is_outside:
        yield item.path
    for inner in item.items:
        yield from _pages_of(inner)
