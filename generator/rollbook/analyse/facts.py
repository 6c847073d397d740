"""All that pages say about a thing beyond what its author wrote."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from rollbook.analyse.odds.cases import Case, Chance, cases
from rollbook.analyse.odds.project import Odds
from rollbook.model.project import Project
from rollbook.model.things import Entry, Kind, Procedure, Table, Thing
from rollbook.model.written import is_hosted
from rollbook.program.nodes import Program
from rollbook.resolve.contents import inventory
from rollbook.resolve.stories import choices


class Find(NamedTuple):
    table: Table
    # None where the choice of input makes no difference.
    case: Case | None
    chance: Chance


class Facts:
    def __init__(self, project: Project, whole: "Facts | None" = None) -> None:
        """For an edition, `whole` has worked out the same chances already."""
        self.project = project
        self.program = Program(project)
        self.odds = Odds(project, self.program)
        self._yields = (whole or self).odds.entries

    @cached_property
    def found_on(self) -> dict[str, list[Find]]:
        """For each entry, the tables that can yield it, the likeliest first."""
        finds: dict[str, list[Find]] = defaultdict(list)
        for table in self.project.tables.values():
            results = [(case, self._yields(table, case)) for case in cases(self.project, table)]
            for key in dict.fromkeys(key for _, entries in results for key in entries):
                chances = [Find(table, case, found[key]) for case, found in results if key in found]
                if len(chances) == len(results) and all(
                    f.chance == chances[0].chance for f in chances
                ):
                    chances = [Find(table, None, chances[0].chance)]
                finds[key] += chances
        return {
            key: sorted(found, key=lambda f: -float(f.chance.value)) for key, found in finds.items()
        }

    @cached_property
    def links(self) -> dict[str, list[str]]:
        """What each thing links to, shows or rolls."""
        return {key: inventory(thing).targets for key, thing in self.project.things.items()}

    @cached_property
    def backlinks(self) -> dict[str, list[Thing]]:
        linked: dict[str, list[Thing]] = defaultdict(list)
        for key, others in self.links.items():
            for other in others:
                # A chapter has all the links of the entries that it hosts.
                if other != key and not is_hosted(self.project.things[key]):
                    linked[other].append(self.project.things[key])
        return dict(linked)

    @cached_property
    def built_on(self) -> dict[str, list[Thing]]:
        """The variants of each entry, and the extensions of each table."""
        found: dict[str, list[Thing]] = defaultdict(list)
        for thing in self.project.things.values():
            if thing.base:
                found[thing.base.key].append(thing)
        return dict(found)

    @cached_property
    def taken_by(self) -> dict[str, list[tuple[Procedure, str]]]:
        """For each entry, the procedures that take it, each with the first input that does."""
        found: dict[str, dict[Procedure, str]] = defaultdict(dict)
        for procedure in self.project.every(Procedure):
            for given in procedure.inputs:
                for key in given.entries.keys if given.entries else ():
                    found[key].setdefault(procedure, given.id)
        return {key: list(users.items()) for key, users in found.items()}

    @cached_property
    def stories(self) -> list[Kind]:
        return [kind for kind in self.project.every(Kind) if kind.start]

    def opened_by(self, thing: Thing) -> list[Kind]:
        """The stories whose first entry it links to."""
        return [k for k in self.stories if k.start and k.start.key in self.links[thing.key]]

    def choices(self, entry: Entry) -> list[str]:
        return choices(entry, self.project)

    @cached_property
    def ruled(self) -> set[str]:
        """The tables whose odds rest on a ruling, their own or a sub-table's."""
        ruled: set[str] = set()
        for group in self.odds.groups:
            things = [self.project.things[key] for key in group]
            own = any(note.odds for t in things if not isinstance(t, Entry) for note in t.errata)
            if own or any(ruled.intersection(self.odds.rolls(key)) for key in group):
                ruled.update(group)
        return ruled
