"""The exact distribution of one dice term."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.dice import faces_of
from rollbook.lang.expression import COMPARISONS, Dice


class Inexact(Exception):
    """Exact odds would cost too much here, or rest on more than dice."""


@lru_cache(maxsize=1024)
def dice_odds(dice: Dice, count: int, sides: int) -> dict[int, Fraction]:
    """The chance of each total. The result is shared: do not change it."""
    if count <= 0 or sides <= 0:
        return {0: Fraction(1)}
    faces = faces_of(dice, sides)
    width = len(faces) * (limits.EXPLOSIONS + 1 if dice.explode else 1)
    reach = (max(dice.faces) - min(dice.faces) + 1 if dice.faces else width) * count
    work = width + (count - 1) * width * min(reach, comb(count + width, count)) // 8
    if work * (count if dice.keep else 1) > limits.EXACT_WORK or reach > limits.EXACT_WORK // 10:
        raise Inexact
    total = _total(_die(dice, list(faces)), dice, count)
    denominator = total.denominator()
    return {face: Fraction(ways, denominator) for face, ways in total.items() if ways}


def faces_odds(dice: Dice, count: int, sides: int) -> dict[tuple[int, ...], Fraction]:
    """The chance of each set of faces that are kept, from the highest down."""
    if count <= 0 or sides <= 0:
        return {(): Fraction(1)}
    die = dice_odds(replace(dice, keep=None, successes=None), 1, sides)
    if comb(count + len(die) - 1, count) * count > limits.EXACT_WORK // 10:
        raise Inexact
    highest, kept = kept_of(dice, count)
    odds: dict[tuple[int, ...], Fraction] = defaultdict(Fraction)
    for faces in combinations_with_replacement(sorted(die, reverse=True), count):
        orders = factorial(count) // prod(map(factorial, Counter(faces).values()))
        odds[faces[:kept] if highest else faces[count - kept :]] += orders * prod(
            die[face] for face in faces
        )
    return dict(odds)


def kept_of(dice: Dice, count: int) -> tuple[bool, int]:
    """Whether the highest dice are kept, and how many."""
    how, amount = dice.keep or ("kh", count)
    return how in ("kh", "dl"), min(amount, count) if how[0] == "k" else max(0, count - amount)


def _die(dice: Dice, faces: list[int]) -> Any:
    import icepool

    die: Any = icepool.Die(faces)
    if dice.reroll:
        test, mark = dice.reroll
        again = [face for face in faces if COMPARISONS[test](face, mark)]
        die = die.reroll(again, depth=1 if dice.reroll_once else "inf")
    return die.explode([max(faces)], depth=limits.EXPLOSIONS) if dice.explode else die


def _total(die: Any, dice: Dice, count: int) -> Any:
    def scores(face: int) -> int:
        return (
            int(COMPARISONS[dice.successes[0]](face, dice.successes[1])) if dice.successes else face
        )

    if not dice.keep:
        return count @ die.map(scores)
    highest, kept = kept_of(dice, count)
    pool = die.pool(count).highest(kept) if highest else die.pool(count).lowest(kept)
    return pool.sum(scores) if dice.successes else pool.sum()
