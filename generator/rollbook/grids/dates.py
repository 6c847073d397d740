"""The ranges that a spreadsheet may have turned into a given date."""

import datetime
import re

_MONTHS = (
    "jan ene gen",
    "feb fév fev",
    "mar mär mrz",
    "apr avr abr",
    "may mai mag mei",
    "jun juin giu",
    "jul juil lug",
    "aug aoû ago",
    "sep set",
    "oct okt ott out",
    "nov",
    "dec dez déc dic",
)
_TIME = r"(?:[ T]0?0:00(?::00)?)?"
_NUMERIC = re.compile(rf"(\d{{1,4}})([-/.])(\d{{1,2}})\2(\d{{1,4}}){_TIME}")
_NAMED = re.compile(
    r"(?:(\d{1,2})[-. /]{1,2})?([^\W\d]{3,9})\.?(?:[-. /](\d{1,4}))?(?:,?[-. /](\d{2,4}))?"
)
_SERIAL_ZERO = datetime.date(1899, 12, 30)


def readings(text: str) -> set[tuple[int, int]]:
    """`2-Jan` gives 1-2. A first of the month may also be month and year: 11-40 is Nov 1940."""
    if len(text) < 4:
        return set()
    if found := _NUMERIC.fullmatch(text):
        first, second, third = int(found[1]), int(found[3]), int(found[4])
        if len(found[1]) == 4:
            return _of_date(third, second, first)
        return _of_date(first, second, third) | _of_date(second, first, third)
    if re.fullmatch(r"[34]\d{4}", text):
        date = _SERIAL_ZERO + datetime.timedelta(int(text))
        return _of_date(date.day, date.month, date.year)
    found = _NAMED.fullmatch(text.lower())
    if not found or not (month := _month(found[2])):
        return set()
    numbers = [int(number) for number in (found[1], found[3], found[4]) if number]
    if len(numbers) == 1:
        other = numbers[0] % 100 or 100
        return {(min(month, other), max(month, other))}
    return _of_date(numbers[0], month, numbers[1]) if numbers else set()


def _month(word: str) -> int:
    months = enumerate(_MONTHS, 1)
    return next((number for number, names in months if word.startswith(tuple(names.split()))), 0)


def _of_date(day: int, month: int, year: int) -> set[tuple[int, int]]:
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return set()
    found = {(min(day, month), max(day, month))}
    if day == 1 and month <= (year % 100 or 100):
        found.add((month, year % 100 or 100))
    return found
