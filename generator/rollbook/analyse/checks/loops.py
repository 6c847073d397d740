"""Rolling must surely end, and not go too deep."""

from rollbook import limits
from rollbook.analyse.facts import Facts
from rollbook.model.things import Procedure, Table, Thing
from rollbook.problems import Mistake, Problems
from rollbook.resolve.contents import formulas_in, mechanics


def check(facts: Facts, problems: Problems) -> None:
    odds, things = facts.odds, facts.project.things
    depths: dict[str, int] = {}
    endless = []
    for group in odds.groups:
        depth = 1 + max(
            (depths.get(other, 0) for key in group for other in odds.rolls(key)), default=0
        )
        depths |= dict.fromkeys(group, depth)
        if depth > limits.TABLE_DEPTH:
            message = f"tables can call each other at most {limits.TABLE_DEPTH} deep"
            problems.error("too-deep", message, things[group[0]].at)
            return
        if odds.loops(group) and all(isinstance(things[key], Procedure) for key in group):
            endless.append(group)
    # Trying a table out can roll it, which needs every link to be alive.
    may_roll = not problems.errors and not endless
    for table in facts.project.tables.values():
        try:
            odds.try_out(table, may_roll)
        except Mistake as mistake:
            problems.add(mistake, table.roll.at if table.roll else table.at)
    for group in [*endless, *odds.survey.endless]:
        members = sorted(
            (things[key] for key in group), key=lambda t: (t.at.source.path, t.at.line)
        )
        if any(map(_is_faulty, members)):
            continue
        problems.error(
            "endless-loop",
            f"rolling may never end: {' -> '.join(_way_round(facts, members[0].key, group))}",
            members[0].at,
            "on average, a roll must lead to less than one more roll on the same table",
        )


def _is_faulty(thing: Thing) -> bool:
    """Its own mistake is reported, and makes its odds mean nothing."""
    rows = thing.rows if isinstance(thing, Table) and not thing.lookup else ()
    if not all(row.ranges or row.chance for row in rows):
        return True
    return any(formula.failed for formula in formulas_in(mechanics(thing)))


def _way_round(facts: Facts, start: str, group: list[str]) -> list[str]:
    way = [start]
    while way[-1] not in way[:-1] and len(way) < 20:
        onward = [key for key in facts.odds.rolls(way[-1]) if key in group] or [start]
        way.append(next((key for key in onward if key not in way), onward[0]))
    return [f'"{facts.project.things[key].name}"' for key in way]
