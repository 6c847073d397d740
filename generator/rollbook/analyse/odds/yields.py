"""The chance of at least one of each entry, through any depth of sub-tables and cycles."""

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction

from rollbook.analyse.odds.draws import hands
from rollbook.analyse.odds.plans import All, Draw, OneOf, Plan, Roll, Spent, Times, Yield
from rollbook.lang.distribution import Inexact

Number = Fraction | float
Hits = dict[str, Number]
# A longer fraction tells a reader nothing, and each level of sub-tables makes it dearer.
_LONGEST_BITS = 256
_MOST_WORK = 3_000_000


def hits(plan: Plan, known: Mapping[Roll, Hits]) -> Hits:
    """By entry key. The result may be shared: do not change it."""
    match plan:
        case Roll():
            return known.get(plan, {})
        case Yield(key):
            return {key: Fraction(1)}
        case Spent():
            return hits(plan.plan, known)
        case All(parts):
            return _any_of(hits(part, known) for part in parts)
        case OneOf(options):
            return _mixed((chance, hits(option, known)) for chance, option in options)
        case Times(count, each):
            return {key: _short(1 - (1 - hit) ** count) for key, hit in hits(each, known).items()}
        case Draw():
            return _drawn(plan, [hits(row, known) for row in plan.rows])


def _short(value: Number) -> Number:
    long = isinstance(value, Fraction) and value.denominator.bit_length() > _LONGEST_BITS
    return float(value) if long else value


def _any_of(parts: Iterable[Hits]) -> Hits:
    joined: Hits = {}
    for part in parts:
        for key, hit in part.items():
            joined[key] = _short(hit + joined[key] * (1 - hit)) if key in joined else hit
    return joined


def _mixed(options: Iterable[tuple[Fraction, Hits]]) -> Hits:
    mixed: Hits = {}
    for chance, option in options:
        for key, hit in option.items():
            share = chance if hit == 1 else _short(chance * hit)
            mixed[key] = mixed[key] + share if key in mixed else share
    return mixed


def _drawn(draw: Draw, rows: list[Hits]) -> Hits:
    alike = len(set(draw.odds)) == 1 and len(draw.unique) == len(rows)
    if alike and max(Counter(key for row in rows for key in row).values(), default=0) < 2:
        # By symmetry each row is as likely as any other to be among those drawn.
        share = min(Fraction(1), Fraction(draw.count, len(rows)))
        return _mixed((share, row) for row in rows)
    drawn = hands(draw.count, draw.odds, draw.unique, draw.step_down)
    if len(drawn) * sum(map(len, rows)) > _MOST_WORK:
        raise Inexact
    return _mixed((chance, _any_of(rows[row] for row in hand)) for hand, chance in drawn.items())


def solve_cycle(plans: Mapping[Roll, Plan], known: dict[Roll, Hits]) -> None:
    """Adds the hits of rolls that lead to each other, and surely end.

    They are the one solution of `hits = f(hits)`. Repeating f from nothing closes in on it, and
    simple fractions near the result are exact if they solve the equation.
    """
    work, change = 0, 1.0
    while change > 1e-16:
        change = 0.0
        for roll, plan in plans.items():
            before = known.get(roll, {})
            after: Hits = {key: float(hit) for key, hit in hits(plan, known).items()}
            known[roll] = after
            change = max([change, *(float(hit - before.get(k, 0)) for k, hit in after.items())])
            work += len(after) + 10
        if work > _MOST_WORK:
            raise Inexact
    near = {roll: known[roll] for roll in plans}
    for roll in plans:
        known[roll] = {
            key: Fraction(hit).limit_denominator(10**6) for key, hit in near[roll].items()
        }
    wrong = {
        key
        for roll, plan in plans.items()
        for key, hit in hits(plan, known).items()
        if not isinstance(hit, Fraction) or hit != known[roll].get(key)
    }
    for roll in plans:
        known[roll] = {
            key: near[roll][key] if key in wrong else hit for key, hit in known[roll].items()
        }
