"""Numbers and dice as they stand in a field or cell: `-12 (junk armor)`, `2d20kg`, `1/8`."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rollbook.lang.expression import Expr, Number, has_dice, is_plain
from rollbook.lang.grammar import parse
from rollbook.lang.ranges import DASHES
from rollbook.problems import Mistake

_PARTS = re.compile(
    r"(?P<amount>[-+]?\(?(?:\.?\d|[dD][\d%F\[])[^\n]{0,80}?)"
    r"(?P<unit> ?(?:[^\W\d]{1,30}(?:/[^\W\d]{1,30})?|%|°\w?))??"
    r"(?P<remark>[*†‡]*(?: \(.*\))?)",
    re.S,
)
_NUMBER = re.compile(
    r"[-+]?(?:[1-9]\d{0,2}(?:,\d{3}){1,3}|\d{1,12}|(?=\.))(?:\.\d{1,12})?|[-+]?\d{1,12}/[1-9]\d{0,11}"
)
_TARGET = re.compile(r"01-(\d{2,3})")
_AMOUNT = re.compile(r"(?:[-+*x×/(). \d!<>=]|[dD][%F]?(?![a-z])|[kd][hl]|ro?|cs|\[[-+\d, ]*\])+")


class Quantity(NamedTuple):
    value: Expr
    amount: str
    # As typed, with the space before it.
    unit: str
    remark: str


@lru_cache(maxsize=1 << 15)
def parse_quantity(text: str) -> Quantity | None:
    """`None` unless the text is a number or dice, with at most a unit and a remark."""
    parts = _PARTS.fullmatch(text.translate(DASHES))
    if not parts:
        return None
    amount, unit = parts["amount"], parts["unit"] or ""
    if (amount[-1] in "dD" and unit == "%") or unit == "dF":
        amount, unit = amount + unit, ""
    value = _value(amount)
    remark = text[parts.start("remark") :]
    return Quantity(value, text[: len(amount)], unit, remark) if value else None


def _value(amount: str) -> Expr | None:
    if _NUMBER.fullmatch(amount):
        return Number(Fraction(amount.replace(",", "")))
    if target := _TARGET.fullmatch(amount):
        return Number(Fraction(int(target[1]) or 100))
    if "d" not in amount.lower() or not _AMOUNT.fullmatch(amount):
        return None
    try:
        expr = parse(amount)
    except Mistake:
        return None
    return expr if is_plain(expr) and has_dice(expr) else None
