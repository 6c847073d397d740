"""Where the entries of a story lead, and what playing them leaves behind."""

from collections.abc import Iterable, Iterator

from rollbook.lang.markup import Piece
from rollbook.model.project import Project
from rollbook.model.things import Entry, Kind, Procedure, Table, Thing
from rollbook.resolve.contents import formula_of, inventory, link_of, rolled
from rollbook.resolve.graph import reachable


def choices(entry: Entry, project: Project) -> list[str]:
    """The entries that the party can go on to, also by a result of one of its rollers."""
    found = (key for thing in _with_rollers([entry], project) for key in _onward(thing))
    things = (project.things[key] for key in dict.fromkeys(found))
    return [t.key for t in things if isinstance(t, Entry) and entry.kinds[0] in t.kinds]


def remembering(story: Kind, project: Project) -> list[str]:
    """Its tables and procedures that have drawn rows or kept inputs."""
    return [
        thing.key
        for thing in _with_rollers(project.members[story.key], project)
        if isinstance(thing, Table | Procedure)
        and (any(i.keep for i in thing.inputs) or (isinstance(thing, Table) and thing.draws_down))
    ]


def _with_rollers(entries: Iterable[Thing], project: Project) -> Iterator[Thing]:
    def rollers(thing: Thing) -> Iterator[Thing]:
        others = (project.things[key] for key in _onward(thing))
        return (other for other in others if isinstance(other, Table | Procedure))

    return reachable(entries, rollers)


def _onward(thing: Thing) -> Iterator[str]:
    """What it rolls, shows or links to, but not what it only mentions."""
    pieces: list[Piece] = inventory(thing).read + inventory(thing).rollable
    for piece in pieces:
        if (link := link_of(piece)) and link.key and not link.mention:
            yield link.key
        elif formula := formula_of(piece):
            yield from rolled(formula)
