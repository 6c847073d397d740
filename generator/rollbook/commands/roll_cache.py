"""Keeps a project's compiled rollers, so that `rollbook roll` answers at once the next time."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rollbook.cache import cache_folder
from rollbook.commands.targets import Target
from rollbook.problems import NOWHERE

if TYPE_CHECKING:
    from rollbook.analyse.facts import Facts

_PACKAGE = Path(__file__).parents[1]


class RollCache:
    def __init__(self, root: Path) -> None:
        folder, name = cache_folder(), hashlib.sha256(os.fsencode(root)).hexdigest()[:24]
        self.file = folder / name if folder else Path(os.devnull)
        self.stamp = _stamp(root)

    def find(self, name: str) -> Target | None:
        from rollbook.model.things import Thing
        from rollbook.resolve.index import Index

        try:
            seal, _, body = self.file.read_bytes().partition(b"\n")
        except OSError:
            return None
        if seal != self._seal(body):
            return None
        names, nodes = json.loads(body)
        thing = Index(Thing(**fields, at=NOWHERE) for _, fields in names.values()).get(name, "")
        return Target(names[thing.key][0], thing.key, nodes.get) if thing else None

    def keep(self, facts: "Facts") -> None:
        project = facts.project
        parts = ("book", "kind", "id", "name", "source", "aliases", "formerly")
        names = {
            t.key: (project.short_id(t), {p: getattr(t, p) for p in parts})
            for t in project.rollables
        }
        nodes = {key: facts.program.node(key) for key in facts.program.closure(names)}
        body = json.dumps([names, nodes]).encode()
        with suppress(OSError):
            self.file.write_bytes(self._seal(body) + b"\n" + body)

    def _seal(self, body: bytes) -> bytes:
        """Fails for a damaged file as it does for changed data."""
        return hashlib.sha256(self.stamp + body).hexdigest().encode()


def _stamp(root: Path) -> bytes:
    """Changes with any data file, and with Rollbook itself."""
    digest = hashlib.sha256()
    for path in sorted(filter(Path.is_file, (root / "data").rglob("*.[yY]*[lL]"))):
        with suppress(OSError), path.open("rb") as file:
            digest.update(os.fsencode(path) + hashlib.file_digest(file, "sha256").digest())
    for path in sorted(_PACKAGE.rglob("*.py")):
        digest.update(str(path.stat().st_mtime_ns).encode())
    return digest.digest()
