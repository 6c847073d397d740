"""Every operator and function: how it is written, its types, and its exact meaning.

The grammar, the typing, the printer and the engine's contract all read this table. A new line
here needs its twin in `generator/web/engine/operators.ts`, which will not compile without it,
and its words for readers in `words.yml`.
"""

from collections.abc import Callable, Iterable
from enum import IntEnum
from fractions import Fraction
from math import ceil, floor
from operator import add, ge, gt, le, lt, mul, neg, not_, sub
from typing import Any, Literal, NamedTuple

from rollbook import limits
from rollbook.lang.values import Named, Outcome, counted, same, shown
from rollbook.problems import Mistake

# `numbers` is a number or a list of them, and `value` is anything.
Sort = Literal["number", "numbers", "yes/no", "list", "text", "value"]


class Level(IntEnum):
    """How tightly it binds."""

    EACH = -2
    CLAUSE = -1
    CHOICE = 0
    EITHER = 1
    BOTH = 2
    NEGATION = 3
    TEST = 4
    SUM = 5
    PRODUCT = 6
    SIGN = 7
    SUFFIX = 8
    # Written with brackets of its own.
    LIST = 9
    FUNCTION = 10


class Operator(NamedTuple):
    level: Level
    takes: tuple[Sort, ...]
    gives: Sort
    # None for one that decides itself what is worked out or rolled, such as `if`.
    exact: Callable[..., Outcome] | None = None
    # Whether it takes any number of operands like its last.
    more: bool = False
    # How many of its last operands may be left out.
    optional: int = 0
    # Whether its twin is in `derived.ts`, which the embed of a plain table goes without.
    derived: bool = False


def divide(top: int | Fraction, bottom: int | Fraction) -> Fraction:
    if not bottom:
        raise Mistake("bad-dice", "this can divide by zero")
    return Fraction(top) / bottom


def flat(values: Iterable[Any]) -> list[Any]:
    return [n for value in values for n in (flat(value) if isinstance(value, tuple) else (value,))]


def _item(items: tuple[Outcome, ...], place: int | Fraction) -> Outcome:
    return items[int(place) - 1] if place in range(1, len(items) + 1) else None


def _among(some: tuple[Outcome, ...], items: tuple[Outcome, ...]) -> bool:
    return any(same(one, item) for one in some for item in items)


def _first(items: tuple[Outcome, ...], many: int | Fraction | None = None) -> Outcome:
    return _item(items, 1) if many is None else items[: max(0, floor(many))]


def _distinct(items: tuple[Outcome, ...]) -> Outcome:
    firsts: dict[str, Outcome] = {}
    for item in items:
        firsts.setdefault(item.key if isinstance(item, Named) else shown(item).lower(), item)
    return tuple(firsts.values())


def _numbers(last: int | Fraction) -> Outcome:
    if last > limits.REPEATS:
        raise Mistake("too-large", f"at most {limits.REPEATS:,} repeats are allowed")
    return tuple(range(1, floor(last) + 1))


def _of_numbers(exact: Callable[[list[Any]], Outcome]) -> Operator:
    return Operator(Level.FUNCTION, ("numbers",), "number", lambda *v: exact(flat(v)), more=True)


_ONE: tuple[Sort, ...] = ("number",)
_TWO = _ONE * 2

OPERATORS = {
    "if": Operator(Level.CHOICE, ("yes/no", "value", "value"), "value"),
    "or": Operator(Level.EITHER, ("yes/no", "yes/no"), "yes/no"),
    "and": Operator(Level.BOTH, ("yes/no", "yes/no"), "yes/no"),
    "not": Operator(Level.NEGATION, ("yes/no",), "yes/no", not_),
    "=": Operator(Level.TEST, ("value", "value"), "yes/no", same),
    "!=": Operator(Level.TEST, ("value", "value"), "yes/no", lambda a, b: not same(a, b)),
    "<": Operator(Level.TEST, _TWO, "yes/no", lt),
    "<=": Operator(Level.TEST, _TWO, "yes/no", le),
    ">": Operator(Level.TEST, _TWO, "yes/no", gt),
    ">=": Operator(Level.TEST, _TWO, "yes/no", ge),
    "among": Operator(Level.TEST, ("list", "list"), "yes/no", _among),
    "in": Operator(Level.TEST, _TWO, "yes/no"),
    "+": Operator(Level.SUM, _TWO, "number", add),
    "-": Operator(Level.SUM, _TWO, "number", sub),
    "*": Operator(Level.PRODUCT, _TWO, "number", mul),
    "/": Operator(Level.PRODUCT, _TWO, "number", divide),
    "neg": Operator(Level.SIGN, _ONE, "number", neg),
    "list": Operator(Level.LIST, ("value",), "list", lambda *items: items, more=True),
    "min": _of_numbers(lambda numbers: min(numbers, default=0)),
    "max": _of_numbers(lambda numbers: max(numbers, default=0)),
    "sum": _of_numbers(sum),
    "floor": Operator(Level.FUNCTION, _ONE, "number", floor),
    "ceil": Operator(Level.FUNCTION, _ONE, "number", ceil),
    "round": Operator(Level.FUNCTION, _ONE, "number", lambda n: floor(n + Fraction(1, 2))),
    "abs": Operator(Level.FUNCTION, _ONE, "number", abs),
    "count": Operator(Level.FUNCTION, ("list",), "number", counted),
    "item": Operator(Level.FUNCTION, ("list", "number"), "value", _item),
    "signed": Operator(Level.FUNCTION, _ONE, "text", lambda n: "+" * (n >= 0) + shown(n)),
    "faces": Operator(Level.FUNCTION, _ONE, "list"),
    "highest": Operator(Level.FUNCTION, _ONE, "number"),
    "shown": Operator(Level.FUNCTION, ("value",), "text", shown),
    "known": Operator(Level.FUNCTION, ("value",), "yes/no", lambda v: v not in (None, "", ())),
    "pick": Operator(Level.FUNCTION, ("list", "number"), "value", optional=1, derived=True),
    "first": Operator(
        Level.FUNCTION, ("list", "number"), "value", _first, optional=1, derived=True
    ),
    "distinct": Operator(Level.FUNCTION, ("list",), "list", _distinct, derived=True),
    "numbers": Operator(Level.FUNCTION, _ONE, "list", _numbers, derived=True),
    "average": Operator(Level.FUNCTION, _ONE, "number", derived=True),
}


def written_at(level: Level) -> list[str]:
    return [name for name, operator in OPERATORS.items() if operator.level == level]
