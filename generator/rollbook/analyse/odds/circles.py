"""The chance of at least one of each entry, for rolls that lead to each other and surely end.

The chances are the one solution of `hits = f(hits)`. Repeating f from nothing closes in on it; a
large linear f is solved at once. Simple fractions near the result are exact if they satisfy it.
"""

from collections import ChainMap, defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import reduce
from math import isclose
from typing import Any

from rollbook.analyse.odds.draws import Hand, hands
from rollbook.analyse.odds.plans import (
    All,
    Draw,
    OneOf,
    Plan,
    Roll,
    Spent,
    Times,
    all_of,
    one_of,
    sub_rolls,
)
from rollbook.analyse.odds.yields import Hits, hits
from rollbook.lang.distribution import Inexact

# One entry's chance, or an array of every entry's.
Lane = Any
Formula = Callable[[list[Lane]], Lane]
# Of rolls times entries. Below the first, NumPy takes longer to load than it saves.
_FEW, _MOST = 1_000, 4_000_000
_MOST_LINEAR = 2_000
_MOST_WORK = 2_000_000


def solve_circle(plans: Mapping[Roll, Plan], known: dict[Roll, Hits]) -> None:
    """Adds their hits to those that are known."""
    system = _System(plans, known)
    keys = sorted(set[str]().union(*system.constants))
    if len(keys) * len(plans) > _MOST:
        raise Inexact
    solve = system.one_by_one if len(keys) * len(plans) < _FEW else system.at_once
    near = {
        roll: dict(zip(keys, chances, strict=True))
        for roll, chances in zip(plans, solve(keys), strict=True)
    }
    simple = [
        key for key in keys if all(_simple(found[key]) is not None for found in near.values())
    ]
    if simple:
        guess: dict[Roll, Hits] = {r: {k: _simple(near[r][k]) or 0 for k in simple} for r in plans}
        again = {roll: hits(plan, ChainMap(guess, known)) for roll, plan in plans.items()}
        for key in simple:
            if all(_is_same(again[roll].get(key), guess[roll][key]) for roll in plans):
                for roll in plans:
                    near[roll][key] = guess[roll][key]
    known |= near


def _simple(chance: float) -> Fraction | None:
    fraction = Fraction(chance).limit_denominator(10**6)
    return fraction if isclose(fraction, chance, rel_tol=1e-12) else None


def _is_same(found: Fraction | float | None, guess: Fraction | float) -> bool:
    return isinstance(found, Fraction) and found == guess


def _any_of(chances: Iterable[Lane]) -> Lane:
    return reduce(lambda some, more: some + more * (1 - some), chances)


class _System:
    """Each plan as a formula over one list: the chances of the rolls, then the constants."""

    def __init__(self, plans: Mapping[Roll, Plan], known: Mapping[Roll, Hits]) -> None:
        self.places, self.known = {roll: n for n, roll in enumerate(plans)}, known
        self.constants: list[Hits] = []
        self.cost = self.work = 0
        # Whether a roll leads to at most one more in the circle.
        self.is_linear = True
        self.formulas = [self._formula(plan) for plan in plans.values()]

    def one_by_one(self, keys: list[str]) -> list[list[Any]]:
        solved = [
            self._close_in([float(constant.get(key, 0)) for constant in self.constants], float, 1)
            for key in keys
        ]
        return [[chances[n] for chances in solved] for n in range(len(self.formulas))]

    def at_once(self, keys: list[str]) -> list[list[Any]]:
        import numpy

        columns = {key: n for n, key in enumerate(keys)}
        constants = numpy.zeros((len(self.constants), len(keys)))
        for row, constant in zip(constants, self.constants, strict=True):
            row[[columns[key] for key in constant]] = [*map(float, constant.values())]
        if self.is_linear and (size := len(self.formulas)) <= _MOST_LINEAR:
            # Each formula, given unit rows for the rolls, gives its own row of the equations.
            calls = numpy.array(self._round([*numpy.eye(size), *[0.0] * len(constants)]))
            direct = numpy.array(self._round([*numpy.zeros((size, len(keys))), *constants]))
            exact = numpy.linalg.solve(numpy.eye(size) - calls, direct)
            return list(exact.clip(0, 1).tolist())
        solved = self._close_in([*constants], numpy.max, 1 + len(keys) // 1000)
        return [numpy.broadcast_to(chances, len(keys)).tolist() for chances in solved]

    def _round(self, values: list[Lane]) -> list[Lane]:
        return [formula(values) for formula in self.formulas]

    def _close_in(
        self, constants: list[Lane], largest: Callable[[Lane], Any], width: int
    ) -> list[Lane]:
        values, moving = [0.0] * len(self.formulas) + constants, True
        while moving:
            moving = False
            for n, formula in enumerate(self.formulas):
                before, values[n] = values[n], formula(values)
                moving = moving or largest(values[n] - before) > 3e-16
            self.work += self.cost * width
            if self.work > _MOST_WORK:
                raise Inexact
        return values[: len(self.formulas)]

    def _is_constant(self, plan: Plan) -> bool:
        return self.places.keys().isdisjoint(sub_rolls(plan))

    def _formula(self, plan: Plan) -> Formula:
        self.cost += 1
        match plan:
            case _ if self._is_constant(plan):
                place = len(self.places) + len(self.constants)
                self.constants.append(hits(plan, self.known))
            case Roll():
                place = self.places[plan]
            case Spent():
                return self._formula(plan.plan)
            case All():
                self.is_linear = False
                parts = [*map(self._formula, plan.parts)]
                return lambda values: _any_of(part(values) for part in parts)
            case Times(count):
                self.is_linear = False
                each = self._formula(plan.plan)
                return lambda values: 1 - (1 - each(values)) ** count
            case OneOf():
                return self._one_of(plan)
            case Draw():
                return self._formula(self._dealt(plan))
        return lambda values: values[place]

    def _one_of(self, plan: OneOf) -> Formula:
        rest = self._formula(OneOf(tuple(o for o in plan.options if self._is_constant(o[1]))))
        options = [
            (float(p), self._formula(o)) for p, o in plan.options if not self._is_constant(o)
        ]
        return lambda values: sum((p * option(values) for p, option in options), rest(values))

    def _dealt(self, draw: Draw) -> Plan:
        """As a choice between the sets of its rows that lead back into the circle."""
        ways, total = hands(draw.count, draw.odds, draw.unique, draw.step_down)
        back = {n for n, row in enumerate(draw.rows) if not self._is_constant(row)}
        alike: dict[Hand, list[tuple[int, Plan]]] = defaultdict(list)
        for hand, count in ways.items():
            rest = all_of([draw.rows[n] for n in hand if n not in back])
            alike[tuple(n for n in hand if n in back)].append((count, rest))
        options = []
        for hand, rests in alike.items():
            share = sum(count for count, _ in rests)
            rest = one_of([(Fraction(count, share), plan) for count, plan in rests])
            options.append((Fraction(share, total), all_of([rest, *(draw.rows[n] for n in hand)])))
        return one_of(options)
