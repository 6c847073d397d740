"""Which files of `content/` stay out of an edition."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollbook.model.addresses import files_at, page_path
from rollbook.model.contents import mechanics, prose
from rollbook.model.markup import Verbatim, pieces
from rollbook.model.project import Project
from rollbook.model.things import Chapter, Entry, Thing
from rollbook.read.project import is_secret
from rollbook.render.site import Site

# In a Markdown link, between quotes or angle brackets, or standing alone.
_ADDRESS = re.compile(r"""\]\(<?([^)>"\n]+)|["'<]([^"'<>\n]+)["'>]|([^\s"'<>()]+\.\w+)""")
# What editors leave beside a page: `plot.md~`, `plot.md.bak`, `#plot.md#`.
_BACKUP = re.compile(r"#?([^/]+?\.md)(?:[~#]|\.[^/]+)$")


def files_left_out(
    whole: Project, site: Site, content: Path, paths: list[str], used: set[str]
) -> set[str]:
    """The pages and folders that are left out, and all that only they use and `used` lacks."""
    kept, secrets = site.project, site.settings.edition == "player"
    if kept is whole and not secrets:
        return set()
    pages = {c.path for c in whole.every(Chapter) if c.key not in kept.things}
    books = tuple(f"{id}/" for id in whole.books.keys() - kept.books.keys())
    changed = [thing for key, thing in whole.things.items() if kept.things.get(key) is not thing]
    chapters = {thing.path for thing in changed if isinstance(thing, Chapter)}
    suspects = {*_used(changed, whole=True), *_pictures(changed, site.settings.root, content)}
    suspects = suspects.intersection(paths) - used - {c.path for c in kept.every(Chapter)}
    if suspects:
        suspects -= set(_used(kept.things.values()))
    copies = {
        path for path in paths if _BACKUP.search(path) and _BACKUP.sub(r"\1", path) in chapters
    }
    folders = {path for path in paths if (secrets and is_secret(path)) or path.startswith(books)}
    return pages | suspects | copies | folders


def _pictures(things: Iterable[Thing], root: Path, content: Path) -> Iterator[str]:
    """An entry's picture is published beside its page, wherever it is kept."""
    for thing in things:
        if isinstance(thing, Entry) and thing.picture:
            file = (root / thing.picture).resolve()
            if file.is_relative_to(content.resolve()):
                yield file.relative_to(content.resolve()).as_posix()


def _used(things: Iterable[Thing], whole: bool = False) -> Iterator[str]:
    """With `whole`, also in front matter, and whatever an address could mean to any extension."""
    for thing in things:
        page = page_path(thing)
        source = thing.at.source.text if whole and isinstance(thing, Chapter) else _source(thing)
        for found in _ADDRESS.finditer(source):
            address = found[found.lastindex or 0]
            yield from files_at(address, page, html=whole or found.lastindex != 1)
            yield from [posixpath.normpath(address)] * whole


def _source(thing: Thing) -> str:
    parts = (piece for text in (*prose(thing), *mechanics(thing)) for piece in pieces(text))
    return "".join(
        p if isinstance(p, str) else p.source if isinstance(p, Verbatim) else " " for p in parts
    )
