"""Which files of `content/` stay out of the player edition."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from rollbook.model.addresses import page_folder, page_path
from rollbook.model.contents import mechanics, prose
from rollbook.model.markup import Verbatim, pieces
from rollbook.model.project import Project
from rollbook.model.things import Chapter, Thing
from rollbook.read.project import is_secret

# In a Markdown link, between quotes or angle brackets, or standing alone.
_ADDRESS = re.compile(r"""\]\(<?([^)>"\n]+)|["'<]([^"'<>\n]+)["'>]|([^\s"'<>()]+\.\w+)""")


def secret_files(whole: Project, public: Project, paths: Iterable[str], used: set[str]) -> set[str]:
    """Secret pages, all in secret folders, and all that only secret text uses and `used` lacks."""
    pages = {c.path for c in whole.every(Chapter) if c.key not in public.things}
    books = tuple(f"{id}/" for id in whole.books.keys() - public.books.keys())
    changed = [thing for key, thing in whole.things.items() if public.things.get(key) is not thing]
    only_secret = _used(changed) - used - {page_path(c) for c in public.every(Chapter)}
    suspects = only_secret.intersection(paths)
    if suspects:
        suspects -= _used(public.things.values())
    return pages | suspects | {p for p in paths if is_secret(p) or p.startswith(books)}


def _used(things: Iterable[Thing]) -> set[str]:
    return {path for thing in things for path in _addresses(thing)}


def _addresses(thing: Thing) -> Iterator[str]:
    """Markdown counts from the page's file, and HTML from the page's address."""
    page = page_path(thing)
    parts = (piece for text in (*prose(thing), *mechanics(thing)) for piece in pieces(text))
    source = "".join(
        p if isinstance(p, str) else p.source if isinstance(p, Verbatim) else " " for p in parts
    )
    if isinstance(thing, Chapter) and thing.gm:
        source = thing.at.source.text
    for found in _ADDRESS.finditer(source):
        address = unquote(re.split("[#?]", found[found.lastindex or 0])[0]).strip()
        for folder in (posixpath.dirname(page), page_folder(page), ""):
            yield posixpath.normpath(posixpath.join(folder, address)).lstrip("/")
