"""Which rows come up when a table is rolled several times without repeats."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import lcm

from rollbook import limits
from rollbook.lang.distribution import Inexact

Hand = tuple[int, ...]


@lru_cache(maxsize=256)
def hands(
    count: int, odds: tuple[Fraction, ...], unique: frozenset[int], step_down: tuple[int, ...]
) -> tuple[dict[Hand, int], int]:
    """The ways to draw each set of rows, in rising order, and all ways together.

    A row that may repeat can be in a set twice.
    """
    # Whole numbers of ways, over one denominator, are far quicker than fractions.
    scale = lcm(*(chance.denominator for chance in odds))
    ways = [int(chance * scale) for chance in odds]
    states: dict[Hand, int] = {(): 1}
    work, denominator = 0, 1
    for _ in range(count):
        if (work := work + len(states) * len(odds)) > limits.EXACT_WORK // 2:
            raise Inexact
        moves = {hand: _moves(hand, ways, unique, step_down) for hand in states}
        common = lcm(*{sum(onward.values()) for onward in moves.values()})
        following: dict[Hand, int] = defaultdict(int)
        for hand, onward in moves.items():
            share = states[hand] * (common // sum(onward.values()))
            for after, more in onward.items():
                following[after] += share * more
        states, denominator = following, denominator * common
    return dict(states), denominator


def _moves(
    hand: Hand, ways: list[int], unique: frozenset[int], step_down: tuple[int, ...]
) -> dict[Hand, int]:
    """The hands that one more roll can lead to, with their ways."""
    possible, taken = [row for row, count in enumerate(ways) if count], unique.intersection(hand)
    free = [row for row in step_down or possible if row not in taken]
    if not free:
        return {hand: 1}
    onward: dict[Hand, int] = defaultdict(int)
    for row in possible if step_down else free:
        lands = row if row not in taken else next((r for r in free if r > row), free[0])
        onward[tuple(sorted((*hand, lands)))] += ways[row]
    return onward
