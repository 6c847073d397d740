"""Which files of `content/` a text uses."""

import posixpath
import re
from collections.abc import Iterable, Iterator

from rollbook.lang.markup import Verbatim, pieces
from rollbook.model.things import Chapter, Thing
from rollbook.resolve.addresses import files_at, page_path
from rollbook.resolve.contents import mechanics, prose

# In a Markdown link, between quotes or angle brackets, or standing alone.
_ADDRESS = re.compile(r"""\]\(<?([^)>"\n]+)|["'<]([^"'<>\n]+)["'>]|([^\s"'<>()]+\.\w+)""")


def used_files(things: Iterable[Thing], whole: bool = False) -> Iterator[str]:
    """With `whole`, also in front matter, and whatever an address could mean to any extension."""
    for thing in things:
        page = page_path(thing)
        source = thing.at.source.text if whole and isinstance(thing, Chapter) else _source(thing)
        for found in _ADDRESS.finditer(source):
            address = found[found.lastindex or 0]
            yield from files_at(address, page, html=whole or found.lastindex != 1)
            if whole:
                yield posixpath.normpath(address)


def _source(thing: Thing) -> str:
    parts = (piece for text in (*prose(thing), *mechanics(thing)) for piece in pieces(text))
    return "".join(
        p if isinstance(p, str) else p.source if isinstance(p, Verbatim) else " " for p in parts
    )
