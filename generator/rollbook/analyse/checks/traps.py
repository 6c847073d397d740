"""Two forms that work, but change their meaning unnoticed. Each has a safe form."""

from collections.abc import Iterator

from rollbook.analyse.facts import Facts
from rollbook.model.steps import Assign, ForEach, Step, all_steps, own_names
from rollbook.model.things import Entry, Procedure, Table
from rollbook.problems import Place, Problems
from rollbook.resolve.contents import names_read
from rollbook.resolve.scope import applies, names_set


def check(facts: Facts, problems: Problems) -> None:
    for table in facts.project.tables.values():
        _unnamed_columns(table, facts, problems)
    for procedure in filter(applies, facts.project.every(Procedure)):
        _overwritten_steps(procedure, facts, problems)


def _unnamed_columns(table: Table, facts: Facts, problems: Problems) -> None:
    by, first = table.ranges_input, next(iter(table.rows), None)
    if by and by.entries and table.ranges_by and first and not (table.ranges_for or table.extends):
        ids = (facts.project.things[key].id for key in by.entries.keys[: len(first.ranges)])
        message = "these ranges follow the order of the entries, so sorting those changes the odds"
        hint = f"add `ranges-for: [{', '.join(ids)}]`"
        problems.warning("unnamed-columns", message, table.ranges_by.at, hint)


def _overwritten_steps(procedure: Procedure, facts: Facts, problems: Problems) -> None:
    taken = {*names_set(procedure.steps), *(given.id for given in procedure.inputs)}
    for entry in map(facts.project.things.get, facts.program.needs(procedure.key)):
        effects = entry.effects if isinstance(entry, Entry) else ()
        for name, at, hint in _scratch_steps(effects):
            if name in taken and name not in own_names(effects):
                message = f'this overwrites the step "{name}" of "{procedure.name}"'
                problems.warning("overwritten-step", message, at, hint)


def _scratch_steps(effects: tuple[Step, ...]) -> Iterator[tuple[str, Place, str]]:
    """Those that give a name a fresh value, which a later step of the effects reads."""
    steps = list(all_steps(effects))
    for place, step in enumerate(steps):
        if isinstance(step, ForEach):
            yield step.name, step.items.at, "give the item another name"
        elif isinstance(step, Assign) and step.how == "set" and not step.keyword:
            name = step.name
            if name not in names_read(step) and name in names_read(*steps[place + 1 :]):
                hint = f"write `let {name}:` for a name of its own, or `set {name}:` if it is meant"
                yield name, step.at, hint
