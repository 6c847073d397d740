"""Whether tables that call each other surely come to an end, and whether a deck is drawn twice."""

from collections import Counter
from collections.abc import Mapping
from functools import reduce
from operator import or_

from rollbook.analyse.odds.draws import hands
from rollbook.analyse.odds.plans import All, Draw, OneOf, Plan, Roll, Spent, Times, inner, sub_rolls
from rollbook.lang.distribution import Inexact

_ROUNDS = 3000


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
    means: dict[Roll, dict[Roll, float]] = {roll: {} for roll in plans}
    for roll, plan in plans.items():
        _mean_calls(plan, 1, means[roll])
    pending = dict.fromkeys(plans, 1.0)
    for _ in range(_ROUNDS):
        for roll, calls in means.items():
            pending[roll] = sum(mean * pending.get(other, 0) for other, mean in calls.items())
        if max(pending.values()) < 1 - 1e-9:
            return True
        if min(pending.values()) >= 1:
            break
    return False


def deck_visits(plan: Plan, known: Mapping[Roll, Counter[str]]) -> Counter[str]:
    """The most separate times that one roll can go to each deck. Two stands for any more."""
    if isinstance(plan, Roll):
        return known.get(plan, Counter())
    visits: Counter[str] = Counter()
    for part in inner(plan):
        found = deck_visits(part, known)
        if found:
            visits = visits | found if isinstance(plan, OneOf) else visits + found
    if isinstance(plan, Spent):
        visits[plan.key] += 1
    if isinstance(plan, Times):
        visits += visits
    if isinstance(plan, Draw):
        # One draw of several rows allows for its own deck.
        own = {row.key for row in plan.rows if isinstance(row, Spent)}
        rows = [deck_visits(r.plan if isinstance(r, Spent) else r, known) for r in plan.rows]
        below = reduce(or_, rows, Counter[str]())
        visits = Counter(own) + below + (below if plan.count > 1 else Counter())
    return Counter({key: min(count, 2) for key, count in visits.items()})
