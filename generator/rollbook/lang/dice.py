"""One dice term, such as `4d6kh3`: its spellings, and whether it can be rolled."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from rollbook import limits
from rollbook.lang.expression import COMPARISONS, Dice, Expr, Number, Op, number
from rollbook.problems import Mistake

# Latin, Greek and Cyrillic set dice apart from words. Chinese, Japanese and Thai run up to them.
LETTER = "[A-Za-zÀ-ÖØ-öø-ɏΆ-ԯ]"
_WORD_ENDS = r"(?![a-wyz]|x[a-z])"
_TEST = r"<=|>=|[<>=]"
_PERCENTILE = {"%": 100, "00": 100, "000": 1000}


def _keep(dice: Dice, how: str, end: str, amount: str) -> Dice:
    return replace(dice, keep=(how + (end or {"k": "h", "d": "l"}[how]), int(amount or 1)))


# Each spelling of an option, and what it does with the dice and its groups. The grammar, running
# text, fields and imports all know dice from this table alone.
_OPTIONS: dict[str, Callable[..., Dice]] = {
    r"([kd])([hl]?)([0-9]+)": _keep,
    rf"([kd])([hl]){_WORD_ENDS}": lambda dice, how, end: _keep(dice, how, end, ""),
    rf" ?- ?(?-i:([HL])){_WORD_ENDS}(?![-\d])": lambda dice, end: _keep(dice, "d", end, ""),
    r"!(?!=)": lambda dice: replace(dice, explode=True),
    rf"r(o?)({_TEST})?([0-9]+)": lambda dice, once, test, face: replace(
        dice, reroll=(test or "=", int(face)), reroll_once=bool(once)
    ),
    rf"cs({_TEST})([0-9]+)": lambda dice, test, face: replace(dice, successes=(test, int(face))),
}
_SIDES = r"[0-9]+|%|f|\[[-+0-9, ]+\]"
# What follows the letter of a die.
SIDES_AND_OPTIONS = rf"(?i:(?:{_SIDES})(?:{'|'.join(_OPTIONS)}){{0,20}})"
# A die in an expression, where a name such as `d6-table` must not be taken for one.
DIE = rf"[dD]{SIDES_AND_OPTIONS}(?!(?![xX](?:[\d (]|[dD]\d))\w)"


def read_die(count: Expr, term: str) -> Expr:
    """`term` is what `DIE` matches."""
    _, sides, options = re.split(f"({_SIDES})", term, maxsplit=1, flags=re.I)
    if re.search(rf"\d{{{limits.DIGITS + 1}}}", term):
        raise Mistake("too-large", f"a number can have at most {limits.DIGITS} digits")
    if sides in ("66", "666"):
        if count != number(1) or options:
            raise Mistake("bad-dice", f"d{sides} is rolled once, with no options")
        return _digits(len(sides))
    dice = _bare(count, sides.lower())
    while options:
        found, apply = next(
            (found, apply)
            for spelling, apply in _OPTIONS.items()
            if (found := re.match(spelling, options, re.I))
        )
        dice = apply(dice, *(group.lower() for group in found.groups("")))
        options = options[found.end() :]
    return check_dice(dice)


def reads_as_dice(word: str) -> bool:
    """Whether an expression would take the start of a name for dice."""
    return bool(re.match(rf"[0-9]*{DIE}", word))


def is_dice(id: str) -> bool:
    """Whether an id is dice from end to end, as `2d6-1` is."""
    return bool(re.fullmatch(rf"[0-9]*{DIE}([x-][0-9]+)*", id))


def _bare(count: Expr, sides: str) -> Dice:
    if sides == "f":
        return Dice(count, number(3), (-1, 0, 1), fudge=True)
    if not sides.startswith("["):
        return Dice(count, number(_PERCENTILE.get(sides) or int(sides)))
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


def is_plain_sum(label: str, expr: Expr) -> bool:
    """Whether the words are just these dice as a plain sum, which the browser reads by itself."""
    label = label.rstrip()
    match expr:
        case Op("+" | "-" as sign, (left, Dice() | Number() as right)):
            head, found, last = label.rpartition(sign)
            return bool(found) and is_plain_sum(head, left) and is_plain_sum(last.lstrip(), right)
        case Dice(Number(count), Number(sides)) if expr == Dice(expr.count, expr.sides):
            return label in (f"{count}d{sides}", f"d{sides}" if count == 1 else None)
    return isinstance(expr, Number) and label.isdecimal() and label == str(expr.value)
