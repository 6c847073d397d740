"""Numbers and dice as they stand in a field or cell: `-12 (junk armor)`, `2d20kg`, `1/8`."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rollbook.lang.expression import Expr, Number, has_dice, is_plain
from rollbook.lang.grammar import parse
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.prose_dice import find_rolls
from rollbook.lang.ranges import DASHES
from rollbook.problems import Mistake

_LONGEST = 84
_UNIT = r"(?P<unit> ?(?:[^\W\d]{1,30}(?:/[^\W\d]{1,30})?|%|°\w?))??"
_REMARK = r"(?P<remark>[*†‡]*(?: \(.*\))?)"
_PARTS = re.compile(rf"(?P<amount>[^\n]{{1,{_LONGEST}}}?){_UNIT}{_REMARK}", re.S)
_AFTER_AMOUNT = re.compile(_UNIT + _REMARK, re.S)
_START = re.compile(r"[-+]?\(?(?:\.?\d|[^\W\d][\d%F\[])")
_NUMBER = re.compile(
    r"[-+]?(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12}|(?=\.))(?:\.\d{1,12})?|[-+]?\d{1,12}/[1-9]\d{0,11}"
)
_TARGET = re.compile(r"01-(\d{2,3})")


class Quantity(NamedTuple):
    value: Expr
    amount: str
    # As typed, with the space before it.
    unit: str
    remark: str


def parse_quantity(text: str, notation: Notation = PLAIN, dice: bool = False) -> Quantity | None:
    """`None` unless the text is a number or dice, with at most a unit and a remark.

    A notation may make a roll of `+3`. Unless `dice` are expected, it still counts as 3.
    """
    starts_well = _START.match(text[:4].translate(DASHES))
    if notation.phrases and starts_well and not dice:
        plain = _quantity(text, PLAIN)
        if plain and isinstance(plain.value, Number):
            return plain
    return _quantity(text, notation) if starts_well or notation.phrases else None


@lru_cache(maxsize=1 << 15)
def _quantity(text: str, notation: Notation) -> Quantity | None:
    dice = list(takewhile(lambda found: found.start < _LONGEST, find_rolls(text, notation)))
    if dice and dice[0].start == 0:
        amount, rest = text[: dice[0].end], text[dice[0].end :]
        if after := _AFTER_AMOUNT.fullmatch(rest):
            return Quantity(dice[0].expr, amount, after["unit"] or "", after["remark"])
        # Of `1d8/1d10` the first counts, as the value before a remark does.
        if dice[1:] and text[dice[0].end : dice[1].start].strip() == "/":
            is_all = _AFTER_AMOUNT.fullmatch(text, dice[-1].end)
            return Quantity(dice[0].expr, amount, "", rest) if is_all else None
    parts = _PARTS.fullmatch(notation.numerals.plain(text, spaced=True).translate(DASHES))
    if not parts or not _START.match(parts[0]):
        return None
    bare, letters = parts["amount"], parts["unit"] or ""
    # Where no sentence can go on, any arithmetic counts: `-(d4+1)`. The F of `dF` is no unit.
    for amount, unit in ((bare + letters, ""), (bare, letters)):
        if value := _value(amount, notation):
            return Quantity(value, text[: len(amount)], unit, text[parts.start("remark") :])
    return None


def leading_number(text: str, notation: Notation) -> Expr | None:
    """What `1.200 Gold und ein Hut` counts as, if the engine would read its words otherwise."""
    plain = notation.numerals.plain(text, spaced=True)
    found = _NUMBER.match(plain) if plain != text else None
    return _value(found[0], notation) if found and not text.startswith(found[0]) else None


def _value(amount: str, notation: Notation) -> Expr | None:
    if _NUMBER.fullmatch(amount):
        return Number(Fraction(amount.replace(",", "")))
    if target := _TARGET.fullmatch(amount):
        return Number(Fraction(int(target[1]) or 100))
    # Its numbers are plain by now.
    formula = Notation(notation.letters).respelled(amount)
    if "d" not in formula.lower():
        return None
    try:
        expr = parse(formula)
    except Mistake:
        return None
    return expr if is_plain(expr) and has_dice(expr) else None
