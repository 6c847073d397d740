"""Which files of `content/` stay out of an edition."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from rollbook.model.project import Project
from rollbook.model.things import Chapter, Entry, Thing
from rollbook.read.project import is_secret
from rollbook.render.attachments import used_files
from rollbook.render.site import Site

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
    suspects = {*used_files(changed, whole=True), *_pictures(changed, site.settings.root, content)}
    suspects = suspects.intersection(paths) - used - {c.path for c in kept.every(Chapter)}
    if suspects:
        suspects -= set(used_files(kept.things.values()))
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
