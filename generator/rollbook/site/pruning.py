"""Takes pages that an edition lacks out of a site's navigation, titles and all."""

import posixpath
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Section

from rollbook.read.paths import is_markdown, page_folder


class Gone:
    """Tells whether an address, counted from the top of the content, leads to such a page.

    `paths` gives those that are absent and those that are present. Most builds never ask.
    """

    def __init__(self, paths: Callable[[], tuple[Collection[str], Collection[str]]]) -> None:
        self._paths = paths

    @cached_property
    def _names(self) -> set[str]:
        absent, present = self._paths()
        return _names(absent) - _names(present) - {""} if absent else set()

    def __call__(self, address: str, folder: str = "") -> bool:
        address = posixpath.join(folder, unquote(address.partition("#")[0]))
        path = posixpath.normpath(address).strip("/")
        return (page_folder(path) if is_markdown(path) else path) in self._names


def _names(paths: Collection[str]) -> set[str]:
    """A page is known by its address, and a folder by all that is in it."""
    folders = {path[:end] for path in paths for end, char in enumerate(path) if char == "/"}
    return folders | {page_folder(path) if is_markdown(path) else path for path in paths}


def pruned(nav: list[Any], gone: Gone, folder: str = "") -> list[Any]:
    """A `nav` as settings write it, with addresses that count from the folder."""
    kept = []
    for item in nav:
        title, target = next(iter(item.items())) if isinstance(item, dict) and item else ("", item)
        if isinstance(target, list):
            kept += [{title: inner}] if (inner := pruned(target, gone, folder)) else []
        elif not (isinstance(target, str) and gone(target, folder)):
            kept.append(item)
    return kept


def prune_links(items: list[StructureItem], gone: Gone) -> None:
    """A plugin that makes the navigation leaves a link where it finds no page."""

    def stays(item: StructureItem) -> bool:
        if isinstance(item, Section) and item.children:
            prune_links(item.children, gone)
            return bool(item.children)
        return not (isinstance(item, Link) and gone(item.url))

    items[:] = filter(stays, items)
