"""A roll on a table as a tree of chances, with its sub-tables left as references."""

from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from rollbook.analyse.odds.rows import Totals
from rollbook.lang.values import Outcome


class Roll(NamedTuple):
    """One roll on a table, with the values of all that it is given."""

    key: str
    given: tuple[tuple[str, Outcome], ...] = ()
    dice: Totals | None = None
    # A row named by its number is included, whether or not it is drawn.
    named: bool = False


class Yield(Struct, frozen=True):
    key: str


class All(Struct, frozen=True):
    """Each of these happens, independently."""

    parts: tuple["Plan", ...]


class OneOf(Struct, frozen=True):
    """At most one of these happens."""

    options: tuple[tuple[Fraction, "Plan"], ...]


class Times(Struct, frozen=True):
    count: int
    plan: "Plan"


class Draw(Struct, frozen=True):
    """Several rows, of which the `unique` ones come up at most once."""

    count: int
    odds: tuple[Fraction, ...]
    unique: frozenset[int]
    # The rows that a duplicate can step down to. Without any, it is rerolled.
    step_down: tuple[int, ...]
    rows: tuple["Plan", ...]


class Spent(Struct, frozen=True):
    """A row that stays drawn from the deck of table `key`."""

    key: str
    plan: "Plan"


Plan = Roll | Yield | All | OneOf | Times | Draw | Spent
NOTHING = All(())


def all_of(parts: list[Plan]) -> Plan:
    parts = [part for part in parts if part is not NOTHING]
    return All(tuple(parts)) if len(parts) > 1 else parts[0] if parts else NOTHING


def one_of(options: list[tuple[Fraction, Plan]]) -> Plan:
    options = [(chance, plan) for chance, plan in options if plan is not NOTHING and chance]
    if len(options) == 1 and options[0][0] == 1:
        return options[0][1]
    return OneOf(tuple(options)) if options else NOTHING


def repeated(count: int, plan: Plan) -> Plan:
    return NOTHING if count < 1 or plan is NOTHING else plan if count == 1 else Times(count, plan)


def inner(plan: Plan) -> tuple[Plan, ...]:
    match plan:
        case All(parts) | Draw(rows=parts):
            return parts
        case OneOf(options):
            return tuple(option for _, option in options)
        case Times() | Spent():
            return (plan.plan,)
    return ()


def sub_rolls(plan: Plan) -> list[Roll]:
    return (
        [plan] if isinstance(plan, Roll) else [r for part in inner(plan) for r in sub_rolls(part)]
    )
