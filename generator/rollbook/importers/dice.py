"""Finds a table's dice: in a heading, in another tool's formula, or from the ranges."""

import re
from collections.abc import Sequence

from rollbook.lang.dice import flat_die
from rollbook.lang.ranges import Span

_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 100)
_DIE = r"\d{0,3}d(?:\d{1,5}|%|f)(?:(?:kh|kl|dh|dl)\d{1,3}|ro?<?\d{1,3}|cs[<>]?=?\d{1,3}|!)?"
_SUM = rf"(?:\d{{1,5}} ?[-+*] ?)?{_DIE}(?: ?[-+*] ?(?:{_DIE}|\d{{1,5}})){{0,9}}"
_HEADING = re.compile(rf"(?:(?:die |dice )?roll|dice|die|range)?[ :(]*({_SUM})\)?(?: roll)?:?")
_TITLES = (
    re.compile(rf"(?P<name>.+?) ?[(\[](?:roll )?(?P<dice>{_SUM})[)\]]", re.IGNORECASE),
    re.compile(rf"(?P<dice>{_SUM})[ :–—-]+(?P<name>.+)", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)[ :,–—-]{{1,3}}(?:roll )?(?P<dice>{_SUM})", re.IGNORECASE),
)


def from_formula(formula: str) -> str:
    """A Foundry or Dice Roller formula in Rollbook's notation, or "" if it has no equal."""
    text = "".join(formula.lower().split())
    if len(text) > 100:
        return ""
    text = re.sub(r"\b1?d(66+)%", r"d\1", text)
    text = re.sub(r"(?<=\d)x(?![\do<>=])", "!", text)
    text = re.sub(r"(?<=\d)k(?![hl])", "kh", text)
    text = re.sub(r"(kh|kl|dh|dl)(?!\d)", r"\g<1>1", text)
    # In both tools r rerolls once, and Foundry's rr until the face is gone.
    text = re.sub(r"(?<=\d)(rr?)(?=[<\d])", lambda found: "ro" if found[1] == "r" else "r", text)
    text = re.sub(r"\((\d*d\d+(?:\*\d+)?)\)", r"\1", text)
    if re.fullmatch(r"1?d6\*10\+1?d6", text):
        return "d66"
    if re.fullmatch(r"1?d(66|666)", text) and "%" not in formula:
        return flat_die(int(text.partition("d")[2]))
    return _spelled(text) if re.fullmatch(_SUM, text) else ""


def from_heading(heading: str) -> str:
    """The dice in `d6`, `Roll (2d6)` or `dice: 1d20`."""
    text = re.sub(r"^(\d*)[wк](?=\d)", r"\1d", heading.lower())
    if text.startswith("dice:"):
        return from_formula(text.removeprefix("dice:"))
    found = _HEADING.fullmatch(text)
    return _spelled(found[1]) if found else ""


def from_title(title: str) -> tuple[str, str]:
    """The name and dice in `Weather (2d6)` or `d20 Rumours`."""
    if len(title) < 200 and not from_heading(title):
        for pattern in _TITLES:
            if found := pattern.fullmatch(title):
                return found["name"], _spelled(found["dice"].lower())
    return title, from_heading(title)


def from_ranges(spans: Sequence[Span]) -> str:
    """The usual dice whose totals are just these ranges, or ""."""
    ends = [int(end) for span in spans for end in (span.low, span.high) if end is not None]
    if not ends:
        return ""
    low, high = min(ends), max(ends)
    if any(span.low is None for span in spans):
        low = min(low, 1)
    if any(span.high is None for span in spans):
        high = next((low * sides for sides in _SIDES if low * sides >= high), high)
    if (low, high) in ((11, 66), (111, 666)):
        return f"d{high}"
    if low == 1:
        return flat_die(high)
    if low == 0 and high + 1 in (10, 100):
        return f"d{high + 1}-1"
    if low == -high and 0 < high <= 4:
        return f"{high}dF"
    if 1 < low <= 5 and high % low == 0 and high // low in _SIDES[2:]:
        return f"{low}d{high // low}"
    return ""


def _spelled(text: str) -> str:
    text = text.replace(" ", "").replace("df", "dF").replace("d%", "d100")
    return re.sub(r"\b1d", "d", text.replace("d00", "d100"))


def bounds(roll: str) -> tuple[int, int] | None:
    """The lowest and highest total of plain dice such as `2d6+1`."""
    found = re.fullmatch(r"(\d*)d(\d+)([-+]\d+)?", roll)
    if not found or found[2] in ("66", "666"):
        return None
    count, bonus = int(found[1] or 1), int(found[3] or 0)
    return count + bonus, count * int(found[2]) + bonus


def is_formula(text: str) -> bool:
    return bool(re.fullmatch(_SUM, text.replace("dF", "df"))) and "df" not in text
