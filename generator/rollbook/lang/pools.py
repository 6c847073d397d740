"""`8d6>=5`: whether several dice are compared by their total, or counted one by one."""

from msgspec.structs import replace

from rollbook.lang.dice import faces_of
from rollbook.lang.distribution import kept_of
from rollbook.lang.expression import COMPARISONS, Dice, Expr, Number, Op


def counting(expr: Expr) -> Dice | None:
    """The dice, counting their successes, if some of their faces meet the test and some do not."""
    match expr:
        case Op(op, (Dice(sides=Number(), successes=None) as dice, Number(mark))):
            whole = mark >= 0 and mark.denominator == 1
            if op in COMPARISONS and op != "!=" and whole and _kept(dice) != 1:
                counted = replace(dice, successes=(op, int(mark)))
                return counted if _can_differ(counted, 1) else None
    return None


def total_is_settled(counted: Dice) -> bool:
    """Whether comparing the total would always give the same answer, which nobody means."""
    kept = _kept(counted)
    return kept is not None and not _can_differ(counted, kept)


def _kept(dice: Dice) -> int | None:
    return kept_of(dice, int(dice.count.value))[1] if isinstance(dice.count, Number) else None


def _can_differ(counted: Dice, summed: int) -> bool:
    """Whether that many of the dice, added up, can both meet the test and miss it."""
    assert counted.successes and isinstance(counted.sides, Number)
    (op, mark), faces = counted.successes, faces_of(counted, int(counted.sides.value))
    ends = faces if counted.faces else (faces[0], faces[-1])
    least, most = summed * min(ends), summed * max(ends)
    if op == "=":
        return least <= mark <= most
    return bool(COMPARISONS[op](least, mark) != COMPARISONS[op](most, mark))
