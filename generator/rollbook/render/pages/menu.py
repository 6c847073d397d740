"""The menu of a page: the top of each list, opened along the way to that page."""

from collections.abc import Sequence
from typing import NamedTuple

from rollbook.render.pages.outline import Outline, Page

# A longer list is cut to the current page's neighbours, or a site would grow with the square of it.
_LONGEST = 60


class Line(NamedTuple):
    page: Page
    below: "Level | None"


class Level(NamedTuple):
    lines: list[Line]
    # If it was cut: the page that lists all, and how many they are.
    whole: Page | None
    length: int


class Menu(NamedTuple):
    book: Page | None
    # By the word that heads each.
    groups: list[tuple[str, Level]]


def menu(outline: Outline, current: Page | None) -> Menu:
    home, books = outline.home, list(outline.books.values())
    book = books[0] if len(books) == 1 else None
    if current and current.book:
        book = outline.books[current.book.id]
    inside = book.children if book else []
    groups = [
        ("chapters", [page for page in inside if page.is_text], book, current),
        ("lists", [page for page in inside if not page.is_text], book, current),
        ("books", books if len(books) > 1 else [], home, None),
        ("more-pages", [page for page in home.children if page.template != "book"], home, current),
    ]
    return Menu(
        book,
        [(word, _level(pages, above or home, at)) for word, pages, above, at in groups if pages],
    )


def _level(pages: Sequence[Page], above: Page, current: Page | None) -> Level:
    way = [*current.trail, current] if current else []
    here = next((page for page in way if page.parent is above and page in pages), None)
    start = max(0, min(pages.index(here) - _LONGEST // 2, len(pages) - _LONGEST)) if here else 0
    lines = [
        Line(page, _level(page.children, page, current) if page is here and page.children else None)
        for page in pages[start : start + _LONGEST]
    ]
    return Level(lines, above if len(pages) > _LONGEST else None, len(pages))
