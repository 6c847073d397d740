"""Dice in the notation that virtual tabletops share, and one die in place of any others."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from rollbook import limits
from rollbook.analyse.odds.cases import Chance
from rollbook.lang.expression import Dice, Expr, Number, Op

D66 = "1d6*10+1d6"


def notation(expr: Expr) -> str:
    """Empty where tools differ, as they do on exploding, rerolling and rounding."""
    match expr:
        case Number(value) if value.denominator == 1 and value >= 0:
            return str(value)
        case Dice(Number(count), Number(sides), faces, fudge, keep, False, None, False, None):
            if fudge or not faces:
                return f"{count}d{'F' if fudge else sides}{''.join(map(str, keep or ()))}"
        case Op("+" | "-" | "*" as op, (left, right)):
            sides_of = [_operand(left, op == "*"), _operand(right, op != "+")]
            return op.join(sides_of) if all(sides_of) else ""
    return ""


def _operand(expr: Expr, tight: bool) -> str:
    written = notation(expr)
    return f"({written})" if written and tight and isinstance(expr, Op) else written


def terms(expr: Expr, signs: str) -> list[Expr]:
    """What these signs join, from left to right, where that needs no parentheses."""
    match expr:
        case Op(sign, (left, right)) if sign in signs:
            if sign == "*":
                return [*terms(left, "*"), right]
            return [*terms(left, signs), *terms(right, "*" if "*" in signs else "")]
    return [expr]


def weights(chances: Sequence[Chance]) -> tuple[list[int], bool]:
    """The faces that each row takes on one die, and whether that is exact."""
    shares = [Fraction(chance.value) for chance in chances]
    sides = lcm(*(share.denominator for share in shares))
    if sides <= limits.SIDES and not any(chance.estimated for chance in chances):
        # People read a d66 or d666 as digits.
        sides *= 2 if sides in (66, 666) else 1
        return [int(share * sides) for share in shares], True
    faces = [max(round(share * limits.SIDES), share > 0) for share in shares]
    faces[faces.index(max(faces))] += limits.SIDES - sum(faces)
    return faces, False
