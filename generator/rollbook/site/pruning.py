"""Takes pages that an edition lacks out of a site's navigation, titles and all."""

import posixpath
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Section

from rollbook.model.things import MenuItem
from rollbook.read.paths import is_markdown, page_folder
from rollbook.site.navigation import listed_paths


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
    """A `nav` as settings write it, with addresses that count from the folder.

    A section that loses all of its pages goes, with its links to other sites.
    """
    kept = []
    for item in nav:
        title, target = next(iter(item.items())) if isinstance(item, dict) and item else ("", item)
        if isinstance(target, list):
            inner = pruned(target, gone, folder)
            if inner and (inner == target or not all(map(_is_outside, listed_paths(inner)))):
                kept.append({title: inner})
        elif not (isinstance(target, str) and gone(target, folder)):
            kept.append(item)
    return kept


def prune_links(items: list[StructureItem], gone: Gone) -> bool:
    """A plugin that makes the navigation leaves a link where it finds no page. True if any went."""
    kept, lost = [], False
    for item in items:
        goes = isinstance(item, Link) and gone(item.url)
        if isinstance(item, Section) and prune_links(item.children, gone):
            goes, lost = _leads_only_out(item), True
        kept += [] if goes else [item]
        lost = lost or goes
    items[:] = kept
    return lost


def _leads_only_out(item: StructureItem) -> bool:
    if isinstance(item, Section):
        return all(map(_leads_only_out, item.children))
    return isinstance(item, Link) and _is_outside(item.url)


def _is_outside(address: str) -> bool:
    return MenuItem("", address).is_outside
