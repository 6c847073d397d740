"""Which rows come up when a table is rolled several times without repeats."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache

from rollbook.model import limits
from rollbook.model.distribution import Inexact

Hand = tuple[int, ...]


@lru_cache(maxsize=256)
def hands(
    count: int, odds: tuple[Fraction, ...], unique: frozenset[int], step_down: bool
) -> dict[Hand, Fraction]:
    """The chance of each set of rows, in rising order. A row that may repeat can be in it twice."""
    possible = [row for row, chance in enumerate(odds) if chance]
    states: dict[Hand, Fraction] = {(): Fraction(1)}
    work = 0
    for _ in range(count):
        if (work := work + len(states) * len(possible)) > limits.EXACT_WORK // 2:
            raise Inexact
        following: dict[Hand, Fraction] = defaultdict(Fraction)
        for hand, chance in states.items():
            taken = unique.intersection(hand)
            free = [row for row in possible if row not in taken]
            if not free:
                following[hand] += chance
                continue
            share = chance if step_down else chance / sum(odds[row] for row in free)
            for row in possible if step_down else free:
                lands = row if row not in taken else next((r for r in free if r > row), free[0])
                following[tuple(sorted((*hand, lands)))] += share * odds[row]
        states = following
    return states
