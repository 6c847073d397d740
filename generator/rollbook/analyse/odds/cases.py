"""The choices of input for which a table's odds are worked out."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from itertools import islice, product
from typing import NamedTuple

from rollbook import limits
from rollbook.lang.distribution import Inexact
from rollbook.lang.exact import ONE
from rollbook.lang.expression import Name
from rollbook.lang.values import Outcome, as_list, as_number, holds, same, shown
from rollbook.model.project import Project
from rollbook.model.things import Entry, Input, Table
from rollbook.resolve.outcomes import Outcomes

Given = dict[str, Outcome]


class Chance(NamedTuple):
    """A fraction is exact. A float is exact up to rounding, unless it is `estimated` by rolling."""

    value: Fraction | float
    estimated: bool = False


class Case(NamedTuple):
    # Each input with the name of its choice.
    labels: tuple[tuple[Input, str], ...]
    given: Given

    @property
    def typed(self) -> dict[str, str]:
        """The choices as the engine accepts them."""
        return {id: v.key if isinstance(v, Entry) else shown(v) for id, v in self.given.items()}

    def __str__(self) -> str:
        return ", ".join(f"{given.label}: {label}" for given, label in self.labels)


def cases(project: Project, table: Table, only: Collection[str] | None = None) -> list[Case]:
    """Every way to set the inputs that have choices, or only those named."""
    options = [
        [(given, label, value) for label, value in _options(project, table, given)]
        for given in table.inputs
        if only is None or given.id in only
    ]
    return [
        Case(tuple((i, label) for i, label, _ in chosen), {i.id: value for i, _, value in chosen})
        for chosen in islice(product(*filter(None, options)), limits.INPUT_CHOICES)
    ]


def _options(project: Project, table: Table, given: Input) -> list[tuple[str, Outcome]]:
    if given.type == "number" and table.lookup and table.lookup.expr == Name(given.id):
        bands = (
            (row.label, row.ranges[0][0]) for row in table.rows if row.ranges and row.ranges[0]
        )
        return [(label, span.high if span.low is None else span.low) for label, span in bands]
    return [(shown(value), value) for value in project.choices(given)]


def completions(project: Project, table: Table, given: Given) -> Iterator[tuple[Fraction, Given]]:
    """The inputs, with defaults for the rest. A default can be rolled, so each has its chance."""
    ways: list[tuple[Fraction, Given]] = [(ONE, {})]
    for declared in table.inputs:
        further = (
            (weight * chance, {**known, declared.id: _converted(project, declared, value)})
            for weight, known in ways
            for value, chance in _values(project, declared, given.get(declared.id), known).items()
        )
        ways = list(islice(further, limits.INPUT_CHOICES + 1))
        if len(ways) > limits.INPUT_CHOICES:
            raise Inexact
    return iter(ways)


def _values(
    project: Project, declared: Input, value: Outcome, known: Given
) -> dict[Outcome, Fraction]:
    if value is None and declared.default:
        return Outcomes(project.things, known).of(declared.default.expr)
    if value is None and not declared.optional:
        least = min(max(0, declared.min or 0), 10**12 if declared.max is None else declared.max)
        value = next(iter(project.choices(declared)), least if declared.type == "number" else None)
    return {value: ONE}


def _converted(project: Project, declared: Input, value: Outcome) -> Outcome:
    if value is not None and declared.type == "number":
        return as_number(value)
    if value is not None and declared.type in ("yes/no", "list"):
        return holds(value) if declared.type == "yes/no" else as_list(value)
    if declared.entries and isinstance(value, str):
        return next((entry for entry in project.choices(declared) if same(entry, value)), value)
    return value
