"""The exact distribution of one dice term."""

from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import Any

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
    how, amount = dice.keep
    kept = min(amount, count) if how[0] == "k" else max(0, count - amount)
    pool = die.pool(count)
    pool = pool.highest(kept) if how in ("kh", "dl") else pool.lowest(kept)
    return pool.sum(scores) if dice.successes else pool.sum()
