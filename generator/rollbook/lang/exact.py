"""Every value that a typed expression can take, with its exact chance."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from math import floor, perm, prod
from typing import Any

from rollbook import limits
from rollbook.lang.distribution import Inexact, dice_odds, faces_odds
from rollbook.lang.expression import (
    Convert,
    Dice,
    Each,
    Every,
    Expr,
    Get,
    Item,
    Name,
    Number,
    Op,
    Option,
    Over,
    Reading,
    Ref,
    Through,
    Truth,
    Words,
    walk,
)
from rollbook.lang.operators import OPERATORS, divide, flat
from rollbook.lang.values import CONVERSIONS, Named, Outcome, as_number, same, shown, sorted_by
from rollbook.problems import Mistake

Odds = dict[Outcome, Fraction]
ONE = Fraction(1)


def certain(value: Outcome) -> Odds:
    return {value: ONE}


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


class Exact:
    """Works out expressions whose names have the `given` values. Raises `Inexact`."""

    def __init__(self, given: Mapping[str, Outcome]) -> None:
        self.given = given
        # How often the clauses around this spot work it out.
        self._rounds = 1

    def entry(self, key: str) -> Outcome:
        raise Inexact

    def part(self, whole: Outcome, name: str, reading: Reading) -> Odds:
        raise Inexact

    def of(self, expr: Expr) -> Odds:
        match expr:
            case Number(value):
                return certain(value.numerator if value.denominator == 1 else value)
            case Truth(value) | Words(value):
                return certain(value)
            case Name(name):
                return certain(self.given.get(name))
            case Ref(key):
                return certain(self.entry(key))
            case Dice():
                return self._dice(expr, dice_odds)
            case Convert(to, operand):
                return self._with((operand,), lambda value: certain(CONVERSIONS[to](value)))
            case Each(op, args):
                return self._with(args, lambda items, other: certain(_each(op, items, other)))
            case Get(target, name, reading):
                return self._with((target,), lambda whole: self.part(whole, name, reading))
            case Op():
                return self._operation(expr)
            case Every(_, keys):
                return certain(tuple(map(self.entry, keys)))
            case Item() if expr.slot in self.given:
                return certain(self.given[expr.slot])
            case Over():
                return self._with((expr.items,), lambda items: self._over(expr, items))
            case Through("field", value):
                return self._with((value,), lambda name: self._option(expr, name), True)
        raise Inexact

    def each(self, items: tuple[Outcome, ...], odds_of: Callable[[Outcome], Odds]) -> Odds:
        """The lists in which each item is replaced, independently of the others."""
        operands = list(map(odds_of, items))
        if prod(map(len, operands)) * len(items) > limits.EXACT_WORK // 5:
            raise Inexact
        return dict(together(operands))

    def totals(self, expr: Expr) -> dict[int, Fraction]:
        """The odds of a number, rounded down."""
        totals: dict[int, Fraction] = {}
        for value, chance in self.of(expr).items():
            total = floor(as_number(value))
            totals[total] = totals[total] + chance if total in totals else chance
        return totals

    def chance(self, condition: Expr) -> Fraction:
        return self.of(condition).get(True, Fraction(0))

    def _over(self, expr: Over, items: tuple[Outcome, ...]) -> Odds:
        if self._rounds * len(items) > limits.EXACT_WORK // 5:
            raise Inexact

        def body(item: Outcome) -> Odds:
            inner = copy(self)
            inner._rounds *= len(items)
            inner.given = {**self.given, Item(expr.name).slot: item}
            return inner.of(expr.body)

        def result(values: Any) -> Outcome:
            if expr.clause == "where":
                return tuple(item for item, held in zip(items, values, strict=True) if held)
            if expr.clause == "for each":
                return tuple(values)
            return tuple(sorted_by(items, values, expr.clause == "descending"))

        return mix((p, certain(result(values))) for values, p in self.each(items, body).items())

    def _option(self, expr: Through, value: Outcome) -> Odds:
        if option := option_for(expr, value):
            return self.of(option.then)
        if value is not None:
            raise Inexact
        return certain(None)

    def _operation(self, expr: Op) -> Odds:
        match expr:
            case Op("if", (test, then, otherwise)):
                return self._with((test,), lambda held: self.of(then if held else otherwise), True)
            case Op("and", (first, second)):
                return self._with((first,), lambda held: self.of(second if held else Truth(False)))
            case Op("or", (first, second)):
                return self._with((first,), lambda held: self.of(Truth(True) if held else second))
            case Op("in", args):
                return self._with(args, _gate)
            case Op("faces", (Dice() as dice,)):
                return self._dice(dice, faces_odds)
            case Op("highest", (inner,)):
                return certain(max(map(as_number, self.of(inner))))
            case Op("average", (inner,)):
                return certain(sum(as_number(v) * p for v, p in self.of(inner).items()))
            case Op("pick", args):
                return self._with(args, _picked)
        mixes = OPERATORS[expr.op].gives == "value"
        return self._with(expr.args, lambda *values: certain(_applied(expr.op, *values)), mixes)

    def _dice(
        self, dice: Dice, odds_of: Callable[[Dice, int, int], Mapping[Any, Fraction]]
    ) -> Odds:
        counts, sizes = self.totals(dice.count), self.totals(dice.sides)
        # A size that comes from an input is 0 until the reader gives one.
        if min(sizes) < 1 and not any(isinstance(part, Name) for part in walk(dice.sides)):
            raise Mistake("bad-dice", "a die needs at least one side")
        ways = len(counts) * len(sizes)
        if ways == 1:
            return dict(odds_of(dice, *counts, *sizes))
        if ways * max(1, *counts) ** 2 * max(1, *sizes) > limits.EXACT_WORK:
            raise Inexact
        return mix(
            (p * q, odds_of(dice, count, sides))
            for (count, p), (sides, q) in product(counts.items(), sizes.items())
        )

    def _with(self, args: tuple[Expr, ...], then: Callable[..., Odds], mixes: bool = False) -> Odds:
        """Hands `then` the operands' values for each way they can fall. It `mixes` sorts or not."""
        operands = [self.of(arg) for arg in args]
        ways = prod(map(len, operands))
        if ways == 1:
            return then(*(next(iter(odds)) for odds in operands))
        if ways > limits.EXACT_WORK // 5:
            raise Inexact
        parts, work = [], 0
        for values, chance in together(operands):
            parts.append((chance, then(*values)))
            if (work := work + len(parts[-1][1])) > limits.EXACT_WORK // 2:
                raise Inexact
        if mixes and len({(v, shown(v)) for _, odds in parts for v in odds}) > len(mix(parts)):
            # Python takes yes for 1 and no for 0, so their chances would run together.
            raise Inexact
        return mix(parts)


