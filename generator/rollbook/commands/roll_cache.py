"""Keeps a project's compiled rollers, so that `rollbook roll` answers at once the next time."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from rollbook.commands.stamps import Kept, Sources
from rollbook.commands.targets import Target
from rollbook.problems import NOWHERE

if TYPE_CHECKING:
    from rollbook.analyse.facts import Facts


class RollCache:
    def __init__(self, root: Path) -> None:
        self._kept = Kept(root, "rollers")

    def find(self, name: str) -> Target | None:
        from rollbook.model.things import Thing
        from rollbook.resolve.index import Index

        if not (body := self._kept.read()):
            return None
        names, nodes = json.loads(body)
        thing = Index(Thing(**fields, at=NOWHERE) for _, fields in names.values()).get(name, "")
        return Target(names[thing.key][0], thing.key, nodes.get) if thing else None

    def keep(self, facts: "Facts", sources: Sources, stamped: str) -> None:
        project = facts.project
        parts = ("book", "kind", "id", "name", "source", "aliases", "formerly")
        names = {
            t.key: (project.short_id(t), {p: getattr(t, p) for p in parts})
            for t in project.rollables
        }
        nodes = {key: facts.program.node(key) for key in facts.program.closure(names)}
        self._kept.write(json.dumps([names, nodes]).encode(), sources, stamped)
