"""Dice in a table's header or title, and in another tool's formula, as Rollbook spells them."""

import re
from functools import lru_cache

from msgspec.structs import replace

from rollbook.lang.dice import flat_die
from rollbook.lang.expression import has_dice, is_plain
from rollbook.lang.grammar import parse
from rollbook.lang.notation import PLAIN, Notation
from rollbook.lang.prose_dice import find_dice
from rollbook.problems import Mistake

_LONGEST = 200
_BEFORE_DICE = re.compile(r"(?:(?:die |dice )?roll|dice|die|range)?[ :(]*", re.I)
_AFTER_DICE = re.compile(r"\)?(?: roll)?:?", re.I)
# What stands before and after the dice in a title, with its name.
_TITLES = (
    (r"(?P<name>.+?) ?[(\[](?:roll )?", r"[)\]]"),
    (r"", r"[ :–—-]+(?P<name>.+)"),
    (r"(?P<name>.+?)[ :,–—-]{1,3}(?:roll )?", r""),
)
# Over a column of ranges these can only be dice, whatever the site's language.
HEADER_LETTERS = "wк"


def from_formula(formula: str) -> str:
    """A Foundry or Dice Roller formula, or "" if it has no equal."""
    text = "".join(formula.lower().split())
    if len(text) > _LONGEST:
        return ""
    # In both tools x explodes, r rerolls once, and Foundry's rr until the face is gone.
    text = re.sub(r"(?<=\d)x(?![\do<>=])", "!", text)
    text = re.sub(r"(?<=\d)(rr?)(?=[<\d])", lambda found: "ro" if found[1] == "r" else "r", text)
    text = re.sub(r"(?<=\d)k(?![hl])", "kh", text)
    text = re.sub(r"(?<=[kd][hl])(?!\d)", "1", text)
    # There `d66` is one die of 66 sides, and Dice Roller's `d66%` is read as digits.
    text = re.sub(r"d(666?)(?!\d)(%?)", lambda d: f"d{d[1]}" if d[2] else flat_die(int(d[1])), text)
    try:
        expr = parse(text)
    except Mistake:
        return ""
    if "x" in text or not (is_plain(expr) and has_dice(expr)):
        return ""
    return "d66" if expr == parse("d66") else _tidy(re.sub(r"\((\w+d\w+)\)(?!d)", r"\1", text))


@lru_cache(maxsize=1 << 12)
def from_heading(heading: str, notation: Notation = PLAIN) -> str:
    """The dice in `d6`, `Roll (2d6)` or `dice: 1d20`, or ""."""
    if heading.lower().startswith("dice:"):
        return from_formula(heading[len("dice:") :])
    before = _BEFORE_DICE.match(heading)
    rest = heading[before.end() if before else 0 :]
    notation = replace(notation, letters=notation.letters + HEADER_LETTERS)
    # A lone capital is dice here, and a lone dF too.
    for spelled in (rest, rest.lower(), f"1{rest}" if rest[:1].isalpha() else ""):
        found = next(find_dice(spelled[:_LONGEST], notation), None)
        if found and found.start == 0 and _AFTER_DICE.fullmatch(spelled, found.end):
            return _tidy(found.formula)
    return ""


@lru_cache(maxsize=1 << 12)
def from_title(title: str, notation: Notation = PLAIN) -> tuple[str, str]:
    """The name and dice in `Weather (2d6)` or `d20 Rumours`."""
    if len(title) >= _LONGEST or from_heading(title, notation):
        return title, from_heading(title, notation)
    lowered = title.replace("D", "d")
    dice = list(find_dice(lowered, notation))
    for before, after in _TITLES:
        for found in dice:
            start = re.fullmatch(before, title[: found.start], re.I)
            end = re.fullmatch(after, title[found.end :], re.I)
            if start and end:
                return (start.groupdict() | end.groupdict())["name"], _tidy(found.formula)
    return title, ""


def _tidy(formula: str) -> str:
    formula = formula.replace("df", "dF").replace("d%", "d100")
    return re.sub(r"\b1d", "d", re.sub(r"d00\b", "d100", formula))
