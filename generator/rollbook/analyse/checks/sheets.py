"""A value of a sheet that depends on itself, by its formula or through an entry's effects."""

from collections import defaultdict
from collections.abc import Iterator

from rollbook.analyse.facts import Facts
from rollbook.model.sheets import SheetValue
from rollbook.model.steps import Assign, Change, ForEach, If, Loop, Step, all_steps, own_names
from rollbook.model.things import Entry, Procedure
from rollbook.problems import Place, Problems
from rollbook.resolve.contents import names_in, names_read
from rollbook.resolve.graph import components

# A value, one that it needs, and where that is written.
Need = tuple[str, str, Place]


def check(facts: Facts, problems: Problems) -> None:
    for procedure in facts.project.every(Procedure):
        needs = [need for value in procedure.sheet for need in _of_value(value)]
        held = {key: 0 for value in procedure.sheet if value.options for key in value.options.keys}
        for entry in map(facts.project.things.get, held):
            needs += _of_effects(entry.effects) if isinstance(entry, Entry) else ()
        _report_circles(needs, problems)


def _report_circles(needs: list[Need], problems: Problems) -> None:
    after: dict[str, list[str]] = defaultdict(list)
    for name, other, _ in needs:
        after[name].append(other)
    for group in components([*after], after.__getitem__):
        if inside := [need for need in needs if need[0] in group and need[1] in group]:
            name, _, at = inside[-1]
            hint = ", ".join(dict.fromkeys(f"{one} needs {other}" for one, other, _ in inside))
            problems.error("endless-loop", f'"{name}" depends on itself', at, hint)


def _of_value(value: SheetValue) -> Iterator[Need]:
    names = names_in(value.min, value.max)
    for rows in value.rows:
        names |= names_in(rows.items)
        row = {rows.name, "name"}
        for cell in rows.steps:
            names |= names_read(cell) - row
            row |= {cell.name} if isinstance(cell, Assign) else set()
    if not value.rows:
        names |= names_read(*value.rules)
    return ((value.name, other, value.at) for other in sorted(names))


def _of_effects(effects: tuple[Step, ...]) -> Iterator[Need]:
    """Effects read the value that they change as it was before them, which is no circle."""
    own = {*own_names(effects)}
    lets = (
        s
        for s in all_steps(effects)
        if isinstance(s, Change) or (isinstance(s, Assign) and s.name in own)
    )
    for step, names in _changes(effects, names_read(*lets)):
        if step.name not in own:
            yield from ((step.name, other, step.at) for other in sorted(names - own - {step.name}))


def _changes(steps: tuple[Step, ...], outer: set[str]) -> Iterator[tuple[Assign, set[str]]]:
    """Each with the names that it, and the conditions around it, read."""
    for step in steps:
        match step:
            case Assign():
                yield step, outer | names_read(step)
            case If():
                yield from _changes(step.steps + step.otherwise, outer | names_in(step.test))
            case Loop():
                yield from _changes(step.steps, outer | names_in(step.times, step.until))
            case ForEach():
                yield from _changes(step.steps, outer | names_in(step.items))
