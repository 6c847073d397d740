"""The totals of dice, and whether ranges cover them."""

import operator
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache

from rollbook import limits
from rollbook.lang.dice import faces_of, flat_die
from rollbook.lang.distribution import Inexact, dice_odds
from rollbook.lang.expression import Dice, Expr, Number, Op
from rollbook.lang.grammar import parse
from rollbook.lang.ranges import Span
from rollbook.problems import Mistake

SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@lru_cache(maxsize=256)
def totals(roll: str) -> Sequence[int]:
    """In order. There are none for dice that no printed table goes by."""
    try:
        return _of(parse(roll))
    except (Mistake, Inexact):
        return ()


def _of(expr: Expr) -> Sequence[int]:
    match expr:
        case Number(value) if value.denominator == 1:
            return (int(value),)
        case Dice(Number(count), Number(sides)):
            if expr.faces or expr.explode or expr.reroll or expr.successes or expr.keep:
                return sorted(dice_odds(expr, int(count), int(sides)))
            return range(int(count), int(count) * len(faces_of(expr, int(sides))) + 1)
        case Op(op, (left, right)) if op in _OPERATORS:
            ones, others = _of(left), _of(right)
            if len(ones) * len(others) <= limits.EXACT_WORK:
                return sorted({_OPERATORS[op](one, other) for one in ones for other in others})
    raise Inexact


def total_bounds(roll: str) -> tuple[int, int] | None:
    """The lowest and highest total of dice that can come to every number between them."""
    rolled = totals(roll)
    return (rolled[0], rolled[-1]) if rolled and rolled[-1] - rolled[0] < len(rolled) else None


def within(span: Span, rolled: Sequence[int]) -> Sequence[int]:
    low, high = span.ends
    return rolled[bisect_left(rolled, low) : bisect_right(rolled, high)]


def fits(roll: str, spans: Sequence[Span]) -> bool:
    """Whether the ranges reach from the lowest total to the highest, and no further."""
    rolled = totals(roll)
    if not rolled or not spans or not all(within(span, rolled) for span in spans):
        return False
    low, high = min(span.ends[0] for span in spans), max(span.ends[1] for span in spans)
    return low in (rolled[0], -float("inf")) and high in (rolled[-1], float("inf"))


def fitted(roll: str, spans: Sequence[Span]) -> str:
    """The dice, if the ranges are theirs. A die that is read from zero is one less."""
    options = (roll, f"{roll}-1") if roll in ("d10", "d100", "d1000") else (roll,)
    return next((option for option in options if fits(option, spans)), "")


def usual_dice(spans: Sequence[Span]) -> str:
    """The dice that a reader would take these ranges to be rolled on, or ""."""
    if not spans or any(span.low is None for span in spans):
        return ""
    ends = [end for span in spans for end in span if end is not None]
    low, high = min(ends), max(ends)
    if any(span.high is None for span in spans):
        high = next((low * sides for sides in SIDES if low * sides >= high), high)
    if (low, high) in ((11, 66), (111, 666)):
        return f"d{high}"
    if low == 1:
        return flat_die(high)
    if low == 0 and high + 1 in (10, 100, 1000):
        return f"d{high + 1}-1"
    if low == -high and 0 < high <= 4:
        return f"{high}dF"
    # From 2 to 20, d8+d12 is as usual as 2d10.
    if 1 < low <= 5 and high % low == 0 and high // low in SIDES[2:] and (low, high) != (2, 20):
        return f"{low}d{high // low}"
    return ""
