"""Every value that an expression can take, with its exact chance."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import ceil, floor, prod
from typing import Any

from rollbook import limits
from rollbook.lang.distribution import Inexact, dice_odds
from rollbook.lang.expression import (
    COMPARISONS,
    Dice,
    Expr,
    Get,
    Name,
    Number,
    Op,
    Ref,
    Truth,
    Words,
)
from rollbook.lang.quantity import parse_quantity
from rollbook.model.things import Cell, Entry, Thing, Value
from rollbook.problems import Mistake

Outcome = int | Fraction | str | Entry | tuple["Outcome", ...] | None
Odds = dict[Outcome, Fraction]
ONE = Fraction(1)
# The engine counts no further.
_LARGEST = 2**53


def certain(value: Outcome) -> Odds:
    return {value: ONE}


def as_number(value: Outcome) -> int | Fraction:
    if isinstance(value, str) and (quantity := parse_quantity(value)):
        value = quantity.value.value if isinstance(quantity.value, Number) else value
    if value is None or isinstance(value, int | Fraction):
        return value or 0
    raise Inexact


def same(one: Outcome, other: Outcome) -> bool:
    """An entry equals its id or name. Words ignore letter case, and a hyphen is a space."""
    if isinstance(one, Entry) and isinstance(other, Entry):
        return one.key == other.key
    return one == other or bool(_words(one) & _words(other))


def _words(value: Outcome) -> set[str]:
    names = (value.id, value.name) if isinstance(value, Entry) else (str(value),)
    return set() if value is None else {name.lower().replace("-", " ") for name in names}


def _numbers(values: Iterable[Outcome]) -> list[int | Fraction]:
    return [as_number(n) for v in values for n in (v if isinstance(v, tuple) else (v,))]


def _divide(top: Outcome, bottom: Outcome) -> Fraction:
    if not as_number(bottom):
        raise Mistake("bad-dice", "this can divide by zero")
    return Fraction(as_number(top)) / as_number(bottom)


_OPERATORS: dict[str, Callable[..., Outcome]] = {
    "+": lambda a, b: as_number(a) + as_number(b),
    "-": lambda a, b: as_number(a) - as_number(b),
    "*": lambda a, b: as_number(a) * as_number(b),
    "/": _divide,
    "neg": lambda a: -as_number(a),
    "=": same,
    "!=": lambda a, b: not same(a, b),
    "and": lambda a, b: bool(a and b),
    "or": lambda a, b: bool(a or b),
    "not": lambda a: not a,
    "among": lambda a, b: any(same(a, item) for item in (b if isinstance(b, tuple) else (b,))),
    "list": lambda *items: items,
    "min": lambda *items: min(_numbers(items), default=0),
    "max": lambda *items: max(_numbers(items), default=0),
    "sum": lambda *items: sum(_numbers(items)),
    "floor": lambda a: floor(as_number(a)),
    "ceil": lambda a: ceil(as_number(a)),
    "round": lambda a: floor(as_number(a) + Fraction(1, 2)),
    "abs": lambda a: abs(as_number(a)),
    "known": lambda a: a not in (None, ()),
}


def _apply(op: str, values: tuple[Outcome, ...]) -> Odds:
    if op == "in":
        share = min(ONE, max(Fraction(0), _divide(floor(as_number(values[0])), values[1])))
        return {outcome: p for outcome, p in ((True, share), (False, 1 - share)) if p}
    if op in _OPERATORS:
        result = _OPERATORS[op](*values)
        if op in ("*", "/") and max(map(abs, as_number(result).as_integer_ratio())) > _LARGEST:
            raise Inexact
        return certain(result)
    if op in COMPARISONS:
        return certain(COMPARISONS[op](*map(as_number, values)))
    raise Inexact


def together(operands: list[Odds]) -> Iterator[tuple[tuple[Outcome, ...], Fraction]]:
    """Each way that independent values can fall, with its chance."""
    for values in product(*operands):
        chances = (odds[value] for odds, value in zip(operands, values, strict=True))
        yield values, prod(chances, start=ONE)


def mix(parts: Iterable[tuple[Fraction, Mapping[Any, Fraction]]]) -> Odds:
    mixed: Odds = defaultdict(Fraction)
    for weight, odds in parts:
        for value, chance in odds.items():
            mixed[value] += weight * chance
    return dict(mixed)


@dataclass(frozen=True)
class Outcomes:
    """Works out expressions whose names have the `given` values."""

    things: Mapping[str, Thing]
    given: Mapping[str, Outcome]

    def of(self, expr: Expr) -> Odds:
        match expr:
            case Number(value):
                return certain(value.numerator if value.denominator == 1 else value)
            case Truth(value) | Words(value):
                return certain(value)
            case Name(name):
                return certain(self.given.get(name))
            case Ref(key):
                entry = self.things[key]
                return certain(entry if isinstance(entry, Entry) else None)
            case Dice():
                return self.dice(expr)
            case Op("if", (test, then, otherwise)):
                return self.each((test,), lambda held: self.of(then if held[0] else otherwise))
            case Op("highest", (inner,)):
                return certain(max(map(as_number, self.of(inner))))
            case Op(op, args):
                return self.each(args, lambda values: _apply(op, values))
            case Get(target, name):
                return self.each((target,), lambda entries: self.field(entries[0], name))
        raise Inexact

    def dice(self, dice: Dice) -> Odds:
        counts, sizes = self.totals(dice.count), self.totals(dice.sides)
        ways = len(counts) * len(sizes)
        if ways == 1:
            return dict(dice_odds(dice, *counts, *sizes).items())
        if ways * max(1, *counts) ** 2 * max(1, *sizes) > limits.EXACT_WORK:
            raise Inexact
        return mix(
            (p * q, dice_odds(dice, count, sides))
            for (count, p), (sides, q) in product(counts.items(), sizes.items())
        )

    def each(
        self, args: tuple[Expr, ...], then: Callable[[tuple[Outcome, ...]], Mapping[Any, Fraction]]
    ) -> Odds:
        operands = [self.of(arg) for arg in args]
        ways = prod(map(len, operands))
        if ways == 1:
            return dict(then(tuple(next(iter(odds)) for odds in operands)))
        if ways > limits.EXACT_WORK // 5:
            raise Inexact
        parts, work = [], 0
        for values, chance in together(operands):
            parts.append((chance, then(values)))
            if (work := work + len(parts[-1][1])) > limits.EXACT_WORK // 2:
                raise Inexact
        return mix(parts)

    def field(self, entry: Outcome, name: str) -> Odds:
        if entry is not None and not isinstance(entry, Entry):
            raise Inexact
        if entry and name == "name":
            return certain(entry.name)
        return self.value(entry.values.get(name, ()) if entry else ())

    def value(self, value: Value) -> Odds:
        if isinstance(value, Cell) and value.value:
            return self.of(value.value)
        if isinstance(value, Cell) and "{" not in value.typed and "[[" not in value.typed:
            return certain(value.typed)
        if isinstance(value, tuple):
            return certain(tuple(v.typed for v in value if isinstance(v, Cell)) or None)
        raise Inexact

    def totals(self, expr: Expr) -> dict[int, Fraction]:
        """The odds of the expression as a whole number, rounded down."""
        totals: dict[int, Fraction] = {}
        for value, chance in self.of(expr).items():
            total = floor(as_number(value))
            totals[total] = totals[total] + chance if total in totals else chance
        return totals

    def chance(self, expr: Expr) -> Fraction:
        """The chance that the expression holds."""
        return sum((chance for value, chance in self.of(expr).items() if value), Fraction(0))


def mean(expr: Expr) -> Fraction:
    """The average of plain dice, by which they sort."""
    match expr:
        case Number(value):
            return value
        case Op("+" | "-" | "*" | "neg" as op, args):
            return Fraction(as_number(_OPERATORS[op](*map(mean, args))))
        case Dice(Number(count), Number(sides)) if expr == Dice(expr.count, expr.sides):
            return count * (sides + 1) / 2
    try:
        return sum((as_number(v) * p for v, p in Outcomes({}, {}).of(expr).items()), Fraction(0))
    except (Inexact, Mistake):
        return Fraction(0)
