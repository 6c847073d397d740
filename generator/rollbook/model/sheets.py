"""What a procedure's `sheet` says about one of its values."""

from msgspec import Struct
from msgspec.structs import replace

from rollbook.lang.markup import Formula, Query
from rollbook.model.steps import ForEach, Step
from rollbook.problems import Place


class SheetValue(Struct, frozen=True):
    name: str
    label: str
    at: Place
    # How it is worked out: one `Assign`, or lists of rows and then the values that all rows have.
    # Empty if it is stored.
    rules: tuple[Step, ...] = ()
    min: Formula | None = None
    max: Formula | None = None
    # The entries that it can hold, whose effects count while it does.
    options: Query | None = None
    one: bool = False
    equip: bool = False

    @property
    def rows(self) -> list[ForEach]:
        """Each list of rows, with all of its values."""
        shared = tuple(rule for rule in self.rules if not isinstance(rule, ForEach))
        return [replace(r, steps=r.steps + shared) for r in self.rules if isinstance(r, ForEach)]
