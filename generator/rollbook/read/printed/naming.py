"""Names and ids. An id comes from a table's own page, title and header, never from its position."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

from rollbook.grids import names
from rollbook.lang.names import label, slug
from rollbook.model.things import Chapter
from rollbook.read.printed.chapter import Found

_LONGEST_PART = 60


def names_of(tables: Sequence[Found], chapter: Chapter) -> list[str]:
    """A table goes by its title, or by its header where the title is not its own alone."""
    titles = Counter((names.title(found.block), found.is_secret) for found in tables)

    def name(found: Found) -> str:
        title, subject = names.title(found.block), names.subject(found.block)
        is_shared = titles[title, False] + titles[title, True] * found.is_secret > 1
        given = found.printed.settings.name if is_first(found) else ""
        if not given and subject and (found.block.context.is_at_top or is_shared):
            return subject
        if not given and is_shared and found.printed.block_id:
            return label(found.printed.block_id)
        return given or title or subject or chapter.name

    return list(map(name, tables))


def ids_of(tables: Sequence[Found], chapter: Chapter) -> list[str]:
    """Twins are told apart by their first results."""
    own = [_id(found, chapter) for found in tables]
    public = Counter(id for id, found in zip(own, tables, strict=True) if not found.is_secret)
    every = Counter(own)
    return [
        f"{id}-{_short(_first_words(found), 24)}".strip("-")
        if (every if found.is_secret else public)[id] > 1
        else id
        for id, found in zip(own, tables, strict=True)
    ]


def is_first(found: Found) -> bool:
    """What is said of a whole grid names the first table in it."""
    return found.block is found.printed.blocks[0]


def _id(found: Found, chapter: Chapter) -> str:
    settings, block = found.printed.settings, found.block
    if settings.id and is_first(found):
        return settings.id
    given = (found.printed.block_id or settings.name) if is_first(found) else ""
    title = "" if found.block.context.is_at_top else names.title(block)
    id = _short(chapter.id, 100)
    for part in (given,) if given else (title, names.subject(block)):
        own = _short(part, _LONGEST_PART)
        said = {word.rstrip("s") for word in id.split("-")}
        id += (
            ""
            if said.issuperset(word.rstrip("s") for word in own.split("-") if word)
            else f"-{own}"
        )
    # Between braces, it must read as a name.
    return f"table-{id}" if re.match(r"\d|d(\d+|f)\b|$", id) else id


def _first_words(found: Found) -> str:
    return " ".join(cell.text for cell in found.table.rows[0].cells)


def _short(words: str, size: int) -> str:
    """A slug of whole words, of at most so many bytes."""
    own = slug(words)
    cut = own.encode()[: size + 1].decode(errors="ignore")
    return own if len(own.encode()) <= size else cut.rpartition("-")[0] or cut


def spare_id(id: str, found: Found, chapter: Chapter) -> str:
    """For when something else has the id."""
    cells = (cell.text for row in found.table.rows for cell in row.cells)
    return f"{id}-{hashlib.sha256(' '.join([chapter.path, *cells]).encode()).hexdigest()[:4]}"
