"""The books in a site's navigation, for a theme that draws it itself."""

from html import escape
from typing import Any

from mkdocs.utils import nest_paths

from rollbook.render.pages.outline import Page
from rollbook.render.site import Site


def navigation(site: Site, own: list[Any] | None, hidden: set[str]) -> list[Any] | None:
    """An author's `nav` keeps its order. Books that it leaves out follow it."""
    home = site.outline.home
    if own is None:
        return [
            {escape(home.title): home.path},
            *_tree([p for p in home.children if not _nested(p)]),
            *_folders(home),
        ]
    kept = _without(own, hidden)
    listed = set(_paths(kept))
    books = [page for page in home.children if page.template == "book" and page.path not in listed]
    return [*kept, *_tree(books, listed)]


def _nested(page: Page) -> bool:
    return page.template == "chapter" and "/" in page.path


def _tree(pages: list[Page], listed: frozenset[str] | set[str] = frozenset()) -> list[Any]:
    return [
        {
            escape(page.title): [page.path, *_tree(page.children, listed)]
            if page.children
            else page.path
        }
        for page in pages
        if page.path not in listed
    ]


def _folders(home: Page) -> list[Any]:
    """Pages outside the books keep the sections that MkDocs would give them."""
    nested: list[Any] = nest_paths([page.path for page in home.children if _nested(page)])
    return nested


def _without(items: list[Any], hidden: set[str]) -> list[Any]:
    kept = []
    for item in items:
        title, target = next(iter(item.items())) if isinstance(item, dict) and item else ("", item)
        if isinstance(target, list):
            kept += [{title: inner}] if (inner := _without(target, hidden)) else []
        elif not isinstance(target, str) or target.removeprefix("./").lstrip("/") not in hidden:
            kept.append(item)
    return kept


def _paths(item: Any) -> list[str]:
    if isinstance(item, dict | list):
        return [
            path
            for inner in (item.values() if isinstance(item, dict) else item)
            for path in _paths(inner)
        ]
    return [str(item)]
