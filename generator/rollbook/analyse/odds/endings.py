"""Whether tables that call each other surely come to an end, and whether a deck is drawn twice."""

from collections.abc import Mapping
from typing import NamedTuple

from rollbook.analyse.odds.draws import hands
from rollbook.analyse.odds.plans import All, Draw, OneOf, Plan, Roll, Spent, Times, inner, sub_rolls
from rollbook.lang.distribution import Inexact

_ROUNDS = 3000
_SMALLER = 1 - 1e-9


def _mean_calls(plan: Plan, weight: float, calls: dict[Roll, float]) -> None:
    """A row that stays drawn comes up once at most, so it cannot keep a loop going."""
    match plan:
        case Roll():
            calls[plan] = calls.get(plan, 0) + weight
        case All(parts):
            for part in parts:
                _mean_calls(part, weight, calls)
        case OneOf(options):
            for chance, option in options:
                _mean_calls(option, weight * float(chance), calls)
        case Times(count, each):
            _mean_calls(each, weight * count, calls)
        case Draw(rows=rows) if any(sub_rolls(row) for row in rows if not isinstance(row, Spent)):
            for mean, row in zip(_mean_draws(plan), plan.rows, strict=True):
                _mean_calls(row, weight * mean, calls)


def _mean_draws(draw: Draw) -> list[float]:
    """Without repeats, a rare row comes up more often than its chance on one roll says."""
    try:
        ways, total = hands(draw.count, draw.odds, draw.unique, draw.step_down)
    except Inexact:
        return [draw.count * float(chance) for chance in draw.odds]
    means = [0.0] * len(draw.rows)
    for hand, count in ways.items():
        for row in hand:
            means[row] += count / total
    return means


def surely_ends(plans: Mapping[Roll, Plan]) -> bool:
    """True if each round of calls is smaller on average than the one before, in the long run."""
    places = {roll: n for n, roll in enumerate(plans)}
    means: list[list[tuple[float, int]]] = []
    for plan in plans.values():
        calls: dict[Roll, float] = {}
        _mean_calls(plan, 1, calls)
        means.append([(mean, places[roll]) for roll, mean in calls.items() if roll in places])
    pending = [1.0] * len(plans)
    for _ in range(_ROUNDS):
        before = pending.copy()
        for n, called in enumerate(means):
            pending[n] = sum([mean * pending[other] for mean, other in called])
        if max(pending) < _SMALLER:
            return True
        # If all of them shrink, or none does, it goes on that way.
        shrunk = {now < then * _SMALLER for now, then in zip(pending, before, strict=True) if then}
        if len(shrunk) == 1:
            return shrunk.pop()
    return False


class Visits(NamedTuple):
    """The decks that one roll can go to, and whether it can go to one of them in two places."""

    decks: frozenset[str] = frozenset()
    twice: bool = False


_NONE = Visits()


def deck_visits(plan: Plan, known: Mapping[Roll, Visits]) -> Visits:
    match plan:
        case Roll():
            return known.get(plan, _NONE)
        case Spent(key):
            return _each([Visits(frozenset([key])), deck_visits(plan.plan, known)])
        case Times():
            return _each([deck_visits(plan.plan, known)] * 2)
        case Draw(count, rows=rows):
            # One draw of several rows allows for its own deck.
            own = frozenset(row.key for row in rows if isinstance(row, Spent))
            below = _one([deck_visits(r.plan if isinstance(r, Spent) else r, known) for r in rows])
            return _each([Visits(own), *[below] * min(count, 2)])
    parts = [deck_visits(part, known) for part in inner(plan)]
    return _one(parts) if isinstance(plan, OneOf) else _each(parts)


def _one(parts: list[Visits]) -> Visits:
    if not (parts := [part for part in parts if part.decks]):
        return _NONE
    return Visits(frozenset().union(*(p.decks for p in parts)), any(p.twice for p in parts))


def _each(parts: list[Visits]) -> Visits:
    decks, twice = _one(parts)
    return Visits(decks, twice or len(decks) < sum(len(part.decks) for part in parts))
