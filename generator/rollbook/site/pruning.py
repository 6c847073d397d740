"""Takes pages that an edition lacks out of a site's navigation, titles and all."""

import posixpath
from collections.abc import Callable, Collection
from typing import Any
from urllib.parse import unquote

from mkdocs.structure import StructureItem
from mkdocs.structure.nav import Link, Section

from rollbook.resolve.addresses import page_folder

# Whether an address, counted from the top of the content, leads to such a page.
Gone = Callable[[str], bool]


def leads_to(missing: Collection[str], present: Collection[str]) -> Gone:
    """By a file's path, by its page's address, or by a folder that has nothing else."""

    def names(paths: Collection[str]) -> set[str]:
        folders = {path[:end] for path in paths for end, char in enumerate(path) if char == "/"}
        return {*paths, *map(page_folder, paths), *folders}

    gone = names(missing) - names(present) - {""} if missing else set()
    return lambda address: posixpath.normpath(unquote(address.partition("#")[0])).strip("/") in gone


def pruned(nav: list[Any], gone: Gone) -> list[Any]:
    """A `nav` as settings write it."""
    kept = []
    for item in nav:
        title, target = next(iter(item.items())) if isinstance(item, dict) and item else ("", item)
        if isinstance(target, list):
            kept += [{title: inner}] if (inner := pruned(target, gone)) else []
        elif not (isinstance(target, str) and gone(target)):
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
