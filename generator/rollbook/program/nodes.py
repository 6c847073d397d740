"""A project as the engine's nodes, each made when it is first asked for."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from rollbook.lang.expression import Get, is_pick, walk
from rollbook.model.project import Project
from rollbook.model.steps import Change, has_step
from rollbook.model.things import Entry, Procedure, Table
from rollbook.program.counting import counts
from rollbook.program.encode import Encoder, to_json
from rollbook.resolve.contents import formula_of, inventory, link_of, rolled
from rollbook.resolve.graph import reachable
from rollbook.resolve.scope import applies


class Program:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.encoder = Encoder(project)
        self._json: dict[str, str] = {}
        self._uses: dict[str, tuple[list[str], list[str], bool]] = {}

    @cached_property
    def sheets(self) -> list[str]:
        """The keys of the procedures that have one."""
        return [thing.key for thing in self.project.every(Procedure) if thing.sheet]

    def node(self, key: str) -> str | None:
        """The node as JSON."""
        if key not in self._json and key in self.project.things:
            node = self.encoder.node(self.project.things[key])
            if needed := self.needs(key):
                node["needs"] = needed
            if counts(self.project.things[key], self.project):
                node["counts"] = True
            self._json[key] = to_json(node)
        return self._json.get(key)

    def closure(self, keys: Iterable[str]) -> Iterator[str]:
        """These and all that rolling them can need, nearest first."""
        return reachable(keys, self.needs)

    def needs(self, key: str) -> list[str]:
        """What it rolls. If it looks into entries, also all those that could come its way."""
        rolls, _, looks_in = self.uses(key)
        if not looks_in or isinstance(self.project.things[key], Entry):
            return rolls
        around = reachable([key], lambda other: [*self.uses(other)[0], *self.uses(other)[1]])
        return [other for other in around if other != key]

    def uses(self, key: str) -> tuple[list[str], list[str], bool]:
        """What it rolls, the entries that it yields or takes, and whether it reads their fields."""
        if key not in self._uses:
            thing, things = self.project.things[key], self.project.things
            rolls: list[str] = []
            entries: list[str] = []
            looks_in = False
            for piece in inventory(thing).rollable:
                if formula := formula_of(piece):
                    rolls += rolled(formula)
                    looks_in = looks_in or any(isinstance(p, Get) for p in walk(formula.expr))
                    if any(map(is_pick, walk(formula.expr))):
                        entries += [k for k in rolled(formula) if isinstance(things.get(k), Entry)]
                elif (link := link_of(piece)) and not link.mention:
                    entries += [link.key] if isinstance(things.get(link.key), Entry) else []
            for given in thing.inputs if isinstance(thing, Table | Procedure) else ():
                entries += given.entries.keys if given.entries else ()
                rolls += [link.key for link in given.links if link.key] if given.saved else []
            if isinstance(thing, Procedure):
                looks_in = looks_in or has_step(thing.steps, Change) or applies(thing)
                entries += [k for v in thing.sheet if v.options for k in v.options.keys]
            self._uses[key] = [*dict.fromkeys(rolls)], entries, looks_in
        return self._uses[key]
