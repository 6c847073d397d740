"""What a procedure's `sheet` says about one of its values."""

from dataclasses import dataclass

from rollbook.lang.markup import Formula, Query
from rollbook.model.steps import Assign, ForEach
from rollbook.problems import Place


@dataclass(frozen=True, slots=True)
class SheetValue:
    name: str
    label: str
    at: Place
    # How it is worked out: a formula, or a row for each item of a list. None if it is stored.
    rule: Assign | ForEach | None = None
    min: Formula | None = None
    max: Formula | None = None
    # The entries that it can hold, whose effects count while it does.
    options: Query | None = None
    one: bool = False
    equip: bool = False
