"""Keeps a project's compiled rollers, so that `rollbook roll` answers at once the next time."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from rollbook.cache import cache_folder
from rollbook.commands.targets import Target
from rollbook.problems import NOWHERE

if TYPE_CHECKING:
    from rollbook.analyse.facts import Facts
    from rollbook.read.settings import ProjectSettings

_PACKAGE = Path(__file__).parents[1]
# Files whose content can change a roll. Of the others, only the names count.
_READ = (".yml", ".yaml", ".json", ".gitignore", ".md", ".markdown", ".mdown", ".mkdn", ".mkd")


class Sources(NamedTuple):
    """All that compiling a project reads: files, folders and environment variables."""

    paths: list[str]
    variables: list[str]
    # A folder among them that holds only what was built.
    site_dir: str


class RollCache:
    def __init__(self, root: Path) -> None:
        folder, name = cache_folder(), hashlib.sha256(os.fsencode(root)).hexdigest()[:24]
        self.file = folder / name if folder else Path(os.devnull)

    def find(self, name: str) -> Target | None:
        from rollbook.model.things import Thing
        from rollbook.resolve.index import Index

        try:
            seal, _, body = self.file.read_bytes().partition(b"\n")
        except OSError:
            return None
        if seal != _seal(body):
            return None
        sources, stamped, names, nodes = json.loads(body)
        if stamp(Sources(*sources)) != stamped:
            return None
        thing = Index(Thing(**fields, at=NOWHERE) for _, fields in names.values()).get(name, "")
        return Target(names[thing.key][0], thing.key, nodes.get) if thing else None

    def keep(self, facts: "Facts", sources: Sources, stamped: str) -> None:
        """The stamp must be from before compiling, since a file can change meanwhile."""
        project = facts.project
        parts = ("book", "kind", "id", "name", "source", "aliases", "formerly")
        names = {
            t.key: (project.short_id(t), {p: getattr(t, p) for p in parts})
            for t in project.rollables
        }
        nodes = {key: facts.program.node(key) for key in facts.program.closure(names)}
        body = json.dumps([sources, stamped, names, nodes]).encode()
        with suppress(OSError):
            self.file.write_bytes(_seal(body) + b"\n" + body)


def _seal(body: bytes) -> bytes:
    """Fails for a damaged file, and for one that another version of Rollbook wrote."""
    version = [path.stat().st_mtime_ns for path in sorted(_PACKAGE.rglob("*.py"))]
    return hashlib.sha256(str(version).encode() + body).hexdigest().encode()


def sources_of(settings: "ProjectSettings") -> Sources:
    from rollbook.read.folders.listing import tool_of
    from rollbook.read.project import DATA
    from rollbook.site.settings import NAMES

    root = settings.root
    paths = [root / DATA, settings.content, *(root / name for name in NAMES)]
    for folder in settings.folders.values():
        tool = tool_of(folder)
        paths += [folder, tool.pages, folder / ".obsidian", *tool.settings]
        paths += [above / ".gitignore" for above in tool.pages.parents]
    distinct = dict.fromkeys(map(str, (*paths, *settings.files)))
    return Sources([*distinct], [*settings.variables], str(settings.site_dir))


def stamp(sources: Sources) -> str:
    digest = hashlib.sha256(json.dumps([*map(os.environ.get, sources.variables)]).encode())
    for path in (path for top in sources.paths for path in _files(top, sources.site_dir)):
        digest.update(os.fsencode(path) + b"\0")
        if path in sources.paths or path.lower().endswith(_READ):
            with suppress(OSError), Path(path).open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()


def _files(top: str, site_dir: str) -> Iterator[str]:
    yield top
    for folder, inner, names in os.walk(top):
        if folder == site_dir or "pyvenv.cfg" in names:
            inner.clear()
            continue
        inner[:] = sorted(name for name in inner if name[0] != "." and name != "node_modules")
        yield from (f"{folder}/{name}" for name in sorted(names))