def option_for(expr: Through, value: Outcome) -> Option | None:
    if expr.op == "field":
        return next((option for option in expr.options if same(value, option.when)), None)
    key = value.key if isinstance(value, Named) else None
    return next((option for option in expr.options if option.when == key), None)


def _picked(items: tuple[Outcome, ...], many: int | Fraction | None = None) -> Odds:
    count = min(len(items), 1 if many is None else max(0, floor(many)))
    if (ways := perm(len(items), count)) > limits.EXACT_WORK // 10:
        raise Inexact
    picks = (p if many is not None else next(iter(p), None) for p in permutations(items, count))
    return mix((Fraction(1, ways), certain(pick)) for pick in picks)


def _applied(op: str, *values: Outcome) -> Outcome:
    exact = OPERATORS[op].exact
    assert exact
    result = exact(*values)
    if op in ("*", "/") and max(map(abs, as_number(result).as_integer_ratio())) > limits.LARGEST:
        raise Inexact
    return result


def _each(op: str, items: Outcome, other: Outcome) -> Outcome:
    if isinstance(items, tuple):
        return tuple(_applied(op, item, other) for item in flat(items))
    return _applied(op, items, other)


def _gate(ways: Fraction, of: Fraction) -> Odds:
    share = min(ONE, max(Fraction(0), divide(floor(ways), max(0, floor(of)))))
    return {outcome: p for outcome, p in ((True, share), (False, 1 - share)) if p}


@lru_cache(maxsize=1 << 12)
def mean(expr: Expr) -> Fraction:
    """The average of plain dice, by which they sort."""
    match expr:
        case Number(value):
            return value
        case Op("+" | "-" | "*" | "neg" as op, args) if exact := OPERATORS[op].exact:
            return Fraction(as_number(exact(*map(mean, args))))
        case Dice(Number(count), Number(sides)) if expr == Dice(expr.count, expr.sides):
            return count * (sides + 1) / 2
    try:
        return sum((as_number(v) * p for v, p in Exact({}).of(expr).items()), Fraction(0))
    except (Inexact, Mistake):
        return Fraction(0)
