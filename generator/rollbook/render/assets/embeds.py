"""Rollers for other people's pages: the files that a site offers them, and snippets."""

import hashlib
from collections.abc import Callable, Iterable
from typing import Any

from rollbook.lang.expression import Expr
from rollbook.lang.markup import Die, pieces
from rollbook.model.project import Project
from rollbook.model.things import TABLE, Book, Procedure, Table, Thing
from rollbook.program.counting import counts
from rollbook.program.encode import to_json
from rollbook.render.assets.shards import Files, Shards, script
from rollbook.render.site import Site
from rollbook.render.site_map import STATIC
from rollbook.render.templating import macro
from rollbook.resolve.contents import mechanics
from rollbook.resolve.graph import reachable

_WORDS = ("roll", "refused-", "play-", "gm-edition", "missing", "name", "note", "result", "steps")
_DICE_KEY = f"/{TABLE}/dice"


def _shows_dice(thing: Thing, _: Project) -> bool:
    texts = (*mechanics(thing), thing.missing if isinstance(thing, Table) else ())
    return any(isinstance(piece, Die) for text in texts for piece in pieces(text))


def _has_cards(thing: Thing, _: Project) -> bool:
    takes_one = isinstance(thing, Table) and any(given.saved for given in thing.inputs)
    return takes_one or isinstance(thing, Procedure)


# The parts of a snippet's script, in order. Some are there only if it carries a thing of a sort.
_PARTS: dict[str, Callable[[Thing, Project], bool] | None] = {
    "table": None,
    "options": None,
    "dice": _shows_dice,
    "counting": counts,
    "procedures": _has_cards,
    "snippet": None,
}


def embed_files(site: Site, folders: list[Shards]) -> Files:
    sizes = {folder.name: folder.size for folder in folders}

    def current() -> str:
        own = {"version": site.version, "script": _stamp(), "shardCounts": sizes}
        return script(
            to_json(_facts(site, site.project.books.values(), site.project.rollables) | own)
        )

    return {
        "embed.js": lambda: (
            f'document.currentScript.version="{_stamp()}";{_code("table")}{_code("element")}'
        ),
        "embed-site.js": current,
        "embed.html": lambda: str(
            macro("html", "embed_frame")(site.settings.name, site.words, site.version)
        ),
        "embed-sources.js": lambda: _sources(site),
    }


def _sources(site: Site) -> str:
    """For the dialog, which cannot read a script as text from `file://`: see `forms.ts`."""
    program, things = site.facts.program, site.project.things
    rollers = [thing.key for thing in site.project.rollables]
    callers: dict[str, list[str]] = {key: [] for key in program.closure(rollers)}
    for key in callers:
        for needed in program.needs(key):
            callers[needed].append(key)

    def rollers_reaching(sort: Callable[[Thing, Project], bool]) -> list[str]:
        reaching = set(
            reachable(
                (key for key in callers if sort(things[key], site.project)), callers.__getitem__
            )
        )
        return [key for key in rollers if key in reaching]

    parts = [
        {"code": _code(part), "only": rollers_reaching(sort) if sort else None}
        for part, sort in _PARTS.items()
    ]
    return script(
        to_json({"directoryUrls": site.settings.published_directory_urls, "parts": parts})
    )


def snippet(site: Site, thing: Thing) -> str:
    """A roller with its script, and only what it can reach."""
    url = site.settings.top and site.settings.top + site.url(site.path_of(thing))
    return _snippet(site, thing.key, thing.name, url, _reached(site, [thing.key]))


def dice_snippet(site: Site, source: str, expr: Expr) -> str:
    node = site.facts.program.encoder.table_of(_DICE_KEY, source, expr)
    nodes = {_DICE_KEY: to_json(node)} | _reached(site, node["needs"])
    return _snippet(site, _DICE_KEY, source, "", nodes, also="counting" * node["counts"])


def _reached(site: Site, keys: list[str]) -> dict[str, str]:
    program = site.facts.program
    return {key: node for key in program.closure(keys) if (node := program.node(key))}


def _snippet(
    site: Site, key: str, name: str, url: str, nodes: dict[str, str], also: str = ""
) -> str:
    ids = {each.split("/")[0] for each in nodes}
    carried = f"[{','.join(nodes.values())}]"
    things = [site.project.things[key] for key in nodes if key != _DICE_KEY]
    facts = _facts(site, [book for id, book in site.project.books.items() if id in ids], things)
    parts = [
        part
        for part, sort in _PARTS.items()
        if not sort or part == also or any(sort(thing, site.project) for thing in things)
    ]
    root = to_json(site.settings.top if url else "")
    data = script(f'{{"root":{root},"facts":{to_json(facts)},"nodes":{carried}}};')
    return str(macro("html", "snippet")(key, name, url, data + "".join(map(_code, parts))))


def _facts(site: Site, books: Iterable[Book], things: Iterable[Thing]) -> dict[str, Any]:
    """`EmbedFacts` in `generator/web/embed/parts.ts`."""
    settings, books = site.settings, list(books)
    has_sheet = any(isinstance(thing, Procedure) and thing.sheet for thing in things)
    wanted = (*_WORDS, "sheet-" if has_sheet else "sheet-no-number")
    return {
        "name": settings.name,
        "edition": settings.edition,
        "directoryUrls": settings.directory_urls,
        "books": {book.id: book.name for book in books},
        "credits": {book.id: site.wording.plain(book.credits) for book in books},
        "words": {key: text for key, text in site.words.items() if key.startswith(wanted)},
        **site.words.writing,
    }


def _stamp() -> str:
    return hashlib.sha256(_code("table").encode()).hexdigest()[:10]


def _code(part: str) -> str:
    return (STATIC / f"embed-{part}.js").read_text("utf-8").strip()
