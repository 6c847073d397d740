"""Every entry of a story must be reachable from its start."""

from rollbook.analyse.facts import Facts
from rollbook.model.things import Kind
from rollbook.problems import Problems
from rollbook.resolve.graph import reachable


def check(facts: Facts, problems: Problems) -> None:
    project = facts.project
    for kind in project.every(Kind):
        if not kind.start or not kind.start.key:
            continue
        # The way can lead through a table's rows, but not through a list of all entries.
        steps = {entry.key for entry in project.members[kind.key]} | project.tables.keys()
        onward = {
            key: [other for other in facts.links[key] if other in steps]
            for key in {*steps, kind.start.key}
        }
        reached = set(reachable([kind.start.key], onward.__getitem__))
        for entry in project.members[kind.key]:
            if entry.key not in reached:
                message = f'no link leads from "{kind.start.target}" to "{entry.name}"'
                problems.warning("unreachable-entry", message, entry.at)
