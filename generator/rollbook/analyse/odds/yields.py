"""The chance of at least one of each entry, through any depth of sub-tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import lcm

from rollbook.analyse.odds.draws import Hand, hands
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
            return any_of(hits(part, known) for part in parts)
        case OneOf(options):
            return mixed((chance, hits(option, known)) for chance, option in options)
        case Times(count, each):
            return {key: _short(1 - (1 - hit) ** count) for key, hit in hits(each, known).items()}
        case Draw():
            return _drawn(plan, [hits(row, known) for row in plan.rows])


def _short(value: Number) -> Number:
    long = isinstance(value, Fraction) and value.denominator.bit_length() > _LONGEST_BITS
    return float(value) if long else value


def any_of(parts: Iterable[Hits]) -> Hits:
    joined: Hits = {}
    for part in parts:
        for key, hit in part.items():
            joined[key] = _short(hit + joined[key] * (1 - hit)) if key in joined else hit
    return joined


def mixed(options: Iterable[tuple[Fraction, Hits]]) -> Hits:
    """Sums are kept as whole numbers, since reducing a fraction at each step costs far more."""
    sums: dict[str, tuple[int, int]] = {}
    rounded: dict[str, float] = defaultdict(float)
    for chance, option in options:
        ways, of = chance.as_integer_ratio()
        for key, hit in option.items():
            top, bottom = sums.setdefault(key, (0, 1))
            if isinstance(hit, float):
                rounded[key] += hit * (ways / of)
            else:
                more, below = ways * hit.numerator, of * hit.denominator
                common = lcm(bottom, below)
                sums[key] = top * (common // bottom) + more * (common // below), common
    return {
        key: top / bottom + rounded[key] if key in rounded else _short(Fraction(top, bottom))
        for key, (top, bottom) in sums.items()
    }


def _drawn(draw: Draw, rows: list[Hits]) -> Hits:
    if draw.count == 1:
        return mixed((chance, row) for chance, row in zip(draw.odds, rows, strict=True) if chance)
    holders: dict[str, list[int]] = defaultdict(list)
    for number, row in enumerate(rows):
        for key in row:
            holders[key].append(number)
    alike = len(set(draw.odds)) == 1 and len(draw.unique) == len(rows)
    if alike and all(len(numbers) == 1 for numbers in holders.values()):
        # By symmetry each row is as likely as any other to be among those drawn.
        share = min(Fraction(1), Fraction(draw.count, len(rows)))
        return mixed((share, row) for row in rows)
    ways, total = hands(draw.count, draw.odds, draw.unique, draw.step_down)
    if len(ways) * sum(map(len, rows)) > _MOST_WORK:
        raise Inexact
    with_row: dict[int, list[Hand]] = defaultdict(list)
    for hand in ways:
        for number in set(hand):
            with_row[number].append(hand)
    found: Hits = {}
    for key, numbers in holders.items():
        # Hands that differ only in rows without the entry count as one.
        held = Counter[Hand]()
        for hand in {hand for number in numbers for hand in with_row[number]}:
            held[tuple([number for number in hand if number in numbers])] += ways[hand]
        found |= mixed(
            (Fraction(count, total), any_of({key: rows[number][key]} for number in hand))
            for hand, count in held.items()
        )
    return found
