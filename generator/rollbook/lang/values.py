"""What expressions come to, and how one sort of value is read as another.

`generator/web/engine/` has the same rules for rolling. `tests/spec/` holds the two together.
"""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import TypeVar

from rollbook.lang.distribution import Inexact
from rollbook.lang.expression import Conversion


class NoNumber(Inexact):
    """Words stand where a number is needed. The engine refuses them, if a roll comes to it."""


class Named:
    """An entry, as far as the language knows it."""

    id: str
    name: str

    @cached_property
    def key(self) -> str:
        raise NotImplementedError


Outcome = int | Fraction | str | Named | tuple["Outcome", ...] | None
T = TypeVar("T")
_LEADING_NUMBER = re.compile(r"[-+]?(\d{1,3}(,\d{3})+|\d+)(\.\d+)?(?![\d/]|d\d)", re.ASCII)
BLANKS = ("", "-", "–", "—")


def shown(value: Outcome) -> str:
    """As a result words it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case Fraction():
            thousandths = floor(value * 1000 + Fraction(1, 2))
            return str(thousandths / 1000 if thousandths % 1000 else thousandths // 1000)
        case Named():
            return value.name
        case tuple():
            items = [shown(item) for item in value if not _is_nothing(item)]
            if any(re.search(r"[;\n]|\.$", words) for words in items):
                return "\n".join(items).strip()
            return ("; " if any("," in words for words in items) else ", ").join(items).strip()
    return str(value)


def _is_nothing(value: Outcome) -> bool:
    return value is None or (isinstance(value, tuple) and all(map(_is_nothing, value)))


def as_number(value: Outcome) -> int | Fraction:
    if isinstance(value, int | Fraction):
        return value + 0
    if isinstance(value, tuple) and len(value) == 1:
        return as_number(value[0])
    words = shown(value).strip()
    if words in BLANKS:
        return 0
    if isinstance(value, tuple) or not (found := _LEADING_NUMBER.match(words)):
        raise NoNumber
    return Fraction(found[0].replace(",", ""))


def as_numbers(value: Outcome) -> Outcome:
    return tuple(map(as_numbers, value)) if isinstance(value, tuple) else as_number(value)


def as_list(value: Outcome) -> tuple[Outcome, ...]:
    return value if isinstance(value, tuple) else () if value is None else (value,)


def counted(items: tuple[Outcome, ...]) -> int:
    return sum(item is not False and item is not None for item in items)


def holds(value: Outcome) -> bool:
    return bool(counted(value) if isinstance(value, tuple) else value)


CONVERSIONS: dict[Conversion, Callable[[Outcome], Outcome]] = {
    "number": as_number,
    "numbers": as_numbers,
    "yes/no": holds,
    "all": lambda value: all(as_list(value)),
    "list": as_list,
}


def sorted_by(items: Iterable[T], keys: Iterable[Outcome], descending: bool) -> list[T]:
    """Numbers, then words. Items with no key come last, and equal ones keep their order."""

    def rank(key: Outcome) -> tuple[int, int | Fraction, str]:
        try:
            return 0, as_number(key), ""
        except NoNumber:
            return 1, 0, shown(key).lower()

    pairs = list(zip(items, keys, strict=True))
    known = sorted((p for p in pairs if shown(p[1])), key=lambda p: rank(p[1]), reverse=descending)
    return [item for item, _ in known + [p for p in pairs if not shown(p[1])]]


def same(one: Outcome, other: Outcome) -> bool:
    """An entry equals its id or name. Words ignore letter case, and a hyphen is a space."""
    if isinstance(one, Named) and isinstance(other, Named):
        return one.key == other.key
    if one is None or other is None:
        return one is other
    if isinstance(one, int | Fraction) and isinstance(other, int | Fraction):
        return one == other
    return not _words(one).isdisjoint(_words(other))


def _words(value: Outcome) -> set[str]:
    names = (value.id, value.name) if isinstance(value, Named) else (shown(value).strip(),)
    return {name.lower().replace("-", " ") for name in names}
