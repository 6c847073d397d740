"""Every entry of a story must be reachable from its start, and every flag used."""

from rollbook.analyse.facts import Facts
from rollbook.model.things import Kind
from rollbook.problems import Problems
from rollbook.resolve.graph import reachable


def check(facts: Facts, problems: Problems) -> None:
    project = facts.project
    for kind in project.every(Kind):
        for flag in project.members[kind.key] if kind.flags else ():
            if flag.key not in facts.backlinks:
                message = f'nothing sets or reads the flag "{flag.name}"'
                hint = (
                    f"link to it with [[{kind.id}/{flag.id}]], or add the input `{flag.id}: flag`"
                )
                problems.warning("unused-flag", message, flag.at, hint)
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
