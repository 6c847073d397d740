"""One dice term, such as `4d6kh3`: its parts, and whether it can be rolled."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rollbook import limits
from rollbook.lang.expression import COMPARISONS, Dice, Expr, Number, Op, number
from rollbook.problems import Mistake

_SIDES = re.compile(r"d(\d+|%|f|\[.*\])(.*)")
_OPTION = re.compile(r"(k[hl]?|d[hl]|ro?|cs|!)(<=|>=|[<>=])?(\d*)")


def read_die(count: Expr, term: str) -> Expr:
    _, sides, options, _ = _SIDES.split(term)
    if re.search(rf"\d{{{limits.DIGITS + 1}}}", term):
        raise Mistake("too-large", f"a number can have at most {limits.DIGITS} digits")
    if sides in ("66", "666"):
        if count != number(1) or options:
            raise Mistake("bad-dice", f"d{sides} is rolled once, with no options")
        return _digits(len(sides))
    dice = _bare(count, sides)
    for option, test, digits in _OPTION.findall(options):
        if option == "!":
            dice = replace(dice, explode=True)
        elif option == "cs":
            dice = replace(dice, successes=(test, int(digits)))
        elif option.startswith("r"):
            dice = replace(dice, reroll=(test or "=", int(digits)), reroll_once=option == "ro")
        else:
            dice = replace(dice, keep=("kh" if option == "k" else option, int(digits)))
    return check_dice(dice)


def _bare(count: Expr, sides: str) -> Dice:
    if sides == "f":
        return Dice(count, number(3), (-1, 0, 1), fudge=True)
    if not sides.startswith("["):
        return Dice(count, number(100 if sides == "%" else int(sides)))
    try:
        faces = tuple(int(face) for face in sides[1:-1].split(","))
    except ValueError:
        raise Mistake("bad-dice", "a die's faces are whole numbers between commas") from None
    return Dice(count, number(len(faces)), faces)


def _digits(places: int) -> Expr:
    die = Dice(number(1), number(6))
    return die if places == 1 else Op("+", (Op("*", (_digits(places - 1), number(10))), die))


def flat_die(sides: int) -> str:
    """One die of that many sides, as it is typed. Plain `d66` would be read as two digits."""
    return f"d({sides})" if sides in (66, 666) else f"d{sides}"


def faces_of(dice: Dice, sides: int) -> Sequence[int]:
    return dice.faces or range(1, sides + 1)


def check_dice(dice: Dice) -> Dice:
    if isinstance(dice.count, Number):
        if dice.count.value > limits.DICE:
            raise Mistake("too-large", f"at most {limits.DICE:,} dice can be rolled at once")
        if dice.count.value.denominator > 1:
            raise Mistake("bad-dice", "the number of dice must be whole")
        if dice.keep and dice.keep[1] > dice.count.value:
            raise Mistake("bad-dice", "more dice are kept or dropped than are rolled")
    if not isinstance(dice.sides, Number):
        return dice
    if dice.sides.value > limits.SIDES:
        raise Mistake("too-large", f"a die can have at most {limits.SIDES:,} sides")
    if dice.sides.value < 1:
        raise Mistake("bad-dice", "a die needs at least one side")
    faces = faces_of(dice, int(dice.sides.value))
    ends = (min(dice.faces), max(dice.faces)) if dice.faces else (faces[0], faces[-1])
    if dice.explode and ends[0] == ends[1]:
        raise Mistake("bad-dice", "a die with one face would explode for ever")
    if dice.reroll and all(COMPARISONS[dice.reroll[0]](end, dice.reroll[1]) for end in ends):
        raise Mistake("bad-dice", "every face of this die would be rerolled")
    return dice
