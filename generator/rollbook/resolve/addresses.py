"""Where each thing's page stands, as a Markdown file of the site."""

import posixpath
import re
from urllib.parse import unquote

from rollbook.model.things import BOOK, KIND, Chapter, Thing
from rollbook.read.paths import page_folder


def page_path(thing: Thing) -> str:
    if isinstance(thing, Chapter):
        return thing.path
    if thing.kind == BOOK:
        return f"{thing.book}/index.md"
    if thing.kind == KIND:
        return f"{thing.book}/{thing.id}/index.md"
    # As `index.md`, it would be the list of its kind.
    return f"{thing.key}/index.md" if thing.id == "index" else f"{thing.key}.md"


def address_of(thing: Thing) -> str:
    """The folder of the built site at which its page answers."""
    return page_folder((isinstance(thing, Chapter) and thing.permalink) or page_path(thing))


def former_paths(thing: Thing) -> list[str]:
    return [f"{key}.md" for key in thing.former_keys]


def is_local(address: str) -> bool:
    """Whether an address leads to another page or file of the same site."""
    return bool(address) and not re.match(r"#|//|[a-zA-Z][\w+.-]*:", address)


def files_at(address: str, page: str, html: bool) -> set[str]:
    """What an address on a page can mean. HTML may count from the page's own folder."""
    path = unquote(re.split("[#?]", address)[0]).strip()
    folders = {posixpath.dirname(page), page_folder(page)} if html else {posixpath.dirname(page)}
    return {posixpath.normpath(posixpath.join(folder, path)).lstrip("/") for folder in folders}
