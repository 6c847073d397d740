"""Rollers for other people's pages: the files that a site offers them, and snippets."""

import hashlib
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

from rollbook.lang.expression import Expr
from rollbook.model.things import TABLE, Book, Thing
from rollbook.program.encode import to_json
from rollbook.render.assets.shards import Files, Shelf, script
from rollbook.render.site import Site
from rollbook.render.writers.plain import plain

# The parts of a snippet's script, in order, each with the signs in its data that call for it.
# A quote in an author's text is escaped in JSON, so only the structure can match them.
_PARTS = {
    "table": [""],
    "dice": ['["die",'],
    "procedures": ['"type":"procedure"', '"saved":"'],
    "snippet": [""],
}
_WORDS = ("roll", "play-", "gm-edition", "missing", "name", "result", "steps")
_DICE_KEY = f"/{TABLE}/dice"


def embed_files(site: Site, shelves: list[Shelf]) -> Files:
    sizes = {shelf.name: shelf.size for shelf in shelves}

    def current() -> str:
        own = {"version": site.version, "script": _stamp(), "shelves": sizes}
        return script(to_json(_facts(site, site.project.books.values()) | own))

    return {
        "embed.js": lambda: (
            f'document.currentScript.version="{_stamp()}";{_code("table")}{_code("element")}'
        ),
        "embed-site.js": current,
        "embed.html": lambda: str(
            site.macro("html", "embed_frame")(site.settings.name, site.words, site.version)
        ),
        "embed-sources.js": lambda: _sources(site),
    }


def _sources(site: Site) -> str:
    """For the dialog, which cannot read a script as text from `file://`: see `forms.ts`."""
    folders = site.settings.published_directory_urls
    parts = [{"signs": signs, "code": _code(part)} for part, signs in _PARTS.items()]
    return script(to_json({"directoryUrls": folders, "parts": parts}))


def snippet(site: Site, thing: Thing) -> str:
    """A roller with its script, and only what it can reach."""
    url = _root(site) and _root(site) + site.url(site.path_of(thing))
    return _snippet(site, thing.key, thing.name, url, _reached(site, [thing.key]))


def dice_snippet(site: Site, source: str, expr: Expr, rolled: list[str]) -> str:
    """An expression is a table of one row, which is picked without a roll."""
    text = [["roll", source, site.facts.program.encoder.expr(expr)]]
    row = {"label": "", "cells": [{"text": text}], "chance": ["yes", True]}
    node = {"key": _DICE_KEY, "type": TABLE, "name": source, "rows": [row], "needs": rolled}
    return _snippet(
        site, _DICE_KEY, source, "", {_DICE_KEY: to_json(node)} | _reached(site, rolled)
    )


def _reached(site: Site, keys: list[str]) -> dict[str, str]:
    program = site.facts.program
    return {key: node for key in program.closure(keys) if (node := program.node(key))}


def _snippet(site: Site, key: str, name: str, url: str, nodes: dict[str, str]) -> str:
    ids = {each.split("/")[0] for each in nodes}
    facts = _facts(site, [book for id, book in site.project.books.items() if id in ids])
    carried = f"[{','.join(nodes.values())}]"
    parts = [part for part, signs in _PARTS.items() if any(sign in carried for sign in signs)]
    root = to_json(_root(site) if url else "")
    data = script(f'{{"root":{root},"facts":{to_json(facts)},"nodes":{carried}}};')
    return str(site.macro("html", "snippet")(key, name, url, data + "".join(map(_code, parts))))


def _facts(site: Site, books: Iterable[Book]) -> dict[str, Any]:
    """`EmbedFacts` in `generator/web/embed/parts.ts`."""
    settings, books = site.settings, list(books)
    return {
        "name": settings.name,
        "edition": settings.edition,
        "directoryUrls": settings.directory_urls,
        "books": {book.id: book.name for book in books},
        "credits": {book.id: plain(book.credits, site.project) for book in books},
        "words": {key: text for key, text in site.words.items() if key.startswith(_WORDS)},
    }


def _root(site: Site) -> str:
    return site.settings.url and site.settings.url.rstrip("/") + "/"


def _stamp() -> str:
    return hashlib.sha256(_code("table").encode()).hexdigest()[:10]


def _code(part: str) -> str:
    return (files("rollbook") / "static" / f"embed-{part}.js").read_text("utf-8").strip()
