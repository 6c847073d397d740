"""The books in a site's navigation, for a theme that draws it itself."""

import os
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import nest_paths

from rollbook.read.settings import ProjectSettings
from rollbook.render.pages.outline import Page
from rollbook.render.site import Site

# What MkDocs takes `edit_uri` to be, on the hosts that it knows.
_GUESSED = ("edit/master/docs/", "src/default/docs/")


def edited_in(config: MkDocsConfig, own: ProjectSettings) -> str:
    """`docs_dir` from the top of the project, unless there is no true `edit_uri`."""
    folder = Path(os.path.relpath(own.content, own.root)).as_posix()
    is_true = config.edit_uri and (config.edit_uri not in _GUESSED or own.content.name == "docs")
    return folder if is_true or config.edit_uri_template else ""


def navigation(site: Site, own: list[Any] | None) -> list[Any] | None:
    """An author's `nav` keeps its order. Books that it leaves out follow it."""
    home = site.outline.home
    if own is None:
        return [
            {escape(home.title): home.path},
            *_tree([p for p in home.children if not _nested(p)]),
            *_folders(home),
        ]
    listed = set(listed_paths(own))
    books = [page for page in home.children if page.template == "book" and page.path not in listed]
    return [*own, *_tree(books, listed)]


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


def listed_paths(item: Any) -> list[str]:
    if isinstance(item, dict | list):
        return [
            path
            for inner in (item.values() if isinstance(item, dict) else item)
            for path in listed_paths(inner)
        ]
    return [str(item)]
